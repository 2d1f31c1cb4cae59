// What make gradebook says at its start and at its end.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/download/download.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/points.hpp"
#include "grader/report/grades_csv.hpp"
#include "grader/report/reports.hpp"
#include "lib/base/text.hpp"

namespace grader {

inline std::string opening(const Roster& roster) {
    const std::string students = counted(roster.students.size(), "student");
    if (!roster.systems.empty())
        return format("A download from {}, with {}\n", joined(roster.systems, " and "), students);
    return format("No course system's layout, so each entry is a student: {}\n", students);
}

inline std::string hint_on_names(const Roster& roster) {
    const std::string place =
        roster.folder.empty() ? "the download" : escape(roster.folder.string());
    return format("if the entries of {} are not one to a student, describe their names with NAMES",
                  place);
}

inline double median(std::vector<Points> scores) {
    std::sort(scores.begin(), scores.end());
    const Points lower = scores.at((scores.size() - 1) / 2);
    const Points upper = scores.at(scores.size() / 2);
    return (lower + upper) / 2.0;
}

inline std::string label_of(const Row& row) {
    const bool adds_nothing = contains(row.submission, row.name);
    return escape(adds_nothing ? row.submission : format("{} ({})", row.submission, row.name));
}

inline std::string section(const char* title, const Words& lines) {
    if (lines.empty()) return "";
    return format("{}:\n    {}\n", title, joined(lines, "\n    "));
}

inline Words zeros_by_cause(const Reports& reports) {
    std::map<std::string, Words> zeros;
    for (const auto& entry : reports.rows()) {
        const Row& row = entry.second;
        if (row.score != 0) continue;
        std::string cause = row.cause.empty() ? "penalty" : row.cause;
        if (!row.better_call.empty()) cause += format(" (try {})", row.better_call);
        zeros[cause].push_back(label_of(row));
    }
    Words lines;
    for (const auto& [cause, names] : zeros) {
        lines.push_back(format("{}: {}", cause, joined(names, ", ")));
    }
    return lines;
}

// The median, and all that needs a person. At least one student has a score.
inline std::string summary(const Reports& reports) {
    std::vector<Points> scores;
    Words unmarked;
    Words chosen;
    Words miscalled;
    Words misprinted;
    Words mislaid;
    Words linked;
    for (const auto& entry : reports.rows()) {
        const Row& row = entry.second;
        if (row.score) scores.push_back(*row.score);
        if (!row.score) unmarked.push_back(format("{}: {}", label_of(row), row.note));
        if (!row.choices.empty()) chosen.push_back(format("{}: {}", label_of(row), row.choices));
        if (!row.layout.empty()) mislaid.push_back(format("{}: {}", label_of(row), row.layout));
        if (!row.links.empty()) linked.push_back(format("{}: {}", label_of(row), row.links));
        if (row.score.value_or(0) == 0) continue;
        if (row.cause == words_for(Cause::format_only).summary) misprinted.push_back(label_of(row));
        if (!row.better_call.empty())
            miscalled.push_back(label_of(row) + ": try " + row.better_call);
    }
    std::string text = format("Wrote {}\n", reports.grades_file().string());
    text += format("Median: {}\n", median(scores));
    const Words zeros = zeros_by_cause(reports);
    text += zeros.empty() ? "Zeros: none\n" : section("Zeros", zeros);
    text += section("Lost some marks by format only", misprinted);
    text += section("Paid the penalty for their layout", mislaid);
    text += section("Would earn more if called another way", miscalled);
    text += section("Lost marks beside a link that may be work, and was not followed", linked);
    text += section("Without a score", unmarked);
    return text + section("The grader had to choose", chosen);
}

}  // namespace grader
