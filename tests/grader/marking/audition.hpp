// Picks among a submission's programs, and under CALL=any among the ways of calling them.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "grader/marking/discovery.hpp"
#include "grader/marking/examiner.hpp"
#include "grader/marking/trial.hpp"
#include "grader/marking/way.hpp"
#include "grader/model/call.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/points.hpp"
#include "grader/model/program.hpp"
#include "grader/model/settings.hpp"

namespace grader {

struct Choice {
    Trial trial;
    bool penalised = false;
    std::optional<Way> better{};  // One that would earn more, but that CALL does not allow.
};

class Audition {
  public:
    Audition(const Examiner& examiner, const std::vector<Case>& cases)
        : settings_(examiner.settings()),
          trials_(examiner, cases),
          expected_(calling_for(settings_.call, settings_.puzzle)) {}

    // Programs come likeliest first, and the earlier wins a tie.
    void hear(const Program& program) {
        heard_.push_back(trials_.best_of(program, expected_));
        if (!best_ || is_worth_more(heard_.back(), *best_)) best_ = heard_.back();
    }

    std::size_t programs_heard() const { return heard_.size(); }

    // Whether no program could do better. One in breach of the handout yields to one that is not.
    bool is_settled_against(bool in_breach) const {
        if (!best_) return false;
        if (!is_penalised(*best_)) return in_breach || best_->is_perfect();
        return in_breach && best_->is_perfect();
    }

    // There is at least one program. Those that do not read their input as expected are searched.
    Choice choose() {
        Trial best = best_.value();
        for (const Trial& trial : heard_) {
            if (best.is_perfect()) break;
            if (trial.reads_input) continue;
            const std::optional<Trial> found = Discovery(trials_, trial.way.program).find();
            if (found && is_worth_more(*found, best)) best = *found;
        }
        if (settings_.call == Call::any) return {best, is_penalised(best)};
        if (best.way.calling == expected_) return {best};
        return {*best_, false, best.way};
    }

  private:
    bool is_penalised(const Trial& trial) const {
        return trial.way.calling != expected_ || !trial.way.program.breach.empty();
    }

    Points penalty_for(const Trial& trial) const {
        return is_penalised(trial) ? settings_.penalty : 0;
    }

    bool is_worth_more(const Trial& one, const Trial& other) const {
        return one.beats(other, penalty_for(one) - penalty_for(other));
    }

    const Settings& settings_;
    Trials trials_;
    Calling expected_;
    std::vector<Trial> heard_;
    std::optional<Trial> best_;  // Of those.
};

}  // namespace grader
