// The solver of make stress: from its setting to a command, and back to a line for the shell.
#pragma once

#include <wordexp.h>

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <iterator>
#include <string>
#include <system_error>

#include "common.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/marking/call.hpp"
#include "grader/model/program.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

// As a shell splits and expands them. None if it takes more than that, as a pipe does.
inline Words shell_words(const std::string& line) {
    wordexp_t expansion{};
    if (wordexp(line.c_str(), &expansion, WRDE_NOCMD) != 0) return {};
    Words words(expansion.we_wordv, expansion.we_wordv + expansion.we_wordc);
    wordfree(&expansion);
    return words;
}

inline std::string shell_quoted(const std::string& word) {
    const auto is_safe = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               contains("_-+=.,/:", {&letter, 1});
    };
    if (!word.empty() && std::all_of(word.begin(), word.end(), is_safe)) return word;
    return "'" + replaced(word, "'", "'\\''") + "'";
}

inline bool names_a_file(const std::string& word) {
    std::error_code too_long;
    return fs::is_regular_file(word, too_long);
}

// A path, a command and a path, or words with quotes.
inline Words split_solver(const std::string& setting) {
    if (names_a_file(setting)) return {setting};
    const std::size_t space = setting.find(' ');
    if (space != std::string::npos && names_a_file(setting.substr(space + 1))) {
        return {setting.substr(0, space), setting.substr(space + 1)};
    }
    return shell_words(setting);
}

// After the command, a word with no slash or dot is seldom a path, whatever lies in the folder: it
// may be a class or a mode. It is one only after Java's -cp, or as the script of an interpreter.
inline bool is_path(const Words& words, std::size_t index) {
    const std::string& word = words[index];
    if (index == 0) return names_a_file(word);
    const bool plainly =
        contains_any(word, {"/", "."}) || is_among(words[index - 1], {"-cp", "-classpath"});
    if (plainly) return names_a_file(word) || is_folder(word);
    return name_of(words[0]) != "java" && names_a_file(word) && !is_binary(word);
}

// A solver that names its own files runs in another folder, so its paths are made absolute.
inline Program own_solver(const std::string& setting) {
    Program program{setting, split_solver(setting), fs::current_path()};
    Words& words = program.words;
    for (std::size_t index = 0; index < words.size(); ++index) {
        std::string& word = words[index];
        if (!is_path(words, index) || starts_with(word, "/")) continue;
        if (starts_with(word, "./")) word.erase(0, 2);
        word = (program.folder / word).string();
    }
    const bool runs = !words.empty() && find_program(words[0]) && !is_compiled_source(words[0]);
    if (!runs && (names_a_file(setting) || is_folder(fs::path(setting) / "."))) {
        throw Failure(
            format("cannot run {}: make stress takes the built program, or a command such as "
                   "\"java Maze\"",
                   setting));
    }
    if (!runs) throw Failure("cannot run " + (words.empty() ? setting : words[0]));
    Paths files;
    std::copy_if(words.begin(), words.end(), std::back_inserter(files), names_a_file);
    program.spelled_names = names_spelled_in(files);
    program.on_jvm = name_of(words[0]) == "java";
    return program;
}

inline std::string command_line(const Program& program) {
    Words words;
    for (const std::string& word : program.words) words.push_back(shell_quoted(word));
    return joined(words, " ");
}

// make runs in the project's folder, so ./snl is easily taken for the student's own.
inline std::string what_is_tested(const Settings& settings, const Program& program) {
    const std::string name = program_for(settings.puzzle);
    std::string text = format("Testing {}\n", command_line(program));
    std::error_code absent;
    if (fs::equivalent(find_program(program.words[0]).value(), settings.root / name, absent)) {
        text += format(
            "That is this project's own {}. To test yours, give its full path, as in "
            "{}=~/my-work/{}\n",
            name, setting_for(settings.puzzle), name);
    }
    return text;
}

// The solver's command as a shell takes it, for an input that is in a file.
inline std::string solver_line(const Program& program, const Call& call, const std::string& input,
                               const std::string& answer) {
    Words words{command_line(program)};
    if (call.argument == Given::text) {
        words.push_back(format(R"sh("$(cat {})"$'\n')sh", input));
    }
    if (call.argument == Given::file) words.push_back(input);
    if (call.second_argument) words.push_back(answer);
    if (call.on_stdin == Given::text) words.push_back("<" + input);
    if (call.on_stdin == Given::file) words.push_back(format(R"(<<<$'{}\n{}')", input, answer));
    return joined(words, " ");
}

// Runs a solver that names its own files in a new folder, and prints its answer.
inline std::string line_in_new_folder(const Program& program, const Call& call,
                                      const std::string& saved) {
    Words steps{R"(cd "$d")"};
    for (const std::string& name : call.input_files) {
        const std::string folder = fs::path(name).parent_path().string();
        if (!folder.empty()) steps.push_back("mkdir -p " + shell_quoted(folder));
        steps.push_back(format("cp {} {}", saved, shell_quoted(name)));
    }
    steps.push_back(solver_line(program, call, saved, answer_name) + " >stdout");
    Words answers;
    if (!call.answer_file.empty()) answers.push_back("cat " + shell_quoted(call.answer_file));
    if (call.answers_on_stdout) answers.emplace_back("cat stdout");
    steps.push_back(joined(answers, " || "));
    return format(R"(d=$(mktemp -d)/run; mkdir "$d"; cp {} "$d"; ({}))", saved,
                  joined(steps, "; "));
}

// A line that runs the solver on a saved input, and has its answer judged.
inline std::string reproduction(const Settings& settings, const Program& program, const Call& call,
                                const std::string& saved) {
    fs::path judge = settings.root / program_for(settings.puzzle);
    if (is_inside(judge, fs::current_path())) judge = "." / below(fs::current_path(), judge);
    const std::string check = format("{} --check {}", shell_quoted(judge.string()), saved);
    if (call.uses_own_files()) {
        return format("{} | {} -", line_in_new_folder(program, call, saved), check);
    }
    const std::string answer = "stress-answer.txt";
    const std::string solver = solver_line(program, call, saved, answer);
    if (call.answers_on_stdout) return format("{} | {} -", solver, check);
    return format(": >{}; {}; {} {}", answer, solver, check, answer);
}

}  // namespace grader
