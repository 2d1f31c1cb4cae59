// The settings of a make command, which arrive in the environment. extras/docs/grader.md describes
// them.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <map>
#include <optional>
#include <random>
#include <string>

#include "common.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/points.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

struct Settings {
    fs::path root;  // The project's folder.
    Puzzle puzzle = Puzzle::snl;
    std::string target;  // SNL or MAZE. Empty unless just one is given.
    CallSetting call = CallSetting::handout;
    Points penalty = 0;
    Number timeout = 0;
    Number seed = 0;
    std::optional<fs::path> cases;
    std::optional<fs::path> reports;
    std::optional<fs::path> record;  // SETTINGS: the settings.txt of an earlier run.
    Words recorded;                  // The settings that came from there.
    std::string names;
    bool confine = true;

    bool is_typed(const std::string& name) const {
        return !setting(name.c_str()).empty() && !is_among(name, recorded);
    }
};

constexpr Number max_count = 99'999'999;

inline Number count_setting(const char* name, Number fallback) {
    const std::string word = setting(name, std::to_string(fallback));
    const Number value = to_number(word).value_or(0);
    if (value >= 1 && value <= max_count) return value;
    throw Failure(format("ROUNDS, TIMEOUT and SEED are numbers from 1 to {}, but {} is {}",
                         max_count, name, quote(word)));
}

inline Points penalty_setting() {
    const std::optional<Number> penalty = to_number(setting("PENALTY", "10"));
    if (!penalty || *penalty > 100) throw Failure("PENALTY is a number from 0 to 100");
    return *penalty;
}

inline bool confine_setting() {
    const std::string word = word_setting("CONFINE", "yes");
    if (word != "yes" && word != "no") throw Failure("CONFINE is yes or no");
    return word == "yes";
}

inline CallSetting call_named(const std::string& word) {
    for (std::size_t index = 0; index < call_words.size(); ++index) {
        if (word == call_words[index]) return static_cast<CallSetting>(index);
    }
    throw Failure("CALL is handout, text, file, stdin, fixed, stdout or any");
}

// Puts the file's settings into the environment, where those that were typed stay as they are. It
// returns the others.
inline Words take_recorded_settings(const fs::path& file) {
    std::map<std::string, std::string> recorded;
    for (const std::string& line : lines_of(replaced(read_file(file), "\r", ""))) {
        const std::size_t sign = line.find('=');
        if (sign != std::string::npos) recorded[line.substr(0, sign)] = line.substr(sign + 1);
    }
    const bool snl = recorded.count("SNL") != 0;
    if (recorded.count("SEED") == 0 || snl == (recorded.count("MAZE") != 0)) {
        throw Failure(format("{} is no settings.txt of a gradebook", file.string()));
    }
    if (!setting(snl ? "MAZE" : "SNL").empty()) {
        throw Failure(format("{} is for {}, and not for the other puzzle", file.string(),
                             snl ? "SNL" : "MAZE"));
    }
    Words taken;
    for (const char* const name :
         {"SNL", "MAZE", "CALL", "PENALTY", "TIMEOUT", "SEED", "CASES", "NAMES"}) {
        if (!setting(name).empty()) continue;
        setenv(name, recorded[name].c_str(), 1);
        taken.emplace_back(name);
    }
    return taken;
}

inline Settings read_settings(const fs::path& root, Number usual_timeout) {
    Settings settings;
    settings.root = root;
    settings.record = path_setting("SETTINGS");
    if (settings.record) settings.recorded = take_recorded_settings(*settings.record);
    const std::optional<std::string> snl = path_setting("SNL");
    const std::optional<std::string> maze = path_setting("MAZE");
    settings.puzzle = snl ? Puzzle::snl : Puzzle::maze;
    if (snl && !maze) settings.target = *snl;
    if (maze && !snl) settings.target = *maze;
    settings.call = call_named(word_setting("CALL", "handout"));
    settings.penalty = penalty_setting();
    settings.timeout = count_setting("TIMEOUT", usual_timeout);
    settings.seed = count_setting("SEED", 1);
    settings.cases = path_setting("CASES");
    settings.reports = path_setting("REPORTS");
    settings.names = setting("NAMES");
    settings.confine = confine_setting();
    return settings;
}

// Anyone can make the hidden cases of a seed that they know, so one is drawn unless it was given.
// It returns a line that tells the new seed, or nothing.
inline std::string draw_seed(Settings& settings) {
    if (!setting("SEED").empty()) return "";
    std::random_device source;
    settings.seed = std::uniform_int_distribution<Number>(1, max_count)(source);
    return format("For the same marks from make grade, give it SEED={}\n", settings.seed);
}

// The settings that decide a mark, bar the cases' folder, as they are typed.
inline std::string marking_settings(const Settings& settings) {
    return format("CALL={}\nPENALTY={}\nSEED={}\nTIMEOUT={}\n", word_for(settings.call),
                  settings.penalty, settings.seed, settings.timeout);
}

}  // namespace grader
