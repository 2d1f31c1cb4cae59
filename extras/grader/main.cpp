// The grader: one program for make grade, make gradebook, make stress, make autograder and
// Gradescope. Its settings come from the environment, and extras/docs/grader.md describes them.
//
// The map. Each folder below uses only those above it, and extras/lib, the generator and the
// reference solver.
//
//   grader/model/       The values that pass between the folders below: Settings, Cases, Program,
//                       Verdict, Result and Grade.
//   grader/sandbox/     Where someone else's code runs, with which rights, and what it sees. A
//                       known program tries it first (trial.hpp).
//   grader/cases/       From the Settings to the Cases (make_cases.hpp), and the judge of answers.
//   grader/build/       From an upload (upload.hpp) to Programs (builds.hpp).
//   grader/marking/     From a Program and a case to a Result (runner.hpp), the choice among
//                       Programs (choice.hpp), the search for a Call (call_search.hpp), and from a
//                       submission to its Grade (grading.hpp).
//   grader/report/      From a Grade to feedback, results.json, grades.csv and the folder REPORTS.
//   grader/download/    From a course system's download to Students (download.hpp).
//   grader/grade/       make grade.
//   grader/gradebook/   make gradebook.
//   grader/stress/      make stress.
//   grader/autograder/  make autograder, and the two scripts that Gradescope runs.
//   grader/             This file, which picks one of those four.
//
// To follow one submission from its upload to its marks, start at marking/grading.hpp.
#include <algorithm>
#include <string>

#include "common.hpp"
#include "grader/autograder/autograder.hpp"
#include "grader/grade/grade_one.hpp"
#include "grader/gradebook/gradebook.hpp"
#include "grader/model/settings.hpp"
#include "grader/stress/stress.hpp"
#include "lib/base/find_program.hpp"
#include "lib/process/process_table.hpp"
#include "lib/process/run_tool.hpp"

namespace grader {
namespace {

constexpr const char* usage =
    "usage: grader grade [RESULTS.json [SECONDS]] | gradebook | stress | autograder";

enum class Status { done = 0, fault_found = 1 };

Status perform(const std::string& own_name, const std::string& task, const Words& operands) {
    const bool known = is_among(task, {"grade", "gradebook", "stress", "autograder"});
    if (!known || operands.size() > (task == "grade" ? 2 : 0)) throw Failure(usage);
    const Number usual_timeout = task == "stress" ? 5 : 10;
    const Settings settings = read_settings(project_folder(own_name), usual_timeout);
    if (task != "autograder" && !has_process_table()) {
        tell(task.c_str(), "there is no /proc, so memory is not capped");
    }

    if (task == "stress") return stress(settings) ? Status::done : Status::fault_found;
    if (task == "grade") grade_one(settings, operands);
    if (task == "gradebook") write_gradebook(settings);
    if (task == "autograder") write_autograders(settings);
    return Status::done;
}

}  // namespace
}  // namespace grader

int main(int argc, char** argv) {
    const char* const task = argc > 1 ? argv[1] : "grader";
    return run_tool(task, [&] {
        const Words operands(argv + std::min(argc, 2), argv + argc);
        return static_cast<int>(grader::perform(argv[0], task, operands));
    });
}
