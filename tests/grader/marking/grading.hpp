// Marks one submission: unpack, build, let the sample pick, and run the cases.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common.hpp"
#include "grader/build/recipes.hpp"
#include "grader/build/upload.hpp"
#include "grader/build/workshop.hpp"
#include "grader/marking/audition.hpp"
#include "grader/marking/calling.hpp"
#include "grader/marking/examiner.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/call.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/program.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/puzzle.hpp"

namespace grader {

// Builds until the sample earns full marks. If the likeliest candidate could not be built, it
// returns why.
inline std::optional<Reason> build_and_hear(const Upload& upload, Puzzle puzzle, Workshop& workshop,
                                            Audition& audition) {
    const std::vector<Recipe> recipes = recipes_for(upload);
    if (recipes.empty()) return why_nothing_is_built(upload, puzzle);
    std::optional<Reason> setback;
    for (const Recipe& recipe : recipes) {
        if (audition.is_over()) break;
        for (const Candidate& candidate : follow(recipe, workshop)) {
            const bool likeliest = !setback && audition.programs().empty();
            if (std::holds_alternative<Program>(candidate)) {
                audition.hear(std::get<Program>(candidate));
            } else if (likeliest) {
                setback = std::get<Reason>(candidate);
            }
        }
    }
    return setback;
}

inline Grade not_built(const Exam& exam, const Reason& reason) {
    Grade grade;
    for (const Case& task : exam.cases) grade.attempts.push_back({task.input, "", {}, {0, reason}});
    return grade;
}

// Hidden cases run last, so that a submission cannot pass them on to a visible one.
inline std::vector<Attempt> run_cases(const Exam& exam, const Examiner& examiner,
                                      const Choice& choice) {
    std::vector<Attempt> attempts(exam.cases.size());
    for (const bool hidden : {false, true}) {
        for (std::size_t index = 0; index < attempts.size(); ++index) {
            const Case& task = exam.cases[index];
            if (task.hidden != hidden) continue;
            attempts[index] = task.input == exam.sample.input ? choice.sample
                                                              : examiner.attempt(choice.way, task);
        }
    }
    return attempts;
}

inline Words notes_on(const Choice& choice, const Audition& audition,
                      const std::optional<Reason>& setback) {
    Words notes;
    if (setback) {
        notes.push_back(format("The likeliest build gave no program ({}), so another was used.",
                               setback->headline()));
        for (const std::string& line : setback->details) notes.push_back("    " + line);
    }
    const bool bare_rows = choice.way.rows == Rows::bare;
    const bool had_a_choice = setback || bare_rows || audition.programs().size() > 1;
    if (had_a_choice) {
        const std::string rows = bare_rows ? ", and rows without a trailing space" : "";
        const char* const how = choice.sample.mark.points > 0
                                    ? "The handout's sample picked"
                                    : "Nothing earned marks on the sample. The likeliest is";
        notes.push_back(format("{} {}{}.", how, choice.way.program.name, rows));
    }
    if (choice.better_call) notes.push_back(hint_for(*choice.better_call));
    return notes;
}

inline Grade grade(const Settings& settings, const Exam& exam, const fs::path& submission,
                   const Sandbox& sandbox) {
    Workshop workshop(sandbox);
    const Upload upload = Unpacker(settings.puzzle, workshop).unpack(submission);
    const Examiner examiner(settings, sandbox);
    Audition audition(examiner, exam.sample);
    const std::optional<Reason> setback =
        build_and_hear(upload, settings.puzzle, workshop, audition);
    if (audition.programs().empty()) return not_built(exam, setback.value());

    const Choice choice = audition.choose();
    Grade grade;
    grade.built = true;
    grade.attempts = run_cases(exam, examiner, choice);
    grade.better_call = choice.better_call;
    const bool stand_in_failed = setback && grade.points() == 0 && !choice.better_call;
    if (stand_in_failed) return not_built(exam, *setback);

    grade.notes = notes_on(choice, audition, setback);
    if (choice.way.call != settings.call) {
        grade.other_call = choice.way.call;
        grade.penalty = settings.penalty;
        grade.notes.push_back(
            format("The handout's way of calling earns nothing, so CALL={} is used. That costs {}.",
                   word_for(choice.way.call), counted(as_size(grade.penalty), "point")));
    }
    return grade;
}

}  // namespace grader
