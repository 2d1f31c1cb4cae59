// Hands one input to a solver, and collects its answer. Each run starts from the folder as the
// build left it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "common.hpp"
#include "grader/marking/call.hpp"
#include "grader/marking/run_folder.hpp"
#include "grader/model/program.hpp"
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

// Less the codes that set a colour or move the cursor: ESC [, some digits and signs, and a letter.
inline std::string as_shown(std::string_view output) {
    std::string shown;
    for (std::size_t code = output.find("\033["); code != std::string_view::npos;
         code = output.find("\033[")) {
        shown += output.substr(0, code);
        const std::size_t last = output.find_first_not_of("0123456789;?", code + 2);
        output.remove_prefix(last == std::string_view::npos ? output.size() : last + 1);
    }
    shown += output;
    return shown;
}

constexpr const char* input_name = "puzzle.txt";

// A solver may want an answer file to be there already, as it was in the upload.
inline void lay_out(const RunFolder& run_folder, const Call& call, const std::string& input) {
    run_folder.put(input_name, input);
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
    Command command{program.words, call.uses_own_files() ? run_folder.folder() : program.folder};
    const auto add_file = [&](const std::string& name) {
        command.words.push_back(
            command.folder == run_folder.folder() ? name : run_folder.path_of(name).string());
    };
    if (call.argument == Argument::text) command.words.push_back(input);
    if (call.argument == Argument::file) add_file(input_name);
    if (call.second_argument) add_file(answer_name);
    if (call.on_stdin) command.input = run_folder.path_of(input_name);
    command.on_terminal = call.answers_on_stdout;
    command.same_addresses = true;
    return command;
}

inline Caps caps_for(const RunFolder& run_folder, const Program& program, const Call& call,
                     Seconds timeout) {
    Caps caps;
    caps.processor = timeout;
    caps.waiting = 3 * timeout;
    caps.memory = program.on_jvm ? max_jvm_memory : max_memory;
    caps.stack = max_memory;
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
    run.outcome = sandbox.run(command_for(run_folder, program, call, run.input), run.caps);
    unlock_tree(sandbox.student_folder());
    const bool in_file = !call.answer_file.empty() && run_folder.holds(call.answer_file);
    if (in_file) run.answer = read_file(run.caps.answer_file, max_answer);
    if (run.answer.empty() && call.answers_on_stdout) {
        run.answer = as_shown(run.outcome.output);
        run.outcome.output.clear();
    } else if (!in_file) {
        run.missing_file = name_of(call.answer_file);
    }
    return run;
}

}  // namespace grader
