// The instructor's own cases, from CASES=DIR. A bad one is refused before anyone is marked.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/cases/judge.hpp"
#include "grader/cases/puzzles.hpp"
#include "grader/cases/standard_cases.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

inline fs::path cases_folder(const Settings& settings) {
    return settings.cases.value() / "inputs" / word_for(settings.puzzle);
}

// The product reads the file first, and its message names the fault.
inline void require_solvable(const Judge& judge, const fs::path& file) {
    const Outcome outcome = judge.solve_file(file);
    const std::string name = escape(file.string());
    const std::string message = joined(lines_of(outcome.errors), " ");
    if (outcome.cap != Cap::none) {
        throw Failure(name + ": its answer is longer than a solver may write");
    }
    if (outcome.status == 1) throw Failure(name + ": there is no route");
    if (outcome.status != 0) throw Failure(format("{} is malformed: {}", name, message));
    if (outcome.output.empty()) throw Failure(name + ": there is no board");
    if (!message.empty()) std::fputs(outcome.errors.c_str(), stderr);  // A warning.
}

inline Case own_case(const Settings& settings, const Judge& judge, const fs::path& file) {
    constexpr Bytes max_argument = 131'071;  // On Linux.
    require_solvable(judge, file);
    const bool snl = settings.puzzle == Puzzle::snl;
    const std::string saved = read_file(file);
    Case task = snl ? case_of(judge, boards_in(saved)) : case_of(judge, maze_in(saved));
    task.name = name_of(file);
    task.hidden = starts_with(lower_case(task.name), "hidden");
    const bool as_text = settings.call == CallSetting::text || takes_text_or_file(settings.call);
    if (snl && as_text && task.input.size() > max_argument) {
        throw Failure(format("{}: an argument holds at most {} bytes: shorten it, or use CALL=file",
                             escape(file.string()), max_argument));
    }
    return task;
}

inline std::vector<Case> own_cases(const Settings& settings, const Judge& judge) {
    const fs::path folder = cases_folder(settings);
    if (!fs::is_directory(folder)) throw Failure("cannot find " + escape(folder.string()));
    std::vector<Case> cases;
    for (const fs::path& file : entries_of(folder)) {
        if (!is_hidden(file)) cases.push_back(own_case(settings, judge, file));
    }
    if (cases.empty()) throw Failure("there is no case in " + escape(folder.string()));
    return cases;
}

}  // namespace grader
