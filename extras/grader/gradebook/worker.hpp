// Marks one student in a process of their own, so that students run side by side and apart.
#pragma once

#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstddef>
#include <exception>
#include <stdexcept>
#include <string>

#include "common.hpp"
#include "grader/download/student.hpp"
#include "grader/marking/grading.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/grade.hpp"
#include "grader/model/points.hpp"
#include "grader/model/settings.hpp"
#include "grader/report/grades_csv.hpp"
#include "grader/report/reports.hpp"
#include "grader/sandbox/machine.hpp"
#include "lib/base/files.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"
#include "lib/process/launch.hpp"

namespace grader {

// A row passes from a worker to the gradebook as lines: its texts, and then any score and points.
inline std::string row_text(const Row& row) {
    Words lines{row.cause, row.better_call, row.note, row.choices, row.layout, row.links};
    if (row.score) lines.push_back(std::to_string(*row.score));
    for (const Points points : row.points) lines.push_back(std::to_string(points));
    return joined(lines, "\n") + "\n";
}

inline Row row_from(const std::string& name, const std::string& text) {
    const Words lines = lines_of(text);
    Row row{name};
    row.cause = lines.at(0);
    row.better_call = lines.at(1);
    row.note = lines.at(2);
    row.choices = lines.at(3);
    row.layout = lines.at(4);
    row.links = lines.at(5);
    if (lines.size() > 6) row.score = std::stoi(lines[6]);
    for (std::size_t next = 7; next < lines.size(); ++next)
        row.points.push_back(std::stoi(lines[next]));
    return row;
}

inline Row not_marked(const std::string& name, const std::string& why) {
    Row row{name};
    row.note = "not marked: " + escape(why);
    return row;
}

inline void require_all_read(const Student& student) {
    if (student.unread_links.empty()) return;
    throw Failure(student.unread_links[0] +
                  " is a link, and in a packed download it is not followed out of its student's "
                  "work: unpack the download and name its folder, whose entries may be links");
}

// What is the same for every student.
struct Assignment {
    const Settings& settings;
    const Cases& cases;
    Machine machine;
};

class Worker {
  public:
    Worker(const Assignment& assignment, const Reports& reports, const Student& student)
        : student_(student), id_(fork()) {
        if (id_ < 0) fail_io("start", "a worker");
        if (id_ > 0) return;
        try {
            die_with_parent(SIGTERM);
            write_file(row_file().string(), row_text(mark_student(assignment, reports)));
            _exit(0);
        } catch (const std::runtime_error& error) {
            tell("gradebook", error.what());
            _exit(2);
        } catch (const std::exception&) {
            _exit(2);
        }
    }

    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { stop(); }

    bool has_ended() {
        if (!ended_) reap(WNOHANG);
        return ended_;
    }

    void stop() {
        if (has_ended()) return;
        kill(id_, SIGTERM);
        reap(0);
    }

    // Once it has ended. The file proves nothing, since a worker that was killed may leave a part.
    bool has_row() const { return succeeded_; }
    Row row() const {
        const std::string& submission = student_.submission;
        Row row = has_row() ? row_from(submission, read_file(row_file()))
                            : not_marked(submission, "its grader was killed");
        Words notes = student_.remarks;
        if (!row.note.empty()) notes.insert(notes.begin(), row.note);
        row.note = joined(notes, "; ");
        row.name = student_.name;
        row.id = student_.id;
        return row;
    }

  private:
    fs::path row_file() const { return scratch_.path() / "row"; }

    void reap(int options) {
        int status = 0;
        const pid_t reaped = waitpid(id_, &status, options);
        ended_ = reaped != 0;
        succeeded_ = reaped == id_ && status == 0;
    }

    Row mark_student(const Assignment& assignment, const Reports& reports) const {
        try {
            require_all_read(student_);
            Machine machine = assignment.machine;
            machine.folder = scratch_.path();
            const Grade marks =
                grade(assignment.settings, assignment.cases, student_.attempts, machine);
            reports.write_folder(student_.submission, marks);
            return row_for(student_.submission, marks);
        } catch (const std::runtime_error& error) {
            return not_marked(student_.submission, error.what());
        }
    }

    const Student& student_;
    Scratch scratch_;  // The parent removes it, whatever becomes of the worker.
    pid_t id_;
    bool ended_ = false;
    bool succeeded_ = false;
};

}  // namespace grader
