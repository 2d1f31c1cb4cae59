// make grade, and a run on Gradescope: marks one submission.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>

#include "common.hpp"
#include "grader/build/upload.hpp"
#include "grader/cases/make_cases.hpp"
#include "grader/marking/grading.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/settings.hpp"
#include "grader/report/feedback.hpp"
#include "grader/report/grades_csv.hpp"
#include "grader/report/record.hpp"
#include "grader/report/reports.hpp"
#include "grader/report/results.hpp"
#include "grader/sandbox/machine.hpp"
#include "grader/sandbox/network.hpp"
#include "grader/sandbox/prepare.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/units.hpp"

namespace grader {

// The name of a submission's row and folder.
inline std::string submission_name(const fs::path& submission) {
    const std::string name = is_hidden(submission) || name_of(submission).empty()
                                 ? name_of(fs::canonical(submission))
                                 : name_of(submission);
    return name.empty() ? "submission" : name;
}

inline void require_one_submission(const Settings& settings) {
    if (settings.target.empty()) {
        throw Failure("name one submission: make grade SNL=PATH or MAZE=PATH");
    }
    const fs::path submission = settings.target;
    require_open(submission);
    if (!ends_at_folder(submission) && !ends_at_file(submission)) {
        throw Failure("cannot find " + settings.target);
    }
    // The record of one submission lies beside the folder of its feedback.
    if (!settings.is_typed(setting_for(settings.puzzle)) &&
        !is_folder(settings.record.value().parent_path() / submission_name(submission))) {
        throw Failure(
            "SETTINGS names a whole class: mark it with make gradebook, or name one submission "
            "with SNL or MAZE");
    }
}

inline void mark_and_report(const Settings& settings, const Machine& machine,
                            const Words& operands) {
    const fs::path submission = settings.target;
    const Cases cases = make_cases(settings);
    for (const std::string& warning : warnings_on_record(settings, cases)) {
        tell("grade", warning.c_str());
    }
    std::optional<Reports> reports;
    if (settings.reports) reports.emplace(*settings.reports, settings, cases, Names::absent);
    const Upload upload{{{name_of(submission), submission}}};
    const Grade marks = grade(settings, cases, {upload}, machine);
    if (reports) {
        reports->write_folder(submission_name(submission), marks);
        reports->add(row_for(submission_name(submission), marks));
    }
    if (!operands.empty()) write_file(operands[0], results_json(cases, marks));
    write_file("-", report_text(cases, marks));
    if (marks.better_call) tell("grade", hint_for(*marks.better_call).c_str());
}

// Only the log tells of a failure, since a student must not learn that the network is open.
inline void try_to_close_network() {
    const std::error_code error = close_network();
    if (!error) return;
    const std::string warning = format(
        "cannot install the seccomp filter ({}), so a submission may be able to reach the network",
        error.message());
    tell("grade", warning.c_str());
}

// The operands are Gradescope's: the file for the results, and the seconds after which no more is
// run. There a failure becomes the result, since a student sees nothing else.
inline void grade_one(const Settings& settings, const Words& operands) {
    const bool on_gradescope = operands.size() > 1;
    if (on_gradescope && !settings.confine) try_to_close_network();
    bool knows_cases = false;
    try {
        require_one_submission(settings);
        Machine machine = prepare_machine("grade", settings, 1);
        if (on_gradescope) machine.deadline = now() + std::stod(operands[1]);
        knows_cases = true;
        mark_and_report(settings, machine, operands);
    } catch (const std::runtime_error& error) {
        const bool is_safe = !knows_cases || dynamic_cast<const MachineFault*>(&error) != nullptr;
        const char* const cause =
            is_safe ? error.what() : "The cause is in its log, since it could show a hidden case.";
        if (on_gradescope) write_file(operands[0], unfinished_json(cause));
        throw;
    }
}

}  // namespace grader
