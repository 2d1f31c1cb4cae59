// Builds C++ sources that have no Makefile: a program for each main.
//
// Each source is compiled alone. A main is linked against an archive of the others, from which the
// linker takes only what that main needs. So a second main, a source that is also #included and a
// stray file that does not compile do no harm.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "common.hpp"
#include "grader/build/project.hpp"
#include "grader/build/workshop.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

enum class Optimising { on, off };

class CppBuild {
  public:
    CppBuild(const Project& project, Workshop& workshop, Optimising optimising)
        : project_(project),
          workshop_(workshop),
          optimising_(optimising),
          folder_(workshop.new_folder()) {}

    Candidates build() {
        if (!workshop_.has("g++")) return {};
        for (const fs::path& source : workshop_.first(max_sources, project_.cpp, "C++ sources")) {
            units_.push_back(compile(source));
        }
        Candidates candidates;
        for (const Unit& unit : units_) {
            if (!unit.has_main) continue;
            append(candidates, unit.failure ? Candidates{*unit.failure} : link_each_way(unit));
        }
        if (!candidates.empty()) return candidates;
        const Reason no_main{Cause::missing_program,
                             "no source has a main",
                             {"The build compiled " + listed(names_of(project_.cpp)) + "."}};
        return {first_compile_failure().value_or(no_main)};
    }

  private:
    static constexpr std::size_t max_sources = 64;

    struct Unit {
        fs::path source;
        std::string object;
        std::optional<Reason> failure{};
        bool has_main = false;
        std::set<std::string> symbols{};  // Those that no other object may define too.
    };

    using Units = std::vector<const Unit*>;

    enum class Linking { as_needed, all };

    // A function that can end without its return works unoptimised, and crashes optimised.
    std::vector<Words> flags_to_try() const {
        std::vector<Words> flags{{"-std=gnu++17"}, {"-std=gnu++2a"}, {"-std=gnu++14"}};
        if (optimising_ == Optimising::on) {
            flags.insert(flags.begin(), {"-std=gnu++17", "-O2", "-Werror=return-type"});
        }
        return flags;
    }

    // Each folder on the way to a header. Between <>, the system's headers win.
    Words include_flags() const {
        Words folders{".", ".."};
        for (const fs::path& header : project_.headers) {
            fs::path folder = ".";
            for (const fs::path& part : header.parent_path()) {
                folder /= part;
                add_once(folders, folder.string());
            }
        }
        Words flags;
        for (const std::string& folder : folders) {
            append(flags, {"-iquote", folder, "-idirafter", folder});
        }
        return flags;
    }

    Unit compile(const fs::path& source) {
        const std::string stem = source.stem().string().substr(0, 100);
        Unit unit{source, format("{}-{}.o", units_.size() + 1, stem)};
        const std::string name = std::isalnum(static_cast<unsigned char>(source.string()[0])) != 0
                                     ? source.string()
                                     : "./" + source.string();  // Or it might pass for an option.
        for (const Words& flags : flags_to_try()) {
            Words words{"g++", "-c", "-x", "c++", name, "-o", (folder_ / unit.object).string()};
            append(words, flags);
            append(words, include_flags());
            const Outcome outcome = workshop_.run(words, project_.top);
            if (outcome.succeeded()) {
                unit.failure.reset();
                unit.symbols = symbols_of(unit);
                for (const char* const symbol : {"main", "_main"}) {
                    if (unit.symbols.count(symbol) != 0) unit.has_main = true;
                    unit.symbols.erase(symbol);
                }
                return unit;
            }
            const bool optimised = is_among("-O2", flags);
            if (!unit.failure && !optimised) unit.failure = Workshop::failure(outcome);
        }
        const fs::path path = project_.top / source;
        unit.has_main =
            workshop_.sandbox().is_own_file(path) && contains(read_file(path, mebibyte), " main");
        return unit;
    }

    std::set<std::string> symbols_of(const Unit& unit) {
        const Outcome listing = workshop_.run({"nm", "-gP", unit.object}, folder_);
        std::set<std::string> symbols;
        for (const std::string& line : lines_of(listing.output)) {
            const Words fields = words_of(line);
            if (fields.size() > 1 && is_among(fields[1], {"T", "D", "B", "R"})) {
                symbols.insert(fields[0]);
            }
        }
        return symbols;
    }

