// Runs the steps that unpack and build one submission. They share one allowance of time.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "grader/sandbox/caps.hpp"
#include "grader/sandbox/limits.hpp"
#include "grader/sandbox/machine.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// A main is built a second time in other ways, in case its first build does not earn all the marks.
enum class Pass { first, second };

struct BuildResult {
    std::vector<Program> programs;
    std::optional<Reason> failure{};  // Why there is none, or none that keeps to the handout.

    void add(const BuildResult& more) {
        append(programs, more.programs);
        if (!failure) failure = more.failure;
        if (!programs.empty()) failure.reset();
    }
};

// Warnings may come before an error, and notes after it.
inline Words start_and_end(Words lines) {
    constexpr std::ptrdiff_t kept = 25;
    const std::ptrdiff_t left_out = static_cast<std::ptrdiff_t>(lines.size()) - 2 * kept;
    if (left_out > 1) {
        const auto gap = lines.erase(lines.begin() + kept, lines.end() - kept);
        lines.insert(gap, format("... {} lines more ...", left_out));
    }
    return excerpt(lines, lines.size());
}

inline Words tool_output(const Outcome& outcome) {
    Words lines = start_and_end(own_lines(outcome.errors));
    append(lines, start_and_end(own_lines(outcome.output)));
    return lines;
}

class Builder {
  public:
    Builder(const Sandbox& sandbox, Puzzle puzzle) : sandbox_(sandbox), puzzle_(puzzle) {}

    const Sandbox& sandbox() const { return sandbox_; }

    fs::path new_folder() {
        ++folders_;
        return sandbox_.make_folder(std::to_string(folders_));
    }

    // A step gets half of the time that is left, so one that hangs leaves some for the others.
    Outcome run(const Words& words, const fs::path& folder) {
        const Seconds share = std::round(left_ / 2);
        if (share <= 0) meet_limit(format("building stopped after {} s", allowance));
        Outcome outcome = sandbox_.run({words, folder}, building_caps(share), Step::build);
        left_ -= outcome.spent;
        require_room(outcome);
        if (puzzle_ == Puzzle::maze && wants_missing_boost(outcome)) lack("Boost");
        if (is_starved(outcome)) starved_ = true;
        return outcome;
    }

    // A tool that the machine lacks is noted, since it must not cost a student marks.
    bool has(const std::string& tool) {
        const bool found = sandbox_.can_run({"/bin/sh", "-c", "command -v \"$0\"", tool});
        if (!found) lack(tool);
        return found;
    }

    void lack(const std::string& tool) { add_once(lacks_, tool); }

    // For a submission that has lost marks.
    void require_no_lack() const {
        if (!lacks_.empty()) {
            throw MachineFault(
                format("this submission needs {}: install it", joined(lacks_, " and ")));
        }
        if (!starved_) return;
        throw MachineFault("a build ran out of memory within its caps.\n" +
                           advice_to_raise(address_limits_below(max_build_memory)));
    }

    void meet_limit(const std::string& limit) { add_once(limits_met_, limit); }
    const Words& limits_met() const { return limits_met_; }

    static Reason failure(const Outcome& outcome) {
        Reason reason{Cause::build_failed, "", tool_output(outcome)};
        if (outcome.has_hung()) {
            reason.sequel = format("hang: not finished within {} s", std::floor(outcome.spent));
        } else if (outcome.cap != Cap::none) {
            reason.sequel = reason_for(outcome.cap, building_caps(allowance)).headline();
        }
        return reason;
    }

  private:
    static constexpr Seconds allowance = 300;

    // A compiler that fills the disk removes its files again. So its words are believed if the disk
    // has less room than a build is promised.
    void require_room(const Outcome& outcome) const {
        const bool complains =
            contains(outcome.errors + outcome.last_errors, "No space left on device");
        if (outcome.succeeded() || !complains) return;
        const Bytes room = free_space(sandbox_.private_folder());
        if (room < max_file) fail_for_room("a build ran out of room");
    }

    // Likewise, its words on memory are believed if the machine gives less than a build may use.
    static bool is_starved(const Outcome& outcome) {
        const bool complains =
            contains_any(outcome.errors, {"memory exhausted", "out of memory", "bad_alloc"});
        return !outcome.succeeded() && complains && !address_limits_below(max_build_memory).empty();
    }

    // A misspelt header or library is the student's fault, so the machine is asked.
    bool wants_missing_boost(const Outcome& outcome) const {
        return !outcome.succeeded() && contains_any(outcome.errors, {"boost/", "-lboost_"}) &&
               !sandbox_.can_run(
                   {"g++", "-M", "-include", "boost/version.hpp", "-x", "c++", "/dev/null"});
    }

    const Sandbox& sandbox_;
    Puzzle puzzle_;
    Words lacks_;
    bool starved_ = false;
    Words limits_met_;
    Seconds left_ = allowance;
    int folders_ = 0;
};

}  // namespace grader
