// The solver of make stress: from its setting to a command, and back to a line for the shell.
#pragma once

#include <wordexp.h>

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <string>

#include "common.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/marking/call.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/environment.hpp"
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

// A path, a command and a path, or words with quotes.
inline Words split_solver(const std::string& setting) {
    if (reaches_file(setting)) return {setting};
    const std::size_t space = setting.find(' ');
    if (space != std::string::npos && reaches_file(setting.substr(space + 1))) {
        return {setting.substr(0, space), setting.substr(space + 1)};
    }
    return shell_words(setting);
}

inline std::string from_here(const std::string& path) {
    if (starts_with(path, "/")) return path;
    const std::string rest = starts_with(path, "./") ? path.substr(2) : path;
    return (fs::current_path() / rest).string();
}

// For a list such as CLASSPATH, in which an empty entry is the current folder.
inline std::string each_from_here(const std::string& list) {
    Words paths = lines_of(replaced(list, ":", "\n") + "\n");
    for (std::string& path : paths) path = from_here(path);
    return joined(paths, ":");
}

// A word with no slash or dot is seldom a path, whatever lies in the folder: it may be a mode.
inline bool is_plainly_a_path(const std::string& word) {
    return contains_any(word, {"/", "."}) && (reaches_file(word) || reaches_folder(word));
}

// For a word such as --rules=my.cfg, or the command of sh -c.
inline std::string with_paths_inside_from_here(const std::string& word) {
    std::string result;
    for (std::size_t start = 0; start < word.size();) {
        const std::size_t end = std::min(word.find_first_of("= ", start), word.size());
        const std::string piece = word.substr(start, end - start);
        result += is_plainly_a_path(piece) ? from_here(piece) : piece;
        result += word.substr(end, 1);
        start = end + 1;
    }
    return result;
}

// A word of the command, as it must be in another folder.
inline std::string anchored(const Words& words, std::size_t index) {
    const std::string& word = words[index];
    if (index == 0) return reaches_file(word) ? from_here(word) : word;
    if (is_among(words[index - 1], {"-cp", "-classpath", "--class-path"}))
        return each_from_here(word);
    const bool is_script = name_of(words[0]) != "java" && reaches_file(word) && !is_binary(word);
    if (is_script || is_plainly_a_path(word)) return from_here(word);
    return with_paths_inside_from_here(word);
}

// Java and Python look for classes and modules in the current folder, and a run has another.
inline void anchor_search_paths() {
    const std::string classes = each_from_here(setting("CLASSPATH"));
    setenv("CLASSPATH", classes.c_str(), 1);
    std::string modules = from_here("");
    const std::string typed = setting("PYTHONPATH");
    if (!typed.empty()) modules += ":" + each_from_here(typed);
    setenv("PYTHONPATH", modules.c_str(), 1);
}

// Every run starts in a temporary folder, so the command's paths are made absolute.
inline Program own_solver(const std::string& setting) {
    const Words typed = split_solver(setting);
    Program program{setting, {}, {}};
    Words& words = program.words;
    for (std::size_t index = 0; index < typed.size(); ++index)
        words.push_back(anchored(typed, index));
    const bool runs = !words.empty() && find_program(words[0]) && !is_compiled_source(words[0]);
    if (!runs && (reaches_file(setting) || reaches_folder(setting))) {
        throw Failure(
            format("cannot run {}: make stress takes the built program, or a command such as "
                   "\"java Maze\"",
                   setting));
    }
    if (!runs && !words.empty()) require_open(words[0]);
    if (!runs) throw Failure("cannot run " + (words.empty() ? setting : words[0]));
    Paths files;
    std::copy_if(words.begin(), words.end(), std::back_inserter(files), reaches_file);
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
    if (reach_the_same(find_program(program.words[0]).value(), settings.root / name)) {
        text += format(
            "That is this project's own {}. To test yours, give its full path, as in "
            "{}=~/my-work/{}\n",
            name, setting_for(settings.puzzle), name);
    }
    return text;
}

// The solver's command as a shell takes it, for an input that is in a file.
inline std::string solver_line(const Program& program, const Call& call, const std::string& input) {
    Words words{command_line(program)};
    if (call.argument == Given::text) {
        words.push_back(format(R"sh("$(cat {})"$'\n')sh", input));
    }
    if (call.argument == Given::file) words.push_back(input);
    if (call.second_argument) words.emplace_back(answer_name);
    if (call.on_stdin == Given::text) words.push_back("<" + input);
    if (call.on_stdin == Given::file)
        words.push_back(format(R"(<<<$'{}\n{}')", input, answer_name));
    return joined(words, " ");
}

// Runs the solver in a new folder, and prints its answer.
inline std::string line_in_new_folder(const Program& program, const Call& call,
                                      const std::string& saved) {
    Words steps{R"(export CLASSPATH="${CLASSPATH:-$PWD}" PYTHONPATH="$PWD:${PYTHONPATH:-}")",
                R"(cd "$d")"};
    for (const std::string& name : call.input_files) {
        const std::string folder = fs::path(name).parent_path().string();
        if (!folder.empty()) steps.push_back("mkdir -p " + shell_quoted(folder));
        steps.push_back(format("cp {} {}", saved, shell_quoted(name)));
    }
    steps.push_back(solver_line(program, call, saved) + " >stdout");
    Words answers;
    if (!call.answer_file.empty()) answers.push_back("cat " + shell_quoted(call.answer_file));
    if (call.answers_on_stdout) answers.emplace_back("cat stdout");
    steps.push_back(joined(answers, " || "));
    return format(R"(d=$(mktemp -d)/run; mkdir "$d"; cp {} "$d"; ({}))", saved,
                  joined(steps, "; "));
}

// A line that runs the solver on a saved input, and has its answer judged. The judge does not mind
// the layout, so for that the line shows each line end and tab.
inline std::string reproduction(const Settings& settings, const Program& program, const Call& call,
                                const std::string& saved, Cause cause) {
    if (cause == Cause::layout) return line_in_new_folder(program, call, saved) + " | cat -et";
    fs::path judge = settings.root / program_for(settings.puzzle);
    if (is_inside(judge, fs::current_path())) judge = "." / below(fs::current_path(), judge);
    const std::string check = format("{} --check {}", shell_quoted(judge.string()), saved);
    return format("{} | {} -", line_in_new_folder(program, call, saved), check);
}

}  // namespace grader
