// make gradebook: marks each entry of a folder, on every core.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <exception>
#include <functional>
#include <list>
#include <map>
#include <string>
#include <system_error>
#include <vector>

#include "common.hpp"
#include "grader/cases/set_exam.hpp"
#include "grader/gradebook/worker.hpp"
#include "grader/model/call.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/points.hpp"
#include "grader/model/settings.hpp"
#include "grader/report/grades_csv.hpp"
#include "grader/report/reports.hpp"
#include "grader/sandbox/grounds.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/process/family.hpp"
#include "lib/process/signals.hpp"

namespace grader {

inline Paths submissions_in(const fs::path& folder, const fs::path& reports) {
    if (!fs::is_directory(folder)) {
        throw Failure(format("{} is no folder: unpack the download first", folder.string()));
    }
    Paths entries;
    for (const fs::path& entry : entries_of(folder)) {
        std::error_code absent;
        if (is_hidden(entry) || fs::equivalent(entry, reports, absent)) continue;
        if (!is_among(name_of(entry), {"submission_metadata.yml", "__MACOSX"})) {
            entries.push_back(entry);
        }
    }
    if (entries.empty()) throw Failure("there is no submission in " + folder.string());
    return entries;
}

inline double median(std::vector<Points> scores) {
    std::sort(scores.begin(), scores.end());
    const Points lower = scores.at((scores.size() - 1) / 2);
    const Points upper = scores.at(scores.size() / 2);
    return (lower + upper) / 2.0;
}

// The median, and what an assistant must look at.
inline std::string summary(const Reports& reports) {
    std::vector<Points> scores;
    std::map<std::string, Words> zeros;  // By cause.
    for (const auto& [name, row] : reports.rows()) {
        if (row.score) scores.push_back(*row.score);
        if (row.score != 0) continue;
        std::string cause = row.cause == Cause::none ? "penalty" : words_for(row.cause).summary;
        if (row.better_call) cause += format(" (try CALL={})", word_for(*row.better_call));
        zeros[cause].push_back(escape(name));
    }
    std::string text = format("Wrote {}\n", reports.grades_file().string());
    if (!scores.empty()) text += format("Median: {}\n", median(scores));
    text += zeros.empty() ? "Zeros: none\n" : "Zeros:\n";
    for (const auto& [cause, names] : zeros) {
        text += format("    {}: {}\n", cause, joined(names, ", "));
    }
    return text;
}

class Marking {
  public:
    Marking(const Settings& settings, const Exam& exam, Reports& reports)
        : settings_(settings), exam_(exam), reports_(reports) {}

    // When it is interrupted, the rows of those who have finished are still written.
    void mark_all(const Paths& entries) {
        const auto cores = static_cast<std::size_t>(std::max(1L, sysconf(_SC_NPROCESSORS_ONLN)));
        const Grounds grounds = grounds_for(cores);
        try {
            for (const fs::path& entry : entries) {
                wait_until_fewer_than(cores, entries.size());
                workers_.emplace_back(settings_, exam_, reports_, grounds, entry);
            }
            wait_until_fewer_than(1, entries.size());
        } catch (const std::exception&) {
            for (Worker& worker : workers_) {
                worker.stop();
                if (worker.has_row()) reports_.add(worker.row());
            }
            throw;
        }
    }

  private:
    void wait_until_fewer_than(std::size_t count, std::size_t total) {
        while (workers_.size() >= count) {
            const auto ended =
                std::find_if(workers_.begin(), workers_.end(), std::mem_fn(&Worker::has_ended));
            throw_if_interrupted();
            if (ended == workers_.end()) {
                nap(0.05);
                continue;
            }
            const Row row = ended->row();
            workers_.erase(ended);
            reports_.add(row);
            const std::string result = row.score ? std::to_string(*row.score) : row.note;
            write_file("-", format("{}/{} {} {}\n", reports_.rows().size(), total, escape(row.name),
                                   result));
        }
    }

    const Settings& settings_;
    const Exam& exam_;
    Reports& reports_;
    Family family_;  // Ends what a killed worker leaves running.
    std::list<Worker> workers_;
};

inline void write_gradebook(const Settings& settings) {
    if (settings.target.empty()) {
        throw Failure("name one folder of submissions: make gradebook SNL=DIR or MAZE=DIR");
    }
    if (!fs::exists(settings.target)) throw Failure("cannot find " + settings.target);
    const fs::path folder = settings.reports.value_or("gradebook");
    const Paths entries = submissions_in(settings.target, folder);
    const Exam exam = set_exam(settings);
    Reports reports(folder, exam);
    Marking(settings, exam, reports).mark_all(entries);
    write_file("-", summary(reports));

    Words unmarked;
    for (const auto& [name, row] : reports.rows()) {
        if (!row.score) unmarked.push_back(escape(name));
    }
    if (!unmarked.empty()) throw Failure("could not mark " + listed(unmarked));
}

}  // namespace grader
