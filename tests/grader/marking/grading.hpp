// Marks one submission: unpack, build, let the visible cases pick, and run the cases.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/diagnosis.hpp"
#include "grader/build/project.hpp"
#include "grader/build/recipes.hpp"
#include "grader/build/upload.hpp"
#include "grader/build/workshop.hpp"
#include "grader/marking/audition.hpp"
#include "grader/marking/examiner.hpp"
#include "grader/marking/habits.hpp"
#include "grader/marking/lineup.hpp"
#include "grader/marking/trial.hpp"
#include "grader/marking/way.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/call.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/grounds.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/text.hpp"

namespace grader {

inline Grade not_built(const Exam& exam, const Reason& reason) {
    Grade grade;
    for (const Case& task : exam.cases) grade.attempts.push_back({task.input, "", {}, {0, reason}});
    return grade;
}

// Hidden cases run last, so that a submission cannot pass them on to a visible one.
inline std::vector<Attempt> run_cases(const Exam& exam, const Examiner& examiner,
                                      const Trial& trial) {
    std::vector<Attempt> attempts(exam.cases.size());
    for (const std::size_t index : exam.visible_first()) {
        attempts[index] = attempt_after(trial, examiner, exam.cases[index]);
    }
    return attempts;
}

inline void note_choice(Grade& grade, const Way& way, const Lineup& lineup) {
    const std::optional<Reason>& setback = lineup.setback();
    if (setback) {
        grade.notes.push_back(format("The likeliest build gave no program ({}), so {} was used.",
                                     setback->headline(), way.program.name));
        for (const std::string& line : setback->details) grade.notes.push_back("    " + line);
        grade.choices.push_back(
            format("picked {} over a build that gave no program", way.program.name));
    }
    const Words rivals = lineup.rivals_of(way.program);
    if (!rivals.empty()) {
        grade.choices.push_back(format("picked {} over {}", way.program.name, listed(rivals)));
        grade.notes.push_back(
            format("The grader {}, by the visible cases and then by name.", grade.choices.back()));
    }
    if (way.rows == Rows::bare) {
        grade.notes.emplace_back(
            "The grader picked rows without a trailing space over rows with one, by the visible "
            "cases.");
    }
}

inline void note_calling(Grade& grade, const Settings& settings, const Choice& choice) {
    const Way& way = choice.trial.way;
    const Calling expected = calling_for(settings.call, settings.puzzle);
    if (choice.better) {
        grade.better_call = call_for(choice.better->calling, settings.puzzle);
        append(grade.notes, habits_told(choice.better->calling, expected));
    } else if (!choice.trial.reads_input) {
        append(grade.notes, absolute_names_told(way.program, expected));
    }
    if (!choice.penalised) return;
    const bool in_breach = !way.program.breach.empty();
    grade.other_call = in_breach ? Call::any : call_for(way.calling, settings.puzzle);
    grade.penalty = settings.penalty;
    if (in_breach) grade.notes.push_back(way.program.breach + ", as the handout demands.");
    if (way.calling != expected) append(grade.notes, habits_told(way.calling, expected));
    grade.notes.push_back(
        format("It was marked as it is. That costs {}.", counted(as_size(grade.penalty), "point")));
}

inline Grade build_and_mark(const Settings& settings, const Exam& exam, const Projects& projects,
                            Workshop& workshop) {
    const Examiner examiner(settings, workshop.sandbox());
    Audition audition(examiner, exam.trials);
    Lineup lineup(settings, workshop, audition);
    for (const Recipe& recipe : recipes_for(projects, workshop)) lineup.add(recipe);
    const std::optional<Reason>& setback = lineup.setback();
    if (audition.programs_heard() == 0) {
        return not_built(exam,
                         setback ? *setback : why_nothing_is_built(projects, settings.puzzle));
    }
    const Choice choice = audition.choose();
    Grade grade;
    grade.built = true;
    grade.attempts = run_cases(exam, examiner, choice.trial);
    const bool stand_in_failed = setback && grade.points() == 0 && !choice.better;
    if (stand_in_failed) return not_built(exam, *setback);
    for (const Project& project : projects) {
        if (project.damage) grade.notes.push_back(project.damage->details.at(0));
    }
    note_choice(grade, choice.trial.way, lineup);
    note_calling(grade, settings, choice);
    return grade;
}

inline bool names_a_file_in_tmp(const Project& project) {
    return std::any_of(project.spelled_names.begin(), project.spelled_names.end(),
                       [](const fs::path& name) { return name.parent_path() == "/tmp"; });
}

// It throws if marks were lost while the machine lacked something that the submission asked for.
inline Grade grade(const Settings& settings, const Exam& exam, const fs::path& submission,
                   const Grounds& grounds) {
    Sandbox sandbox(Trust::submission, grounds);
    Workshop workshop(sandbox, settings.puzzle);
    const Projects projects = Unpacker(settings.puzzle, workshop).unpack(submission);
    if (std::any_of(projects.begin(), projects.end(), names_a_file_in_tmp)) {
        sandbox.take_turn_in_tmp();
    }
    Grade grade = build_and_mark(settings, exam, projects, workshop);
    if (grade.points() < grade.most_points() && !workshop.lacks().empty()) {
        throw Failure(
            format("this submission needs {}: install it", joined(workshop.lacks(), " and ")));
    }
    for (const std::string& limit : workshop.limits_met()) {
        grade.notes.push_back(format("The upload holds a great deal, so {}.", limit));
        grade.choices.push_back(limit);
    }
    return grade;
}

}  // namespace grader
