// Hands one input to a solver, and collects its answer. Each run starts from the folder as the
// build left it.
#pragma once

#include <optional>
#include <string>

#include "common.hpp"
#include "grader/marking/call.hpp"
#include "grader/marking/printed.hpp"
#include "grader/marking/run_folder.hpp"
#include "grader/model/program.hpp"
#include "grader/sandbox/caps.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

struct Run {
    std::string input;  // As the solver got it.
    std::string answer;
    std::optional<std::string> missing_file;  // The one that should have held the answer.
    Caps caps;
    Outcome outcome;
};

constexpr const char* input_name = "puzzle.txt";
constexpr const char* typed_names = ".names";  // What a solver that asks for names gets on stdin.

// A solver may want an answer file to be there already, as it was in the upload.
inline void lay_out(const RunFolder& run_folder, const Call& call, const std::string& input) {
    if (call.lacks_file) {
        run_folder.clear(input_name);
    } else {
        run_folder.put(input_name, input);
    }
    if (call.second_argument) run_folder.clear(answer_name);
    if (call.names_its_answer() && run_folder.holds(call.answer_file)) {
        run_folder.put(call.answer_file, "");
    } else if (call.names_its_answer()) {
        run_folder.clear(call.answer_file);
    }
    for (const std::string& name : call.input_files) run_folder.put(name, input);
}

inline Command command_for(const RunFolder& run_folder, const Program& program, const Call& call,
                           const std::string& input) {
    Command command{program.words, run_folder.folder()};
    if (call.argument == Given::text) command.words.push_back(input);
    if (call.argument == Given::file) command.words.emplace_back(input_name);
    if (call.second_argument) command.words.emplace_back(answer_name);
    if (call.on_stdin == Given::text) command.input = run_folder.path_of(input_name);
    if (call.on_stdin == Given::file) {
        run_folder.put(typed_names, format("{}\n{}\n", input_name, answer_name));
        command.input = run_folder.path_of(typed_names);
    }
    command.on_terminal = call.answers_on_stdout;
    command.same_addresses = true;
    return command;
}

inline Caps caps_for(const RunFolder& run_folder, const Program& program, const Call& call,
                     Seconds timeout) {
    Caps caps = running_caps(timeout, program.on_jvm);
    if (!call.answer_file.empty()) caps.answer_file = run_folder.path_of(call.answer_file);
    caps.stdout_is_answer = call.answers_on_stdout;
    return caps;
}

// The files that the solver wrote stay until the sandbox is restored.
inline Run call_solver(const Sandbox& sandbox, Puzzle puzzle, const Program& program,
                       const Call& call, const std::string& input, Seconds timeout) {
    const RunFolder run_folder(sandbox, program);
    Run run;
    run.input = as_given(puzzle, call.rows, input);
    run.caps = caps_for(run_folder, program, call, timeout);
    lay_out(run_folder, call, run.input);
    const Command command = command_for(run_folder, program, call, run.input);
    run.outcome = sandbox.run(command, run.caps, Step::run);
    unlock_tree(sandbox.student_folder());
    const bool in_file = !call.answer_file.empty() && run_folder.holds(call.answer_file);
    if (in_file) run.answer = without_controls(read_file(run.caps.answer_file, max_answer));
    if (run.answer.empty() && call.answers_on_stdout) {
        if (run.outcome.output.size() == max_answer) run.outcome.cap = Cap::output;
        run.answer = without_controls(run.outcome.output);
        if (call.on_stdin == Given::file) run.answer = after_question(puzzle, run.answer);
        run.outcome.output.clear();
    } else if (!in_file) {
        run.missing_file = name_of(call.answer_file);
    }
    return run;
}

}  // namespace grader
