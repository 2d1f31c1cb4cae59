// A submission's row in the gradebook, and the rows as a file for a spreadsheet.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/points.hpp"
#include "grader/model/result.hpp"
#include "lib/base/text.hpp"
#include "lib/base/utf8.hpp"

namespace grader {

struct Row {
    std::string submission;
    std::optional<Points> score{};  // None if the grader failed.
    std::vector<Points> points{};   // For each case.
    std::string cause{};            // The one that cost most, if any.
    std::string better_call{};
    std::string note{};
    std::string choices{};  // The part of the note that says what the grader chose.
    std::string layout{};   // The case and the fault of layout that it paid for, if any.
    std::string links{};    // Those that may be work and were not followed, if marks were lost.
    std::string name{};
    std::string id{};
};

// Whether there are columns for students' names and ids.
enum class Names { absent, given };

inline Cause main_cause(const Grade& grade) {
    std::map<Cause, Points> lost;
    for (const Result& result : grade.results) {
        lost[result.mark.reason.cause] += full_marks - result.mark.points;
    }
    Cause worst = Cause::none;
    for (const Result& result : grade.results) {
        const Cause cause = result.mark.reason.cause;
        if (lost[cause] > lost[worst]) worst = cause;
    }
    return worst;
}

inline std::string case_name(std::size_t index) { return format("case-{}", index + 1); }

inline Row row_for(const std::string& name, const Grade& grade) {
    Row row{name, grade.score()};
    for (const Result& result : grade.results) row.points.push_back(result.mark.points);
    Words notes;
    if (grade.points() < grade.most_points()) {
        row.cause = words_for(main_cause(grade)).summary;
        notes.push_back(row.cause);
    }
    for (const Result& result : grade.results) {
        const std::string& limits = result.mark.reason.limits;
        if (!limits.empty()) add_once(notes, "it had " + limits);
    }
    const auto has_remark = [](const Result& result) { return !result.mark.remark.empty(); };
    if (std::any_of(grade.results.begin(), grade.results.end(), has_remark))
        notes.emplace_back("not byte for byte");
    Words departures;
    if (grade.other_call) departures.push_back("for CALL=" + word_for(*grade.other_call));
    if (grade.layout_case) {
        const std::string& fault = grade.results[*grade.layout_case].mark.layout_fault->sequel;
        departures.push_back(format("for layout ({})", fault));
        if (grade.penalty > 0) row.layout = format("{} ({})", fault, case_name(*grade.layout_case));
    }
    if (!departures.empty()) {
        notes.push_back(format("penalty of {} {}", grade.penalty, joined(departures, " and ")));
    }
    if (grade.better_call) {
        row.better_call = "CALL=" + word_for(*grade.better_call);
        notes.push_back(row.better_call + " would do better");
    }
    row.choices = escape(joined(grade.choices, "; "));
    if (!row.choices.empty()) notes.push_back(row.choices);
    row.links = escape(joined(grade.withheld_links, ", "));
    if (!row.links.empty()) notes.push_back("link not followed: " + row.links);
    row.note = joined(notes, "; ");
    return row;
}

// An apostrophe keeps a spreadsheet from taking the text for a formula.
inline std::string csv_field(std::string text) {
    if (!is_utf8(text)) text = escape(text, '~');
    if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, "'");
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
    return "\"" + replaced(text, "\"", "\"\"") + "\"";
}

// Without the byte order mark, Excel does not read accents as UTF-8.
inline std::string grades_csv(const std::map<std::string, Row>& rows, std::size_t cases,
                              Names names) {
    Words header{"submission", "score"};
    for (std::size_t index = 0; index < cases; ++index) header.push_back(case_name(index));
    const std::size_t note_column = header.size();
    header.emplace_back("note");
    if (names == Names::given) append(header, {"name", "id"});
    std::string text = format("{}{}\n", utf8_mark, joined(header, ","));
    for (const auto& [name, row] : rows) {
        Words fields{csv_field(name), row.score ? std::to_string(*row.score) : ""};
        for (const Points points : row.points) fields.push_back(std::to_string(points));
        fields.resize(note_column);
        fields.push_back(csv_field(row.note));
        if (names == Names::given) append(fields, {csv_field(row.name), csv_field(row.id)});
        text += joined(fields, ",") + "\n";
    }
    return text;
}

}  // namespace grader
