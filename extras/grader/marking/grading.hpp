// Marks one submission: unpack, build, and find the program with the highest score.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/builder.hpp"
#include "grader/build/builds.hpp"
#include "grader/build/diagnosis.hpp"
#include "grader/build/gaps.hpp"
#include "grader/build/project.hpp"
#include "grader/build/upload.hpp"
#include "grader/build/withheld.hpp"
#include "grader/marking/choice.hpp"
#include "grader/marking/notes.hpp"
#include "grader/marking/runner.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/points.hpp"
#include "grader/model/program.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/machine.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/sandbox/trial.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

// A Makefile that runs after a hidden case could put that case into the name of its program.
inline std::string safe_name(const Build& build, const Program& program) {
    const Project& project = *build.project;
    const fs::path usual = build.file.parent_path() / program_for(project.puzzle);
    const bool safe = !build.uses_make() || program.name == project.describe(usual.string());
    return safe ? program.name : "a program of " + build.name();
}

inline std::vector<Program> programs_that_count(const BuildResult& built, bool may_depart) {
    std::vector<Program> programs;
    for (const Program& program : built.programs) {
        if (may_depart || program.departure.empty()) programs.push_back(program);
    }
    return programs;
}

// Builds programs and adds them to the choice, for as long as another could win.
inline PassedOver add_programs(const Projects& projects, Builder& builder, Runner& runner,
                               Choice& choice) {
    constexpr std::size_t max_programs = 16;
    const bool may_depart = runner.settings().call == CallSetting::any;
    PassedOver passed;
    BuildCache cache(builder);
    for (const Build& build : builds_for(projects)) {
        if (build.departs() && !may_depart) continue;
        if (!choice.is_open_to(build.departs())) {
            if (!build.is_repeat) passed.untried.push_back(build.name());
            continue;
        }
        const bool after_hidden = runner.has_run_hidden();
        const BuildResult built = cache.run(build);
        std::vector<Program> programs = programs_that_count(built, may_depart);
        if (built.failure && programs.empty()) {
            passed.add_failure(build, *built.failure, choice, after_hidden);
        }
        for (Program& program : programs) {
            if (after_hidden) program.name = safe_name(build, program);
            if (!choice.is_open_to(!program.departure.empty())) {
                passed.untried.push_back(program.name);
            } else if (choice.candidates().size() < max_programs) {
                choice.add(program);
            } else {
                builder.meet_limit(format("only the first {} programs were tried", max_programs));
                return passed;
            }
        }
    }
    return passed;
}

inline Grade not_built(const Cases& cases, const Reason& reason) {
    Grade grade;
    for (const Case& task : cases.graded)
        grade.results.push_back({task.input, "", {}, {0, reason}});
    return grade;
}

inline Grade build_and_mark(const Settings& settings, const Cases& cases, const Projects& projects,
                            Builder& builder) {
    Runner runner(settings, builder.sandbox());
    Choice choice(runner, cases);
    const PassedOver passed = add_programs(projects, builder, runner, choice);
    const std::optional<FailedBuild>& failed = passed.failed;
    if (choice.candidates().empty()) {
        return not_built(cases,
                         failed ? failed->reason : why_nothing_is_built(projects, settings.puzzle));
    }
    choice.finish();
    if (runner.budget().has_given_up_any()) {
        builder.meet_limit("so many runs hung that not every program was tried to its end");
    }
    Grade grade;
    grade.built = true;
    for (const Case& task : cases.graded)
        grade.results.push_back(choice.best().results.at(task.input));
    if (failed && failed->came_first && grade.points() == 0 && !choice.better_call()) {
        const std::string headline = words_for(grade.results[0].mark.reason.cause).opening;
        grade = not_built(cases, failed->reason);
        grade.notes.push_back(format("{} could be built, but earned nothing ({}).",
                                     choice.best().program.name, headline));
        return grade;
    }
    for (const Project& project : projects) {
        if (project.damage) grade.notes.push_back(project.damage->details.at(0));
    }
    note_choice(grade, choice, passed);
    note_call(grade, settings, choice);
    note_departures(grade, settings, cases, choice);
    return grade;
}

// The known programs again, for a fault that has come since the start or that only Java shows.
inline void require_working_compilers(const Projects& projects, const Grade& grade,
                                      const Machine& machine) {
    bool has_cpp = false;
    bool has_java = false;
    for (const Project& project : projects) {
        if (!project.cpp.empty()) has_cpp = true;
        if (!project.java.empty()) has_java = true;
    }
    if (has_cpp && !grade.built && find_program("g++")) Trial(machine).run_cpp();
    if (has_java && find_program("javac")) Trial(machine).run_java();
}

// Whether it earned nothing only for want of the Makefile or the name that the snl handout demands.
inline bool would_earn_under_any(Settings settings, const Cases& cases, const Projects& projects,
                                 Builder builder, Cause cause) {
    if (settings.puzzle != Puzzle::snl || settings.call == CallSetting::any) return false;
    if (cause != Cause::no_makefile && cause != Cause::missing_program) return false;
    settings.call = CallSetting::any;
    return build_and_mark(settings, cases, projects, builder).points() > 0;
}

// It throws if marks were lost while some of the work could not be read, or while the machine
// lacked something that the submission asked for.
inline Grade grade(const Settings& settings, const Cases& cases, const Uploads& uploads,
                   const Machine& machine) {
    const Sandbox sandbox(Trust::submission, machine);
    Builder builder(sandbox, settings.puzzle);
    const Projects projects = projects_in(uploads, settings.puzzle, builder);
    Grade grade = build_and_mark(settings, cases, projects, builder);
    if (grade.score() < full_score) require_no_gap(projects);
    if (grade.points() < grade.most_points()) builder.require_no_lack();
    if (grade.points() == 0) {
        require_nothing_withheld(projects);
        require_working_compilers(projects, grade, machine);
    }
    if (grade.score() < full_score) note_links(grade, withheld_names(projects));
    const Cause cause = grade.results[0].mark.reason.cause;
    if (would_earn_under_any(settings, cases, projects, builder, cause)) {
        grade.better_call = CallSetting::any;
    }
    if (machine.is_past_deadline()) builder.meet_limit("the time for grading ran out");
    for (const std::string& limit : builder.limits_met()) {
        grade.notes.push_back(format("The grader met a limit: {}.", limit));
        grade.choices.push_back(limit);
    }
    return grade;
}

}  // namespace grader
