// Follows an upload's recipes and has their programs heard, until one is right on all the visible
// cases. It keeps what else there was to pick.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common.hpp"
#include "grader/build/recipes.hpp"
#include "grader/build/workshop.hpp"
#include "grader/marking/audition.hpp"
#include "grader/model/call.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/text.hpp"

namespace grader {

class Lineup {
  public:
    Lineup(const Settings& settings, Workshop& workshop, Audition& audition)
        : settings_(settings), workshop_(workshop), audition_(audition) {}

    void add(const Recipe& recipe) {
        if (!allows(recipe.is_in_breach())) return;
        if (audition_.is_settled_against(recipe.is_in_breach())) {
            entries_.push_back({recipe.name(), recipe.fallback});
            return;
        }
        const Candidates candidates = follow(recipe, workshop_);
        workshop_.sandbox().keep();
        for (const Candidate& candidate : candidates) {
            const bool likeliest = !setback_ && entries_.empty();
            if (std::holds_alternative<Program>(candidate)) {
                add(std::get<Program>(candidate), recipe.fallback);
            } else if (likeliest) {
                setback_ = std::get<Reason>(candidate);
            }
        }
    }

    // Why the likeliest candidate could not be built.
    const std::optional<Reason>& setback() const { return setback_; }

    // The other programs and unbuilt recipes, less those that only fall back further than it does.
    Words rivals_of(const Program& picked) const {
        const auto is_picked = [&](const Entry& entry) { return entry.words == picked.words; };
        const int fallback = std::find_if(entries_.begin(), entries_.end(), is_picked)->fallback;
        Words rivals;
        for (const Entry& entry : entries_) {
            if (entry.fallback <= fallback && !is_picked(entry)) add_once(rivals, entry.name);
        }
        return rivals;
    }

  private:
    static constexpr std::size_t max_programs = 16;

    struct Entry {
        std::string name;
        int fallback;
        Words words{};  // None for a recipe.
    };

    bool allows(bool in_breach) const { return !in_breach || settings_.call == Call::any; }

    void add(const Program& program, int fallback) {
        const bool in_breach = !program.breach.empty();
        if (!allows(in_breach)) return;
        entries_.push_back({program.name, fallback, program.words});
        if (audition_.is_settled_against(in_breach)) return;
        if (audition_.programs_heard() < max_programs) {
            audition_.hear(program);
        } else {
            workshop_.meet_limit(max_programs, "programs");
        }
    }

    const Settings& settings_;
    Workshop& workshop_;
    Audition& audition_;
    std::vector<Entry> entries_;
    std::optional<Reason> setback_;
};

}  // namespace grader
