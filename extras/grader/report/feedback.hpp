// What a student is told, as make grade prints it. A hidden case gives away only its points, the
// kinds of its faults and the kind of case.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/cases/side_by_side.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/points.hpp"
#include "grader/model/result.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

struct Feedback {
    std::string title;  // Such as "Case 5, hidden".
    Points points = 0;
    bool hidden = false;
    Words lines{};  // The verdict, and then its details.
};

inline Words input_lines(const std::string& input) {
    constexpr Bytes most = 20'000;
    Words lines{"The input:"};
    append(lines, lines_of(input.substr(0, most)));
    if (input.size() > most) lines.push_back(format("... and {} bytes more", input.size() - most));
    return lines;
}

// Even an exit status could carry a secret, but a cap's limit is the grader's own.
inline Reason without_secrets(const Reason& reason) {
    const bool is_cap = is_among(
        reason.cause, std::vector{Cause::hang, Cause::out_of_memory, Cause::endless_output});
    return {reason.cause, is_cap ? reason.sequel : "", {}, reason.limits};
}

inline Words lines_for(const Reason& reason) {
    Words lines{reason.headline()};
    append(lines, reason.details);
    return lines;
}

// What follows the verdict of a case that has a fault.
inline Words evidence_lines(const Case& task, const Result& result, bool shows_layout) {
    Words lines;
    if (task.hidden) {
        lines.push_back(format("This case is {}.", task.kind));
        if (shows_layout) lines.push_back(result.mark.layout_fault->headline());
        return lines;
    }
    if (result.after_hidden) {
        lines.emplace_back(
            "No more is shown, as another of your programs had seen a hidden case. Hand this one "
            "in alone to see more.");
    } else {
        if (!result.answer.empty() && !result.verdict.is_right()) {
            lines = side_by_side("Your answer", result.verdict, result.answer, task.right_answer);
        }
        if (shows_layout) append(lines, lines_for(*result.mark.layout_fault));
    }
    append(lines, input_lines(result.input));
    return lines;
}

// Why nothing was built is no secret, and is told once.
inline Words verdict_lines(const Case& task, const Grade& grade, std::size_t index) {
    const Result& result = grade.results[index];
    const Reason& reason = result.mark.reason;
    const bool in_full = grade.built ? !task.hidden && !result.after_hidden : index == 0;
    Words lines = lines_for(in_full ? reason : without_secrets(reason));
    if (grade.built && grade.has_fault(index)) {
        append(lines, evidence_lines(task, result, grade.layout_case == index));
    }
    return lines_of(plain(joined(lines, "\n")));
}

// A remark is made once, on a visible case if it can be. It is not made there once a hidden case
// has been run, since a solver could spell that case with it.
inline std::optional<std::size_t> case_to_remark_on(const Cases& cases, const Grade& grade) {
    for (const std::size_t index : cases.visible_first()) {
        const Result& result = grade.results[index];
        const bool may_leak = result.after_hidden && !cases.graded[index].hidden;
        if (!result.mark.remark.empty() && !may_leak) return index;
    }
    return std::nullopt;
}

inline std::vector<Feedback> feedback_on(const Cases& cases, const Grade& grade) {
    std::vector<Feedback> all;
    for (std::size_t index = 0; index < cases.graded.size(); ++index) {
        const Case& task = cases.graded[index];
        const Result& result = grade.results[index];
        const std::string name = task.hidden ? "hidden" : plain(escape(task.name));
        Feedback feedback{format("Case {}", index + 1), result.mark.points, task.hidden};
        if (!name.empty()) feedback.title += ", " + name;
        feedback.lines = verdict_lines(task, grade, index);
        all.push_back(feedback);
    }
    const std::optional<std::size_t> remarked = case_to_remark_on(cases, grade);
    if (remarked) all[*remarked].lines.push_back(grade.results[*remarked].mark.remark);
    return all;
}

// No line of a submission's own text starts at the margin, where it could pass for one of the
// grader's.
inline std::string notes_text(const Grade& grade) {
    std::string text;
    for (const std::string& note : grade.notes) text += replaced(plain(note), "\n", "?") + "\n";
    return text;
}

inline std::string report_text(const Cases& cases, const Grade& grade) {
    std::string text = notes_text(grade);
    for (const Feedback& feedback : feedback_on(cases, grade)) {
        text += format("{}: {}/{}: {}\n", feedback.title, feedback.points, full_marks,
                       joined(feedback.lines, "\n    "));
    }
    return text + format("Score: {}/{}\n", grade.score(), full_score);
}

}  // namespace grader
