// Finds the entries of a download, packed or unpacked. Each goes to a student, or is listed.
#pragma once

#include <sys/stat.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/builder.hpp"
#include "grader/build/gaps.hpp"
#include "grader/build/link.hpp"
#include "grader/build/links.hpp"
#include "grader/build/project.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/upload.hpp"
#include "grader/build/withheld.hpp"
#include "grader/download/entry.hpp"
#include "grader/download/gradescope.hpp"
#include "grader/download/layouts.hpp"
#include "grader/download/reading.hpp"
#include "grader/download/student.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/prepare.hpp"
#include "grader/sandbox/view.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"
#include "lib/process/watch.hpp"

namespace grader {

struct Roster {
    Words systems;  // None if each entry is one student, with no name or id.
    std::vector<Student> students;
    Words warnings;
    fs::path folder;  // The one inside a packed download that was taken for the class, if any.
};

// A folder with marks in it, and no work.
inline bool is_gradebook(const fs::path& folder) {
    if (!is_open_folder(folder)) return false;
    bool has_marks = false;
    for (const fs::path& file : own_files(folder)) {
        if (could_be_work(folder / file)) return false;
        if (is_among(name_of(file), {"grades.csv", "feedback.txt"})) has_marks = true;
    }
    return has_marks;
}

inline Paths work_among(const Entries& entries) {
    Paths work;
    for (const Entry& entry : entries) {
        if (could_be_work(entry.path) && !is_gradebook(entry.path)) work.push_back(entry.path);
    }
    return work;
}

// The links were taken out of a download that was unpacked into `top`.
inline void give_links_back(const Links& links, const fs::path& top, Student& student,
                            const View& view) {
    Paths work;
    for (const Upload& attempt : student.attempts) {
        for (const auto& file : attempt.files) work.push_back(file.second);
    }
    const SortedLinks sorted = sort_links(links, work, view);
    put_links_back(sorted);
    Words gaps;
    for (const Link& link : sorted.cut) {
        const bool is_entry = is_among(link.place, work);
        if (!is_entry) continue;
        const std::optional<std::string> gap = closed_gap(link.end);
        if (gap && !is_among_leftovers(below(top, link.place))) gaps.push_back(*gap);
        if (!gap && !leads_nowhere(link.end)) student.unread_links.push_back(name_of(link.place));
    }
    const WithheldLinks withheld = withheld_among(sorted.cut, work);
    for (Upload& attempt : student.attempts) {
        attempt.cut_links = sorted.cut;
        attempt.withheld = withheld;
        attempt.gaps = gaps;
    }
}

class Download {
  public:
    // The folder for the reports may lie inside it.
    Download(const Settings& settings, fs::path reports)
        : layouts_(layouts_with(settings.names)), reports_(std::move(reports)) {
        const bool packed = !fs::is_directory(settings.target);
        const fs::path top = packed ? unpack(settings.target) : fs::path(settings.target);
        const Links links = packed ? take_links_out(top) : Links{};
        Entries entries = find_entries(top);
        for (const Entry& entry : entries) {
            if (!entry.system.empty()) add_once(roster_.systems, entry.system);
        }
        const bool names_fit =
            is_among(typed_system, roster_.systems) || is_among(typed_system, misfits_);
        if (settings.is_typed("NAMES") && !names_fit) {
            throw Failure(format("NAMES fits no entry of {}", settings.target));
        }
        if (packed && roster_.systems.empty()) entries = inside_one_folder(entries);
        roster_.students = students_of(without_strays(entries));
        if (roster_.students.empty()) throw Failure("there is no submission in " + settings.target);
        const View view = view_without(private_places(settings));
        for (Student& student : roster_.students) give_links_back(links, top, student, view);
        if (roster_.systems.empty() && roster_.students.size() == 1) {
            warn(roster_.students[0].submission,
                 "is marked as one student: if it holds the whole class, name it as the download");
        }
    }

    // Its files last as long as this value.
    const Roster& roster() const { return roster_; }

  private:
    void warn(const std::string& name, const char* words) {
        roster_.warnings.push_back(name + " " + words);
    }

    fs::path unpack(const fs::path& archive) {
        chmod(scratch_.path().c_str(), 0700);
        if (!tool_for(archive))
            throw Failure(format("{} is no folder, zip or tar", archive.string()));
        const auto run = [](const Words& words) {
            Words in_utf8{"/usr/bin/env", "LC_ALL=C.UTF-8"};  // Or accents are garbled.
            append(in_utf8, words);
            return run_trusted({in_utf8});
        };
        const Unpacked result = unpack_archive(fs::absolute(archive), scratch_.path(), run);
        if (result.missing_tool)
            throw Failure(
                format("{} needs {}: install it", archive.string(), *result.missing_tool));
        if (result.damage) {
            throw Failure(format("{} cannot be unpacked whole:\n{}", archive.string(),
                                 plain(joined(tool_output(*result.damage), "\n"))));
        }
        std::string names;
        for (const fs::path& path : unlock_tree(scratch_.path())) names += name_of(path);
        if (names != plain(names) && tool_for(archive) == "unzip" && !find_program("bsdtar")) {
            warn(archive.string(),
                 "has names outside ASCII, which unzip may garble: install bsdtar "
                 "(libarchive-tools on Debian)");
        }
        return scratch_.path();
    }