    std::optional<Reason> first_compile_failure() const {
        for (const Unit& unit : units_) {
            if (unit.failure) return unit.failure;
        }
        return std::nullopt;
    }

    // Of two that define the same thing the linker takes the first, so those beside the main come
    // first, and other mains last.
    Units helpers_of(const Unit& main) const {
        Units near;
        Units far;
        Units mains;
        for (const Unit& unit : units_) {
            if (&unit == &main || unit.failure) continue;
            if (unit.has_main) {
                mains.push_back(&unit);
            } else if (unit.source.parent_path() == main.source.parent_path()) {
                near.push_back(&unit);
            } else {
                far.push_back(&unit);
            }
        }
        append(near, far);
        append(near, mains);
        return near;
    }

    // Those that define something which another defines too, as solve.cpp and solve_old.cpp do.
    static Units rivals_among(const Units& units) {
        std::map<std::string, int> definitions;
        for (const Unit* const unit : units) {
            for (const std::string& symbol : unit->symbols) ++definitions[symbol];
        }
        const auto is_shared = [&](const std::string& symbol) { return definitions[symbol] > 1; };
        Units rivals;
        for (const Unit* const unit : units) {
            if (!unit->has_main &&
                std::any_of(unit->symbols.begin(), unit->symbols.end(), is_shared)) {
                rivals.push_back(unit);
            }
        }
        return rivals;
    }

    // With each rival put first in turn. The unoptimised build also links all the sources, as
    // "g++ *.cpp" does, for one that only registers itself and so is never asked for.
    Candidates link_each_way(const Unit& main) {
        const Units helpers = helpers_of(main);
        Candidates ways;
        for (const Unit* const rival : rivals_among(helpers)) {
            Units order{rival};
            std::remove_copy(helpers.begin(), helpers.end(), std::back_inserter(order), rival);
            add_way(ways, link(main, order, Linking::as_needed, " with " + rival->source.string()));
        }
        if (ways.empty()) ways.push_back(link(main, helpers, Linking::as_needed, ""));
        if (optimising_ == Optimising::off && !helpers.empty()) {
            add_way(ways, link(main, helpers, Linking::all, " with all the sources"));
        }
        return ways;
    }

    // Unless it gave the very bytes that an earlier way did.
    static void add_way(Candidates& ways, const Candidate& way) {
        const auto bytes_of = [](const Candidate& candidate) {
            const Program* const program = std::get_if<Program>(&candidate);
            return program != nullptr ? read_file(program->words[0]) : "";
        };
        const auto is_same = [&](const Candidate& earlier) {
            return bytes_of(earlier) == bytes_of(way);
        };
        if (std::none_of(ways.begin(), ways.end(), is_same)) ways.push_back(way);
    }

    Candidate link(const Unit& main, const Units& helpers, Linking linking,
                   const std::string& company) {
        ++links_;
        const std::string program = format("{}.out", links_);
        Words objects;
        for (const Unit* const unit : helpers) {
            if (linking == Linking::as_needed || !unit->has_main) objects.push_back(unit->object);
        }
        if (linking == Linking::as_needed && !objects.empty()) {
            Words pack{"ar", "rcs", program + ".a"};
            append(pack, objects);
            workshop_.run(pack, folder_);
            objects = {program + ".a"};
        }
        Words words{"g++", "-pthread", "-o", program, main.object};
        append(words, objects);
        const Outcome outcome = workshop_.run(words, folder_);
        if (!outcome.succeeded()) return link_failure(outcome);
        const std::string how = optimising_ == Optimising::on ? "" : " (not optimised)";
        const std::string name = project_.describe(main.source.string() + company) + how;
        return Program{
            name, {(folder_ / program).string()}, (project_.top / main.source).parent_path()};
    }

    // What is undefined may be in a source that did not compile.
    Reason link_failure(const Outcome& outcome) const {
        Reason reason = first_compile_failure().value_or(Reason{Cause::build_failed});
        const Reason linker = Workshop::failure(outcome);
        if (reason.sequel.empty()) reason.sequel = linker.sequel;
        append(reason.details, linker.details);
        return reason;
    }

    const Project& project_;
    Workshop& workshop_;
    Optimising optimising_;
    fs::path folder_;
    std::vector<Unit> units_;
    int links_ = 0;
};

}  // namespace grader
