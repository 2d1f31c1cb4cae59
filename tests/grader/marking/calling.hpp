// Hands one input to a solver, and collects its answer. Each run starts from the folder as the
// build left it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "common.hpp"
#include "grader/marking/stage.hpp"
#include "grader/marking/way.hpp"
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
inline void lay_out(const Stage& stage, const Calling& calling, const std::string& input) {
    stage.put(input_name, input);
    if (calling.second_argument) stage.clear(answer_name);
    if (calling.names_its_answer() && stage.holds(calling.answer_file)) {
        stage.put(calling.answer_file, "");
    } else if (calling.names_its_answer()) {
        stage.clear(calling.answer_file);
    }
    for (const std::string& name : calling.input_files) stage.put(name, input);
}

inline Command command_for(const Stage& stage, const Way& way, const std::string& input) {
    const Calling& calling = way.calling;
    Command command{way.program.words,
                    calling.uses_own_files() ? stage.folder() : way.program.folder};
    const auto add_file = [&](const std::string& name) {
        command.words.push_back(command.folder == stage.folder() ? name
                                                                 : stage.path_of(name).string());
    };
    if (calling.argument == Argument::text) command.words.push_back(input);
    if (calling.argument == Argument::file) add_file(input_name);
    if (calling.second_argument) add_file(answer_name);
    if (calling.on_stdin) command.input = stage.path_of(input_name);
    command.on_terminal = calling.answers_on_stdout;
    command.same_addresses = true;
    return command;
}

inline Caps caps_for(const Stage& stage, const Way& way, Seconds timeout) {
    Caps caps;
    caps.processor = timeout;
    caps.waiting = 3 * timeout;
    caps.memory = way.program.on_jvm ? max_jvm_memory : max_memory;
    caps.stack = max_memory;
    if (!way.calling.answer_file.empty()) caps.answer_file = stage.path_of(way.calling.answer_file);
    caps.stdout_is_answer = way.calling.answers_on_stdout;
    return caps;
}

// The files that the solver wrote stay until the sandbox is restored.
inline Run call_solver(const Sandbox& sandbox, Puzzle puzzle, const Way& way,
                       const std::string& input, Seconds timeout) {
    const Calling& calling = way.calling;
    const Stage stage(sandbox, way.program);
    Run run;
    run.input = as_given(puzzle, way.rows, input);
    run.caps = caps_for(stage, way, timeout);
    lay_out(stage, calling, run.input);
    run.outcome = sandbox.run(command_for(stage, way, run.input), run.caps);
    unlock_tree(sandbox.floor());
    const bool in_file = !calling.answer_file.empty() && stage.holds(calling.answer_file);
    if (in_file) run.answer = read_file(run.caps.answer_file, max_answer);
    if (run.answer.empty() && calling.answers_on_stdout) {
        run.answer = as_shown(run.outcome.output);
        run.outcome.output.clear();
    } else if (!in_file) {
        run.missing_file = name_of(calling.answer_file);
    }
    return run;
}

}  // namespace grader
