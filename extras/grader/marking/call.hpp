// How a solver is called: where it finds its input, and where it answers.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

// What an argument or stdin holds: nothing, the input itself, or the name of its file.
enum class Given { none, text, file };

// The courses' mazes have a space after each row. Some readers need it, and some cannot take it.
enum class Rows { spaced, bare };

// What the second argument names, where there is one, and the second line of names on stdin.
constexpr const char* answer_name = "answer.txt";
constexpr const char* fixed_answer_name = "output.txt";

// The solver reads the last of the first three that it is given.
struct Call {
    Given argument = Given::none;
    Given on_stdin = Given::none;
    Words input_files{};  // Of its own naming.
    bool second_argument = false;
    std::string answer_file{};
    bool answers_on_stdout = false;  // If there is no answer in a file.
    Rows rows = Rows::spaced;
    bool lacks_file = false;  // The file that it names is left out, to see if the solver notices.

    bool reads_argument() const { return on_stdin == Given::none && input_files.empty(); }
    bool answers_by_argument() const { return second_argument && answer_file == answer_name; }
    bool names_its_answer() const { return !answer_file.empty() && !answers_by_argument(); }

    bool has_places_of(const Call& other) const {
        return argument == other.argument && on_stdin == other.on_stdin &&
               input_files == other.input_files && second_argument == other.second_argument &&
               answer_file == other.answer_file && answers_on_stdout == other.answers_on_stdout;
    }
};

// For CALL=handout and CALL=any, it is the first that is tried.
inline Call call_for(CallSetting setting, Puzzle puzzle) {
    const bool snl = puzzle == Puzzle::snl;
    Call call;
    call.answers_on_stdout = true;
    if (setting == CallSetting::from_stdin) {
        call.on_stdin = Given::text;
    } else if (setting == CallSetting::fixed) {
        call.input_files = {"input.txt"};
        call.answer_file = fixed_answer_name;
        call.answers_on_stdout = snl;
    } else if (setting == CallSetting::to_stdout || (snl && setting == CallSetting::file)) {
        call.argument = Given::file;
    } else if (snl) {
        call.argument = Given::text;
    } else {
        call.argument = Given::file;
        call.second_argument = true;
        call.answer_file = answer_name;
        call.answers_on_stdout = false;
    }
    return call;
}

// The first value of CALL that serves a solver which keeps to this call.
inline CallSetting setting_that_serves(const Call& call, Puzzle puzzle) {
    for (const CallSetting setting : {CallSetting::text, CallSetting::file, CallSetting::from_stdin,
                                      CallSetting::fixed, CallSetting::to_stdout}) {
        Call named = call_for(setting, puzzle);
        const bool takes_either = named.answers_on_stdout && !named.answer_file.empty();
        if (takes_either && call.answer_file.empty()) named.answer_file.clear();
        if (takes_either && !call.answers_on_stdout) named.answers_on_stdout = false;
        if (named.has_places_of(call)) return setting;
    }
    return CallSetting::any;
}

inline std::vector<Call> with_each_form_of_rows(const Call& call, Puzzle puzzle) {
    if (puzzle == Puzzle::snl) return {call};
    std::vector<Call> calls{call, call};
    calls[0].rows = Rows::spaced;
    calls[1].rows = Rows::bare;
    return calls;
}

inline bool has_two_kinds_of_argument(const Settings& settings) {
    return settings.puzzle == Puzzle::snl && takes_text_or_file(settings.call);
}

// Those that cost nothing.
inline std::vector<Call> allowed_calls(const Settings& settings) {
    const Call first = call_for(settings.call, settings.puzzle);
    if (has_two_kinds_of_argument(settings)) {
        return {first, call_for(CallSetting::file, Puzzle::snl)};
    }
    return with_each_form_of_rows(first, settings.puzzle);
}

inline bool is_allowed(const Call& call, const Settings& settings) {
    const std::vector<Call> calls = allowed_calls(settings);
    return std::any_of(calls.begin(), calls.end(),
                       [&](const Call& allowed) { return allowed.has_places_of(call); });
}

inline std::string as_given(Puzzle puzzle, Rows rows, const std::string& input) {
    if (puzzle == Puzzle::snl || rows == Rows::bare) return input;
    const std::size_t first_row = input.find('\n') + 1;
    return input.substr(0, first_row) + replaced(input.substr(first_row), "\n", " \n");
}

}  // namespace grader
