// The folder REPORTS: the grades, each student's feedback, and what a marker needs for a regrade.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <exception>
#include <map>
#include <string>
#include <system_error>

#include "common.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/points.hpp"
#include "grader/model/result.hpp"
#include "grader/model/settings.hpp"
#include "grader/model/verdict.hpp"
#include "grader/report/feedback.hpp"
#include "grader/report/grades_csv.hpp"
#include "grader/report/record.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

inline std::string verdict_text(const Case& task, const Result& result) {
    const Mark& mark = result.mark;
    Words lines{format("{}/{}: {}", mark.points, full_marks, mark.reason.headline())};
    append(lines, mark.reason.details);
    if (mark.layout_fault) append(lines, lines_for(*mark.layout_fault));
    if (!task.name.empty()) lines.push_back("The case is " + task.name + ".");
    if (!result.verdict.parts.empty()) {
        lines.push_back(format("The run took {} ms, and at most {} MiB of memory.",
                               std::lround(1000 * result.spent),
                               result.peak_memory / mebibyte + 1));
    }
    if (result.verdict.parts.size() > 1) {
        lines.emplace_back("\nEach board:");
        for (const Part& part : result.verdict.parts) lines.push_back(part.line);
    }
    lines.emplace_back("\nThe student's answer:");
    append(lines, result.answer.empty() ? Words{"(nothing)"} : lines_of(result.answer));
    lines.emplace_back("\nA right answer:");
    return plain(joined(lines, "\n")) + "\n" + task.right_answer;
}

class Reports {
  public:
    // Marks are never written over.
    Reports(const fs::path& folder, const Settings& settings, const Cases& cases, Names names)
        : folder_(folder), cases_(cases), names_(names) {
        if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder))) {
            throw Failure(format("{} already holds something: name another REPORTS, or move it",
                                 folder.string()));
        }
        const std::string record = record_text(settings, cases);
        for (fs::path way = folder; !way.empty() && is_absent(way); way = way.parent_path()) {
            made_.push_back(way);
        }
        fs::create_directories(folder);
        write_file(record_file().string(), record);
    }

    Reports(const Reports&) = delete;
    Reports& operator=(const Reports&) = delete;
    // A run that marked nobody leaves nothing, so that the same command can be given again.
    ~Reports() {
        if (has_marks()) return;
        std::error_code ignored;  // What cannot go stays: the run has a worse failure to tell.
        fs::remove(grades_file(), ignored);
        fs::remove(record_file(), ignored);
        for (const fs::path& folder : made_) fs::remove(folder, ignored);
    }

    bool has_marks() const {
        return std::any_of(rows_.begin(), rows_.end(),
                           [](const auto& entry) { return entry.second.score.has_value(); });
    }

    const std::map<std::string, Row>& rows() const { return rows_; }
    fs::path grades_file() const { return folder_ / "grades.csv"; }

    // Several processes may do this at once, for different students. Half a folder is never left.
    void write_folder(const std::string& name, const Grade& grade) const {
        fs::path folder = folder_ / name;
        if (folder == grades_file() || folder == record_file()) folder += ".folder";
        try {
            fill_folder(folder, grade);
        } catch (const std::exception&) {
            remove_tree(folder);
            throw;
        }
    }

    void add(const Row& row) {
        rows_[row.submission] = row;
        write_file(grades_file().string(), grades_csv(rows_, cases_.graded.size(), names_));
    }

  private:
    fs::path record_file() const { return folder_ / "settings.txt"; }

    void fill_folder(const fs::path& folder, const Grade& grade) const {
        fs::create_directory(folder);
        write_file((folder / "feedback.txt").string(), report_text(cases_, grade));
        for (std::size_t index = 0; index < cases_.graded.size(); ++index) {
            const Result& result = grade.results[index];
            if (!grade.has_fault(index)) continue;
            const fs::path evidence = folder / case_name(index);
            fs::create_directory(evidence);
            write_file((evidence / "input.txt").string(), result.input);
            write_file((evidence / "answer.txt").string(), result.answer);
            write_file((evidence / "verdict.txt").string(),
                       verdict_text(cases_.graded[index], result));
        }
    }

    fs::path folder_;
    Paths made_;  // That folder and those on its way, if this run made them.
    const Cases& cases_;
    Names names_;
    std::map<std::string, Row> rows_;  // By submission.
};

}  // namespace grader
