// The instructor's own cases, from CASES=DIR. A bad one is refused before anyone is marked.
#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/cases/judge.hpp"
#include "grader/cases/puzzles.hpp"
#include "grader/cases/side_by_side.hpp"
#include "grader/cases/spacing.hpp"
#include "grader/cases/standard_cases.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/settings.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

inline fs::path cases_folder(const Settings& settings) {
    return settings.cases.value() / "inputs" / word_for(settings.puzzle);
}

// Hidden files and editors' backups are neither cases nor keys.
inline bool is_passed_over(const fs::path& file) {
    const std::string name = name_of(file);
    const Words backups{".bak", ".orig", ".save", ".swp"};
    return is_hidden(file) || ends_with(name, "~") || ends_with(name, "#") ||
           is_among(extension_of(file), backups);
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

// The case of that name, or else one whose name differs only in its extension.
inline const Case& case_for_key(const std::vector<Case>& cases, const fs::path& key) {
    for (const Case& task : cases) {
        if (task.name == name_of(key)) return task;
    }
    for (const Case& task : cases) {
        if (fs::path(task.name).stem() == key.stem()) return task;
    }
    throw Failure(format("{} is the key of no case", escape(key.string())));
}

// None if it would get full marks.
inline Words faults_of_key(const Settings& settings, const Judge& judge, const Case& task,
                           const std::string& key) {
    const Verdict verdict = judge.check(task.input, key);
    if (verdict.is_right()) {
        const std::string exact = exact_text(settings.puzzle, task, verdict, key);
        const std::optional<Reason> fault = layout_fault(settings.puzzle, verdict, exact, key);
        if (!fault || settings.penalty == 0) return {};
        Words lines{fault->sequel};
        append(lines, fault->details);
        return lines;
    }
    Words lines{verdict.fault()};
    append(lines, side_by_side("The key", verdict, key, task.right_answer));
    return lines;
}

// Whoever wrote a key expects a solver that prints it to get full marks.
inline void require_right_keys(const Settings& settings, const Judge& judge,
                               const std::vector<Case>& cases) {
    const fs::path folder = settings.cases.value() / "expected" / word_for(settings.puzzle);
    if (!fs::is_directory(folder)) return;
    for (const fs::path& key : entries_of(folder)) {
        if (is_passed_over(key)) continue;
        const Case& task = case_for_key(cases, key);
        const Words faults = faults_of_key(settings, judge, task, read_file(key));
        if (faults.empty()) continue;
        throw Failure(format("{} would not get full marks, so mend it or remove it: {}",
                             escape(key.string()), plain(joined(faults, "\n"))));
    }
}

inline std::vector<Case> own_cases(const Settings& settings, const Judge& judge) {
    const fs::path folder = cases_folder(settings);
    if (!fs::is_directory(folder)) throw Failure("cannot find " + escape(folder.string()));
    std::vector<Case> cases;
    for (const fs::path& file : entries_of(folder)) {
        if (!is_passed_over(file)) cases.push_back(own_case(settings, judge, file));
    }
    if (cases.empty()) throw Failure("there is no case in " + escape(folder.string()));
    require_right_keys(settings, judge, cases);
    return cases;
}

}  // namespace grader