    // Less what systems leave. A student's name may start with a dot too, but macOS leaves a file
    // that starts with "._" beside any other.
    Entries entries_in(const fs::path& folder) const {
        Entries entries;
        for (const fs::path& path : entries_of(folder)) {
            const bool is_reports = !is_closed(path) && reach_the_same(path, reports_);
            if (starts_with(name_of(path), "._") || is_reports) continue;
            if (is_among(name_of(path), {gradescope_metadata, "__MACOSX"})) continue;
            entries.push_back({path});
        }
        for (const Layout& layout : layouts_) entries = read_names(layout, entries);
        const auto is_left = [](const Entry& entry) {
            return is_hidden(entry.path) && !entry.fits();
        };
        entries.erase(std::remove_if(entries.begin(), entries.end(), is_left), entries.end());
        return entries;
    }

    // Whether the work of so many students lies somewhere below it, under names that fit.
    bool wraps(const Entry& wrapper, std::size_t students) const {
        std::set<Words> owners;
        Entries below{wrapper};
        for (std::size_t next = 0; next < below.size(); ++next) {
            const Entry entry = below[next];
            if (!entry.system.empty() && could_be_work(entry.path)) owners.insert(owner_of(entry));
            if (entry.system.empty() && is_open_folder(entry.path))
                append(below, entries_in(entry.path));
        }
        return wrapper.system.empty() && owners.size() >= students && !is_gradebook(wrapper.path);
    }

    void tell_of_misfits(const Entries& entries) {
        for (const Entry& entry : entries) {
            if (entry.misfit.empty() || is_among(entry.misfit, misfits_)) continue;
            misfits_.push_back(entry.misfit);
            roster_.warnings.push_back(
                format("names such as {} fit {}, but that would give a student several whole "
                       "uploads, so they are not read that way",
                       name_of(entry.path), entry.misfit));
        }
    }

    // A folder beside other work may be a student's, who kept a file that they had downloaded. So
    // it takes two students to show that such a folder wraps a layout.
    Entries find_entries(const fs::path& top) {
        Entries entries = entries_in(top);
        while (true) {
            tell_of_misfits(entries);
            const std::size_t students = work_among(entries).size() > 1 ? 2 : 1;
            const auto wrapper =
                std::find_if(entries.begin(), entries.end(),
                             [&](const Entry& entry) { return wraps(entry, students); });
            if (wrapper == entries.end()) return entries;
            const fs::path folder = wrapper->path;
            entries.erase(wrapper);
            append(entries, entries_in(folder));
        }
    }

    // A folder that holds a Makefile or a source itself is one student's.
    Entries inside_one_folder(const Entries& entries) {
        const Paths work = work_among(entries);
        if (work.size() != 1 || !is_folder(work[0])) return entries;
        Entries inside = entries_in(work[0]);
        const auto is_source = [](const Entry& entry) {
            return is_file(entry.path) && is_code(entry.path);
        };
        if (inside.empty() || std::any_of(inside.begin(), inside.end(), is_source)) return entries;
        tell_of_misfits(inside);
        roster_.folder = work[0].filename();
        for (const Entry& entry : entries) {
            if (entry.path != work[0]) warn(name_of(entry.path), "is no work, and is passed over");
        }
        return inside;
    }

    // With no layout, even a report may be all that a student handed in.
    Entries without_strays(const Entries& entries) {
        const bool has_layout = !roster_.systems.empty();
        Entries kept;
        for (const Entry& entry : entries) {
            const bool is_stray = has_layout && entry.system.empty();
            if (is_absent(entry.path)) {
                warn("the download lists " + name_of(entry.path) + ",", "but holds no such folder");
            } else if (entry.system.empty() && is_gradebook(entry.path)) {
                warn(name_of(entry.path), "holds the marks of an earlier run, and is passed over");
            } else if (is_stray && !could_be_work(entry.path)) {
                warn(name_of(entry.path), "is no work, and is passed over");
            } else {
                if (is_stray)
                    warn(name_of(entry.path), "fits no pattern, and gets a row of its own");
                kept.push_back(entry);
            }
        }
        return kept;
    }

    Scratch scratch_;
    Layouts layouts_;
    fs::path reports_;
    Words misfits_;  // The systems that were not believed.
    Roster roster_;
};

}  // namespace grader
