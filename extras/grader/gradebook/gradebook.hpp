// make gradebook: marks each student of a download, JOBS at a time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>
#include <functional>
#include <list>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/cases/make_cases.hpp"
#include "grader/download/download.hpp"
#include "grader/download/student.hpp"
#include "grader/gradebook/summary.hpp"
#include "grader/gradebook/worker.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/settings.hpp"
#include "grader/report/grades_csv.hpp"
#include "grader/report/record.hpp"
#include "grader/report/reports.hpp"
#include "grader/sandbox/limits.hpp"
#include "grader/sandbox/prepare.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/process/cores.hpp"
#include "lib/process/family.hpp"
#include "lib/process/signals.hpp"

namespace grader {

// Students who are not confined share /tmp, and could spoil each other's runs. So could those who
// share a small container's memory.
inline std::size_t jobs_setting(const Settings& settings) {
    const bool is_safe = settings.confine && !is_container_small();
    const std::string usual = is_safe ? std::to_string(usable_cores()) : "1";
    const Number jobs = to_number(setting("JOBS", usual)).value_or(0);
    if (jobs < 1) throw Failure("JOBS is a number from 1");
    return as_size(jobs);
}

// Waits for one of the workers to end, and takes it off the list.
inline Row next_row(std::list<Worker>& workers) {
    while (true) {
        const auto ended =
            std::find_if(workers.begin(), workers.end(), std::mem_fn(&Worker::has_ended));
        throw_if_interrupted();
        if (ended != workers.end()) {
            Row row = ended->row();
            workers.erase(ended);
            return row;
        }
        nap(0.05);
    }
}

// When it is interrupted, the rows of those who have finished are still written.
inline void mark_all(const Assignment& assignment, const std::vector<Student>& students,
                     std::size_t jobs, Reports& reports) {
    const Family family;  // Ends what a killed worker leaves running.
    std::list<Worker> workers;
    std::size_t started = 0;
    try {
        for (std::size_t done = 1; done <= students.size(); ++done) {
            while (workers.size() < jobs && started < students.size()) {
                workers.emplace_back(assignment, reports, students[started]);
                ++started;
            }
            const Row row = next_row(workers);
            reports.add(row);
            const std::string result = row.score ? std::to_string(*row.score) : row.note;
            write_file("-", format("{}/{} {} {}\n", done, students.size(), escape(row.submission),
                                   result));
        }
    } catch (const std::exception&) {
        for (Worker& worker : workers) {
            worker.stop();
            if (worker.has_row()) reports.add(worker.row());
        }
        throw;
    }
}

inline void write_gradebook(Settings settings) {
    if (settings.target.empty()) {
        throw Failure("name one folder of submissions: make gradebook SNL=DIR or MAZE=DIR");
    }
    require_open(settings.target);
    if (leads_nowhere(settings.target)) throw Failure("cannot find " + settings.target);
    const fs::path folder = settings.reports.value_or("gradebook");
    const Download download(settings, folder);
    const Roster& roster = download.roster();
    const std::size_t jobs = std::min(jobs_setting(settings), roster.students.size());
    const std::string seed_note = draw_seed(settings);
    const Cases cases = make_cases(settings);
    const Assignment assignment{settings, cases, prepare_machine("gradebook", settings, jobs)};
    Reports reports(folder, settings, cases, roster.systems.empty() ? Names::absent : Names::given);
    Words warnings = roster.warnings;
    append(warnings, warnings_on_record(settings, cases));
    for (std::string& warning : warnings) warning = escape(warning);
    write_file("-", opening(roster) + seed_note);
    if (roster.systems.empty()) tell("gradebook", hint_on_names(roster).c_str());
    for (const std::string& warning : warnings) tell("gradebook: warning", warning.c_str());
    mark_all(assignment, roster.students, jobs, reports);
    if (reports.has_marks()) write_file("-", summary(reports) + section("Warnings", warnings));
    Words unmarked;
    for (const auto& [name, row] : reports.rows()) {
        if (!row.score) unmarked.push_back(escape(name));
    }
    if (!unmarked.empty()) throw Failure("could not mark " + listed(unmarked));
}

}  // namespace grader
