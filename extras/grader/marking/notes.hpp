// Says what was picked and over what, how it was called, where it departs from the handout, and
// which links were not followed.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/build/builds.hpp"
#include "grader/cases/spacing.hpp"
#include "grader/marking/call.hpp"
#include "grader/marking/call_words.hpp"
#include "grader/marking/candidate.hpp"
#include "grader/marking/choice.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/result.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/text.hpp"

namespace grader {

struct FailedBuild {
    std::string name;
    Reason reason;
    bool came_first;  // Before any program.
};

// What did not become a candidate.
struct PassedOver {
    Words untried;
    std::optional<FailedBuild> failed;  // The first.

    // Beside a program, a repeat that fails is no news, and nor is a Makefile with nothing to make.
    void add_failure(const Build& build, const Reason& reason, const Choice& choice,
                     bool after_hidden) {
        const bool first = choice.candidates().empty();
        const bool is_news = first || (!build.is_repeat && reason.cause != Cause::missing_program);
        if (failed || !is_news) return;
        failed =
            FailedBuild{build.name(), after_hidden ? Reason{Cause::build_failed} : reason, first};
    }
};

// A repeat is named only if the best came later still.
inline Words rivals_of_best(const Choice& choice, const PassedOver& passed) {
    Words rivals;
    bool before_best = true;
    for (const Candidate& candidate : choice.candidates()) {
        if (&candidate == &choice.best()) {
            before_best = false;
        } else if (before_best || !candidate.program.is_repeat) {
            rivals.push_back(candidate.program.name);
        }
    }
    append(rivals, passed.untried);
    return rivals;
}

inline void note_choice(Grade& grade, const Choice& choice, const PassedOver& passed) {
    const std::string& name = choice.best().program.name;
    if (passed.failed) {
        const Reason& reason = passed.failed->reason;
        grade.notes.push_back(format("The build of {} gave no program ({}), so {} was used.",
                                     passed.failed->name, reason.headline(), name));
        for (const std::string& line : reason.details) grade.notes.push_back("    " + line);
        grade.choices.push_back(format("picked {} over a build that gave no program", name));
    }
    const Words rivals = rivals_of_best(choice, passed);
    if (!rivals.empty()) {
        grade.choices.push_back(format("picked {} over {}", name, listed(rivals)));
        grade.notes.push_back(
            format("The grader {}, by score and then by place.", grade.choices.back()));
    }
    if (choice.best().call.rows == Rows::bare) {
        grade.notes.emplace_back(
            "The grader picked rows without a trailing space over rows with one, by the visible "
            "cases.");
    }
}

// A program that ran after a hidden case could put that case into the name of its answer's file.
inline Call safe_call(const Candidate& candidate) {
    Call call = candidate.call;
    if (candidate.after_hidden && call.names_its_answer() &&
        !is_among(call.answer_file, candidate.program.spelled_names)) {
        call.answer_file = "a file of its own naming";
    }
    return call;
}

inline void note_call(Grade& grade, const Settings& settings, const Choice& choice) {
    const Candidate& best = choice.best();
    const std::optional<Call> better = choice.better_call();
    if (better) {
        grade.better_call = setting_that_serves(*better, settings.puzzle);
        append(grade.notes, call_told(*better, settings));
    } else if (!best.answers_vary) {
        append(grade.notes, absolute_names_told(best.program, settings));
    }
    if (choice.is_only_farthest()) grade.notes.push_back(farthest_told(best.call));
}

// Students see these words at once. A solver that has seen a hidden case could spell it with the
// kinds of its differences, and with the number of the hidden case on which it makes them.
inline Words layout_told(const Case& task, const Result& result, std::size_t index) {
    const std::string fault = "Your answer is not laid out as the handout demands";
    if (task.hidden) return {fault + ".", "A hidden case shows it."};
    const std::string where = format("Case {} shows it.", index + 1);
    if (result.after_hidden) return {fault + ".", where};
    return {format("{}: {}.", fault, result.mark.layout_fault.value().sequel), where};
}

inline void note_departures(Grade& grade, const Settings& settings, const Cases& cases,
                            const Choice& choice) {
    const Candidate& best = choice.best();
    Words told;
    if (!is_allowed(best.call, settings)) {
        grade.other_call = setting_that_serves(best.call, settings.puzzle);
        told = call_told(safe_call(best), settings);
    }
    if (!best.program.departure.empty()) {
        grade.other_call = CallSetting::any;
        told.insert(told.begin(), best.program.departure + ", as the handout demands.");
    }
    grade.layout_case = choice.layout_case(best);
    if (grade.layout_case) {
        const std::size_t index = *grade.layout_case;
        append(told, layout_told(cases.graded[index], grade.results[index], index));
        told.emplace_back(due_layout(settings.puzzle));
    }
    if (told.empty()) return;
    grade.penalty = settings.penalty;
    append(grade.notes, told);
    grade.notes.push_back(
        format("It was marked as it is. That costs {}.", counted(as_size(grade.penalty), "point")));
}

inline void note_links(Grade& grade, const Words& names) {
    if (names.empty()) return;
    grade.withheld_links = names;
    grade.notes.push_back(
        format("The grader does not follow a link that leads out of your folder: {}. If work of "
               "yours lies behind a link, hand in a copy of it.",
               joined(names, ", ")));
}

}  // namespace grader
