// The settings of a make command, which arrive in the environment. docs/grader.md describes them.
#pragma once

#include "files.hpp"

namespace grader {

using Points = int;

enum class Puzzle { snl, maze };
inline std::string word_for(Puzzle puzzle) { return puzzle == Puzzle::snl ? "snl" : "maze"; }
inline std::string setting_for(Puzzle puzzle) { return puzzle == Puzzle::snl ? "SNL" : "MAZE"; }
inline std::string program_for(Puzzle puzzle) {
    return puzzle == Puzzle::snl ? "snl" : "GraphTraversal";
}

// How a solver gets its input and gives its answer.
enum class Call { text, file, from_stdin, fixed, to_stdout };
constexpr std::array<const char*, 5> call_words{"text", "file", "stdin", "fixed", "stdout"};
inline std::string word_for(Call call) { return call_words.at(static_cast<std::size_t>(call)); }

struct Settings {
    fs::path root;  // The project's folder.
    Puzzle puzzle = Puzzle::snl;
    std::string target;  // SNL or MAZE. Empty unless just one is given.
    Call call = Call::text;
    bool any_call = false;
    Points penalty = 0;
    Number timeout = 0;
    Number seed = 0;
    std::optional<fs::path> cases;
    std::optional<fs::path> reports;
};

inline std::string setting(const char* name, const std::string& fallback = "") {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

// Not every shell expands the ~ in SNL=~/folder.
inline std::optional<std::string> path_setting(const char* name) {
    const std::string value = setting(name);
    if (value.empty()) return std::nullopt;
    return starts_with(value, "~/") ? setting("HOME") + value.substr(1) : value;
}

inline Number count_setting(const char* name, Number fallback) {
    const Number value = to_number(setting(name, std::to_string(fallback))).value_or(0);
    if (value < 1 || value > 99'999'999) {
        throw Failure("ROUNDS, TIMEOUT and SEED are numbers from 1");
    }
    return value;
}

inline Points penalty_setting() {
    const std::optional<Number> penalty = to_number(setting("PENALTY", "10"));
    if (!penalty || *penalty > 100) throw Failure("PENALTY is a number from 0 to 100");
    return *penalty;
}

inline Call call_named(const std::string& word) {
    for (std::size_t index = 0; index < call_words.size(); ++index) {
        if (word == call_words[index]) return static_cast<Call>(index);
    }
    throw Failure("CALL is text, file, stdin, fixed, stdout or any");
}

inline Settings read_settings(const fs::path& root, Number usual_timeout) {
    Settings settings;
    settings.root = root;
    const std::optional<std::string> snl = path_setting("SNL");
    const std::optional<std::string> maze = path_setting("MAZE");
    settings.puzzle = snl ? Puzzle::snl : Puzzle::maze;
    if (snl && !maze) settings.target = *snl;
    if (maze && !snl) settings.target = *maze;
    const std::string call = setting("CALL", "text");
    settings.any_call = call == "any";
    if (!settings.any_call) settings.call = call_named(call);
    settings.penalty = penalty_setting();
    settings.timeout = count_setting("TIMEOUT", usual_timeout);
    settings.seed = count_setting("SEED", 1);
    settings.cases = path_setting("CASES");
    settings.reports = path_setting("REPORTS");
    return settings;
}

}  // namespace grader
