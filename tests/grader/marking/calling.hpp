// Hands one input to a solver, and collects its answer.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/model/call.hpp"
#include "grader/model/program.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// The courses' mazes have a space after each row. Some readers need it, and some cannot take it.
enum class Rows { spaced, bare };

struct Way {
    Program program;
    Call call = Call::text;
    Rows rows = Rows::spaced;
};

struct Run {
    std::string input;  // As the solver got it.
    std::string answer;
    std::optional<std::string> missing_file;  // The one that should have held the answer.
    Caps caps;
    Outcome outcome;
};

inline std::string as_given(Puzzle puzzle, Rows rows, const std::string& input) {
    if (puzzle == Puzzle::snl || rows == Rows::bare) return input;
    const std::size_t first_row = input.find('\n') + 1;
    return input.substr(0, first_row) + replaced(input.substr(first_row), "\n", " \n");
}

// Where a run's files lie, and how the solver is told of them.
struct Arrangement {
    Command command;
    fs::path folder;  // Of the two files.
    fs::path input_file;
    fs::path answer_file;  // Empty if there is none.
    bool stdout_counts = true;
};

// The user's own solver runs in the user's folder, where no file may be touched.
inline Arrangement arrange(const Sandbox& sandbox, Puzzle puzzle, const Way& way,
                           const std::string& input) {
    const bool fixed = way.call == Call::fixed;
    const bool at_home = sandbox.is_own_folder(way.program.folder);
    Arrangement plan;
    plan.folder = at_home ? way.program.folder : sandbox.home();
    plan.input_file = plan.folder / (fixed ? "input.txt" : "puzzle.txt");
    plan.command = {way.program.words, fixed ? plan.folder : way.program.folder};
    const auto add_file = [&](const fs::path& file) {
        plan.command.words.push_back(at_home ? name_of(file) : file.string());
    };

    if (fixed) {
        plan.answer_file = plan.folder / "output.txt";
        plan.stdout_counts = puzzle == Puzzle::snl;
    } else if (way.call == Call::from_stdin) {
        plan.command.input = plan.input_file;
    } else if (puzzle == Puzzle::snl && way.call == Call::text) {
        plan.command.words.push_back(input);
    } else if (puzzle == Puzzle::snl || way.call == Call::to_stdout) {
        add_file(plan.input_file);
    } else {
        plan.answer_file = plan.folder / "answer.txt";
        plan.stdout_counts = false;
        add_file(plan.input_file);
        add_file(plan.answer_file);
    }
    return plan;
}

inline Caps caps_for(const Way& way, const Arrangement& plan, Seconds timeout) {
    Caps caps;
    caps.processor = timeout;
    caps.waiting = 3 * timeout;
    caps.memory = way.program.on_jvm ? max_jvm_memory : max_memory;
    caps.stack = max_memory;
    caps.answer_file = plan.answer_file;
    caps.stdout_is_answer = plan.stdout_counts;
    return caps;
}

// Leaves nothing for a later run, under another way of calling, to find.
inline void clear(const Arrangement& plan) {
    unlock(plan.folder);
    remove_tree(plan.input_file);
    if (!plan.answer_file.empty()) remove_tree(plan.answer_file);
}

inline Run call_solver(const Sandbox& sandbox, Puzzle puzzle, const Way& way,
                       const std::string& input, Seconds timeout) {
    Run run;
    run.input = as_given(puzzle, way.rows, input);
    const Arrangement plan = arrange(sandbox, puzzle, way, run.input);
    run.caps = caps_for(way, plan, timeout);
    if (sandbox.is_own_folder(plan.folder)) {
        clear(plan);
        write_file(plan.input_file.string(), run.input);
        sandbox.hand_over(plan.input_file);
    }
    run.outcome = sandbox.run(plan.command, run.caps);

    const bool folder_is_there = sandbox.is_own_folder(plan.folder);
    if (folder_is_there) unlock(plan.folder);
    if (folder_is_there && sandbox.is_own_file(plan.answer_file)) {
        unlock(plan.answer_file);
        run.answer = read_file(plan.answer_file, max_answer);
    } else if (plan.stdout_counts) {
        run.answer.swap(run.outcome.output);
    } else {
        run.missing_file = name_of(plan.answer_file);
    }
    if (folder_is_there) clear(plan);
    return run;
}

}  // namespace grader
