// Tries one input on the solver of make stress, and says how badly it fails.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "grader/cases/puzzles.hpp"
#include "grader/cases/standard_cases.hpp"
#include "grader/marking/calling.hpp"
#include "grader/marking/examiner.hpp"
#include "grader/marking/way.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/points.hpp"
#include "grader/model/verdict.hpp"
#include "grader/stress/stress_cases.hpp"
#include "lib/base/units.hpp"

namespace grader {

struct Finding {
    Case task;
    Attempt attempt;

    Cause cause() const { return attempt.mark.reason.cause; }
};

class Probe {
  public:
    Probe(const Examiner& examiner, const Way& way, Rules rules)
        : examiner_(examiner), way_(way), rules_(rules) {}

    Case case_of(const std::string& input) const { return make_case(examiner_.judge(), input); }

    std::optional<Finding> try_case(const Case& task) {
        constexpr Seconds usual_judging = 0.002;
        const Attempt attempt = examiner_.attempt(way_, task);
        spent_ += attempt.spent + usual_judging;
        return weigh(task, attempt);
    }

    // On all tries so far. Unlike the time of day, it passes no faster on a busy machine.
    Seconds spent() const { return spent_; }

    // None if the attempt is right by the rules.
    std::optional<Finding> weigh(const Case& task, Attempt attempt) const {
        if (attempt.mark.points == full_marks) return std::nullopt;
        const Cause cause = attempt.mark.reason.cause;
        const bool only_ties =
            attempt.verdict.has(Ruling::other_tie_break) && !attempt.verdict.has_real_fault();
        const bool ended = cause == Cause::tie_break || cause == Cause::crash;
        if (!only_ties || !ended) return Finding{task, attempt};

        if (rules_ == Rules::handout) excuse_open_ties(boards_in(task.input), attempt.verdict);
        if (attempt.verdict.is_right()) return std::nullopt;
        attempt.mark.reason = {Cause::tie_break, "", {attempt.verdict.fault()}};
        return Finding{task, attempt};
    }

  private:
    static void excuse_open_ties(const Boards& boards, Verdict& verdict) {
        for (std::size_t index = 0; index < boards.size(); ++index) {
            if (has_open_tie(boards[index])) verdict.parts.at(index).ruling = Ruling::right;
        }
    }

    const Examiner& examiner_;
    const Way& way_;
    Rules rules_;
    Seconds spent_ = 0;
};

}  // namespace grader
