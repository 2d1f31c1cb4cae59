// A way to run a solver: which program, where it finds its input, and where it answers.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/model/call.hpp"
#include "grader/model/program.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

enum class Argument { none, text, file };

// What the second argument names, where there is one.
constexpr const char* answer_name = "answer.txt";

// The solver reads the last of the first three that it is given.
struct Calling {
    Argument argument = Argument::none;
    bool on_stdin = false;
    Words input_files{};  // Of its own naming.
    bool second_argument = false;
    std::string answer_file{};
    bool answers_on_stdout = false;  // If there is no answer in a file.

    bool reads_argument() const { return !on_stdin && input_files.empty(); }
    bool answers_by_argument() const { return second_argument && answer_file == answer_name; }
    bool names_its_answer() const { return !answer_file.empty() && !answers_by_argument(); }
    bool uses_own_files() const { return !input_files.empty() || names_its_answer(); }

    bool operator==(const Calling& other) const {
        return argument == other.argument && on_stdin == other.on_stdin &&
               input_files == other.input_files && second_argument == other.second_argument &&
               answer_file == other.answer_file && answers_on_stdout == other.answers_on_stdout;
    }
    bool operator!=(const Calling& other) const { return !(*this == other); }
};

// CALL=any starts as the handout's way does.
inline Calling calling_for(Call call, Puzzle puzzle) {
    const bool snl = puzzle == Puzzle::snl;
    Calling calling;
    calling.answers_on_stdout = true;
    if (call == Call::from_stdin) {
        calling.on_stdin = true;
    } else if (call == Call::fixed) {
        calling.input_files = {"input.txt"};
        calling.answer_file = "output.txt";
        calling.answers_on_stdout = snl;
    } else if (call == Call::to_stdout || (snl && call == Call::file)) {
        calling.argument = Argument::file;
    } else if (snl) {
        calling.argument = Argument::text;
    } else {
        calling.argument = Argument::file;
        calling.second_argument = true;
        calling.answer_file = answer_name;
        calling.answers_on_stdout = false;
    }
    return calling;
}

// The first value of CALL that serves a solver which keeps to this calling.
inline Call call_for(const Calling& calling, Puzzle puzzle) {
    for (const Call call :
         {Call::text, Call::file, Call::from_stdin, Call::fixed, Call::to_stdout}) {
        Calling named = calling_for(call, puzzle);
        const bool takes_either = named.answers_on_stdout && !named.answer_file.empty();
        if (takes_either && calling.answer_file.empty()) named.answer_file.clear();
        if (takes_either && !calling.answers_on_stdout) named.answers_on_stdout = false;
        if (named == calling) return call;
    }
    return Call::any;
}

// The courses' mazes have a space after each row. Some readers need it, and some cannot take it.
enum class Rows { spaced, bare };

inline std::vector<Rows> rows_to_try(Puzzle puzzle) {
    if (puzzle == Puzzle::snl) return {Rows::spaced};
    return {Rows::spaced, Rows::bare};
}

inline std::string as_given(Puzzle puzzle, Rows rows, const std::string& input) {
    if (puzzle == Puzzle::snl || rows == Rows::bare) return input;
    const std::size_t first_row = input.find('\n') + 1;
    return input.substr(0, first_row) + replaced(input.substr(first_row), "\n", " \n");
}

struct Way {
    Program program;
    Calling calling;
    Rows rows = Rows::spaced;
};

}  // namespace grader
