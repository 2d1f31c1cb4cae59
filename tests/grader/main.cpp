// The grader: one program for make grade, make gradebook, make stress, make autograder and
// Gradescope.
//
// Its settings come from the environment. docs/grader.md describes them, and has a map of these
// files.
#include "autograder.hpp"
#include "gradebook.hpp"
#include "results.hpp"
#include "stress.hpp"

namespace grader {
namespace {

constexpr const char* usage =
    "usage: grader grade [RESULTS.json [SECONDS]] | gradebook | stress | autograder";

enum class Status { done = 0, fault_found = 1 };

// The name of a submission's row and folder.
std::string submission_name(const fs::path& submission) {
    const std::string name = is_hidden(submission) || name_of(submission).empty()
                                 ? name_of(fs::canonical(submission))
                                 : name_of(submission);
    return name.empty() ? "submission" : name;
}

// The operands are Gradescope's: the file for the results, and the seconds after which no more is
// run.
void grade_one(const Settings& settings, const Words& operands) {
    if (settings.target.empty()) {
        throw Failure("name one submission: make grade SNL=PATH or MAZE=PATH");
    }
    const fs::path submission = settings.target;
    if (!fs::is_directory(submission) && !fs::is_regular_file(submission)) {
        throw Failure("cannot find " + settings.target);
    }
    std::optional<Seconds> deadline;
    if (operands.size() > 1) deadline = now() + std::stod(operands[1]);

    const Exam exam = set_exam(settings);
    std::optional<Reports> reports;
    if (settings.reports) reports.emplace(*settings.reports, exam);
    const Grade marks =
        grade(settings, exam, submission, Sandbox(Trust::submission, temporary_folder(), deadline));
    if (reports) {
        reports->write_folder(submission_name(submission), marks);
        reports->add(row_for(submission_name(submission), marks));
    }
    if (!operands.empty()) replace_file(operands[0], results_json(exam, marks));
    write_file("-", report_text(exam, marks));
}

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
    return grader::run_tool(task, [&] {
        const Words operands(argv + std::min(argc, 2), argv + argc);
        return static_cast<int>(grader::perform(argv[0], task, operands));
    });
}
