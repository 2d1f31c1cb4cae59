// From a run and its verdict to points and their reason.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/cases/spacing.hpp"
#include "grader/marking/right_moves.hpp"
#include "grader/marking/run.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/points.hpp"
#include "grader/model/result.hpp"
#include "grader/model/verdict.hpp"
#include "grader/sandbox/caps.hpp"
#include "grader/sandbox/limits.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// Two halves for each board that is right, and one for another tie-break. An extra board costs two.
inline Points points_for(const Verdict& verdict) {
    std::int64_t halves = verdict.extra ? -2 : 0;
    for (const Part& part : verdict.parts) {
        if (part.ruling == Ruling::right) halves += 2;
        if (part.ruling == Ruling::other_tie_break) halves += 1;
    }
    const std::int64_t all_halves = 2 * static_cast<std::int64_t>(verdict.parts.size());
    return static_cast<Points>(full_marks * std::max<std::int64_t>(halves, 0) / all_halves);
}

// Status 1 may stand for "No path", or come after any answer that a solver gave without complaint.
inline bool has_crashed(const Run& run) {
    if (run.outcome.status != 1) return run.outcome.status != 0;
    const bool complained = !own_lines(run.outcome.errors).empty();
    return (run.answer.empty() || complained) && !contains(run.answer, "No path");
}

inline Reason reason_for(const Run& run, const Verdict& verdict) {
    const Outcome& outcome = run.outcome;
    if (outcome.cap != Cap::none) return reason_for(outcome.cap, run.caps, run.answer);
    if (has_crashed(run)) {
        const std::string errors = outcome.errors + outcome.last_errors;
        if (contains_any(errors, {"bad_alloc", "OutOfMemoryError"})) return {Cause::out_of_memory};
        const std::string signal =
            outcome.signal != 0 ? format(" ({})", strsignal(outcome.signal)) : "";
        return {Cause::crash, format("exit status {}{}", outcome.status, signal)};
    }
    if (run.missing_file) return {Cause::missing_output, "it wrote no " + *run.missing_file};
    return {verdict.has_real_fault() ? Cause::wrong_answer : Cause::tie_break};
}

// A JVM makes a stack of its own. A limit on addresses can break a program however high it is, as
// it does one that is built with a sanitizer.
inline std::string limits_to_blame(Cause cause, Cap cap, bool on_jvm) {
    if (cause != Cause::crash && cause != Cause::out_of_memory) return "";
    Needs needs;
    if (cause != Cause::crash || on_jvm) needs.stack = 0;
    if (cap == Cap::none) needs.addresses = no_limit;
    if (cap == Cap::container) needs.container = no_limit;
    return amounts_of(limits_below(needs));
}

// From stderr, and from a stdout that is not the answer.
inline Words first_words(const Run& run) {
    Words words = excerpt(own_lines(run.outcome.errors), 5);
    append(words, excerpt(own_lines(run.outcome.output), 5));
    return words;
}

inline Mark mark(Puzzle puzzle, const Case& task, const Run& run, const Verdict& verdict) {
    const bool stopped = run.outcome.cap != Cap::none;
    const std::string exact = exact_text(puzzle, task, verdict, run.answer);
    const std::optional<Reason> layout = layout_fault(puzzle, verdict, exact, run.answer);
    if (verdict.is_right() && !stopped) {
        return {full_marks, {}, remark_on(exact, run.answer), layout};
    }

    Mark mark{points_for(verdict), reason_for(run, verdict), "", layout};
    if (stopped) mark.points = std::min(mark.points, full_marks / 2);
    const Cause cause = mark.reason.cause;
    const bool answer_is_the_fault = cause == Cause::wrong_answer || cause == Cause::tie_break;
    Words& details = mark.reason.details;
    if (!answer_is_the_fault || run.answer.empty()) details = first_words(run);
    if (cause == Cause::out_of_memory) {
        details.emplace_back(
            "A recursion that never ends may be the cause, or a queue that never empties.");
    }
    if (run.missing_file) {
        if (cause == Cause::crash) {
            details.push_back("missing output file: it wrote no " + *run.missing_file);
        }
    } else if (verdict.is_right()) {
        details.emplace_back("The answer was right, but the program did not end within the caps.");
    } else if (run.answer.empty()) {
        details.emplace_back("Its answer is empty.");
    } else {
        details.push_back(verdict.fault());
        const bool has_route = puzzle == Puzzle::maze && !moves_in(task.right_answer).empty();
        if (has_route && moves_in(run.answer.substr(0, mebibyte)).empty()) {
            details.emplace_back("There is a route, and the answer holds no move.");
        }
    }
    return mark;
}

}  // namespace grader
