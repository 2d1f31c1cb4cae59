// The folder REPORTS: the grades, each student's feedback, and what a marker needs for a regrade.
#pragma once

#include <cmath>
#include <cstddef>
#include <exception>
#include <map>
#include <string>

#include "common.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/points.hpp"
#include "grader/model/settings.hpp"
#include "grader/model/verdict.hpp"
#include "grader/report/feedback.hpp"
#include "grader/report/grades_csv.hpp"
#include "grader/report/record.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

inline std::string verdict_text(const Case& task, const Attempt& attempt) {
    const Mark& mark = attempt.mark;
    Words lines{format("{}/{}: {}", mark.points, full_marks, mark.reason.headline())};
    append(lines, mark.reason.details);
    if (!task.name.empty()) lines.push_back("The case is " + task.name + ".");
    if (!attempt.verdict.parts.empty()) {
        lines.push_back(format("The run took {} ms, and at most {} MiB of memory.",
                               std::lround(1000 * attempt.spent),
                               attempt.peak_memory / mebibyte + 1));
    }
    if (attempt.verdict.parts.size() > 1) {
        lines.emplace_back("\nEach board:");
        for (const Part& part : attempt.verdict.parts) lines.push_back(part.line);
    }
    lines.emplace_back("\nThe student's answer:");
    append(lines, attempt.answer.empty() ? Words{"(nothing)"} : lines_of(attempt.answer));
    lines.emplace_back("\nA right answer:");
    return plain(joined(lines, "\n")) + "\n" + task.right_answer;
}

class Reports {
  public:
    // Marks are never written over.
    Reports(const fs::path& folder, const Settings& settings, const Exam& exam, Names names)
        : folder_(folder), exam_(exam), names_(names) {
        if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder))) {
            throw Failure(format("{} already holds something: name another REPORTS, or move it",
                                 folder.string()));
        }
        fs::create_directories(folder);
        replace_file(record_file(), record_text(settings, exam));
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
        replace_file(grades_file(), grades_csv(rows_, exam_.cases.size(), names_));
    }

  private:
    fs::path record_file() const { return folder_ / "settings.txt"; }

    void fill_folder(const fs::path& folder, const Grade& grade) const {
        fs::create_directory(folder);
        write_file((folder / "feedback.txt").string(), report_text(exam_, grade));
        for (std::size_t index = 0; index < exam_.cases.size(); ++index) {
            const Attempt& attempt = grade.attempts[index];
            if (attempt.mark.points == full_marks) continue;
            const fs::path evidence = folder / case_name(index);
            fs::create_directory(evidence);
            write_file((evidence / "input.txt").string(), attempt.input);
            write_file((evidence / "answer.txt").string(), attempt.answer);
            write_file((evidence / "verdict.txt").string(),
                       verdict_text(exam_.cases[index], attempt));
        }
    }

    fs::path folder_;
    const Exam& exam_;
    Names names_;
    std::map<std::string, Row> rows_;  // By submission.
};

}  // namespace grader
