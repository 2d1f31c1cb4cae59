// Tries one input on the solver of make stress, and says how badly it fails.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "grader/cases/puzzles.hpp"
#include "grader/cases/standard_cases.hpp"
#include "grader/marking/candidate.hpp"
#include "grader/marking/hang_budget.hpp"
#include "grader/marking/runner.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/points.hpp"
#include "grader/model/result.hpp"
#include "grader/model/verdict.hpp"
#include "grader/stress/stress_cases.hpp"
#include "lib/base/units.hpp"

namespace grader {

struct Finding {
    Case task;
    Result result;

    Cause cause() const { return result.mark.reason.cause; }
};

class Probe {
  public:
    Probe(Runner& runner, const Candidate& solver, Rules rules)
        : runner_(runner), solver_(solver), rules_(rules) {}

    Case case_of(const std::string& input) const { return make_case(runner_.judge(), input); }

    std::optional<Finding> try_case(const Case& task) {
        constexpr Seconds usual_judging = 0.002;
        const auto known = solver_.results.find(task.input);
        const Result result = known != solver_.results.end()
                                  ? known->second
                                  : runner_.run(solver_.program, solver_.call, task, Purpose::mark);
        spent_ += result.spent + usual_judging;
        return weigh(task, result);
    }

    // On all tries so far. Unlike the time of day, it passes no faster on a busy machine.
    Seconds spent() const { return spent_; }

  private:
    // None if the result is right by the rules.
    std::optional<Finding> weigh(const Case& task, Result result) const {
        if (result.mark.points == full_marks) return std::nullopt;
        const Cause cause = result.mark.reason.cause;
        const bool only_ties =
            result.verdict.has(Ruling::other_tie_break) && !result.verdict.has_real_fault();
        const bool ended = cause == Cause::tie_break || cause == Cause::crash;
        if (!only_ties || !ended) return Finding{task, result};

        if (rules_ == Rules::handout) excuse_open_ties(boards_in(task.input), result.verdict);
        if (result.verdict.is_right()) return std::nullopt;
        result.mark.reason = {Cause::tie_break, "", {result.verdict.fault()}};
        return Finding{task, result};
    }

    static void excuse_open_ties(const Boards& boards, Verdict& verdict) {
        for (std::size_t index = 0; index < boards.size(); ++index) {
            if (has_open_tie(boards[index])) verdict.parts.at(index).ruling = Ruling::right;
        }
    }

    Runner& runner_;
    const Candidate& solver_;
    Rules rules_;
    Seconds spent_ = 0;
};

}  // namespace grader
