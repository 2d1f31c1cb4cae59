// What make stress counts as a failure.
#pragma once

#include <cstddef>
#include <optional>

#include "grader/cases/puzzles.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/points.hpp"
#include "grader/model/result.hpp"
#include "grader/model/verdict.hpp"
#include "grader/stress/stress_cases.hpp"

namespace grader {

struct Finding {
    Case task;
    Result result;

    Cause cause() const { return result.mark.reason.cause; }
    bool is_minor() const { return cause() == Cause::tie_break || cause() == Cause::layout; }
};

inline Verdict without_open_ties(const Boards& boards, Verdict verdict) {
    for (std::size_t index = 0; index < boards.size(); ++index) {
        if (has_open_tie(boards[index])) verdict.parts.at(index).ruling = Ruling::right;
    }
    return verdict;
}

// None if the answer's words are right by the rules, and the solver ended.
inline std::optional<Finding> lost_marks_in(const Case& task, Result result, Rules rules) {
    if (result.mark.points == full_marks) return std::nullopt;
    const Cause cause = result.mark.reason.cause;
    const bool ended = cause == Cause::tie_break || cause == Cause::crash;
    if (result.verdict.has_real_fault() || !ended) return Finding{task, result};

    if (rules == Rules::handout)
        result.verdict = without_open_ties(boards_in(task.input), result.verdict);
    if (result.verdict.is_right()) return std::nullopt;
    result.mark.reason = {Cause::tie_break, "", {result.verdict.fault()}};
    return Finding{task, result};
}

// Any other fault comes before one of layout. None if there is neither.
inline std::optional<Finding> finding_in(const Case& task, Result result, Rules rules) {
    std::optional<Finding> worse = lost_marks_in(task, result, rules);
    if (worse || !result.mark.layout_fault) return worse;
    result.mark.reason = *result.mark.layout_fault;
    return Finding{task, result};
}

}  // namespace grader
