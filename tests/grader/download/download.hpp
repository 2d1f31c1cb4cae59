// From a class's download, packed or unpacked, to its students. To add a course system, give it a
// Layout in a file of its own, and list it in layouts_for().
#pragma once

#include <sys/stat.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/builder.hpp"
#include "grader/build/project.hpp"
#include "grader/download/blackboard.hpp"
#include "grader/download/canvas.hpp"
#include "grader/download/entry.hpp"
#include "grader/download/gradescope.hpp"
#include "grader/download/moodle.hpp"
#include "grader/download/student.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/watch.hpp"

namespace grader {

inline std::vector<Layout> layouts_for(const fs::path& folder, const Paths& paths) {
    return {gradescope(folder), moodle(), blackboard(paths), canvas()};
}

inline Student lone_student(const fs::path& path) {
    return {name_of(path), "", "", {}, {{"", {{path, path.filename()}}}}};
}

inline void name_apart(std::vector<Student>& students) {
    std::set<std::string> taken;
    for (Student& student : students) {
        while (taken.count(student.submission) != 0) student.submission += "_";
        taken.insert(student.submission);
    }
}

class Download {
  public:
    // The folder for the reports may lie inside it.
    Download(const fs::path& path, fs::path reports) : reports_(std::move(reports)) {
        chmod(scratch_.path().c_str(), 0700);
        const fs::path top = fs::is_directory(path) ? path : unpack(path);
        const Paths paths = entries_in(top);
        if (paths.empty()) throw Failure("there is no submission in " + path.string());
        if (!find_layout(top)) take_each(paths);
        name_apart(roster_.students);
    }

    // Its files last as long as this value.
    const Roster& roster() const { return roster_; }

  private:
    fs::path unpack(const fs::path& archive) const {
        const Words tools = tools_for(archive);
        if (tools.empty()) throw Failure(format("{} is no folder, zip or tar", archive.string()));
        for (const std::string& tool : tools) {
            if (!find_program(tool)) {
                throw Failure(format("{} needs {}: install it", archive.string(), tool));
            }
        }
        const auto run = [](const Words& words) {
            Words in_utf8{"/usr/bin/env", "LC_ALL=C.UTF-8"};  // Or unzip garbles accents.
            append(in_utf8, words);
            return run_trusted({in_utf8});
        };
        const std::optional<Outcome> failure =
            unpack_archive(tools[0], fs::absolute(archive).string(), scratch_.path(), run);
        if (failure) {
            throw Failure(format("{} cannot be unpacked whole:\n{}", archive.string(),
                                 plain(joined(first_errors(*failure), "\n"))));
        }
        unlock_tree(scratch_.path());
        return scratch_.path();
    }

    Paths entries_in(const fs::path& folder) const {
        Paths paths;
        for (const fs::path& path : entries_of(folder)) {
            std::error_code absent;
            if (is_hidden(path) || fs::equivalent(path, reports_, absent)) continue;
            if (!is_among(name_of(path), {gradescope_metadata, "__MACOSX"})) paths.push_back(path);
        }
        return paths;
    }

    // It looks inside folders that hold nothing else.
    bool find_layout(fs::path folder) {
        while (true) {
            const Paths paths = entries_in(folder);
            for (const Layout& layout : layouts_for(folder, paths)) {
                if (take_layout(layout, paths)) return true;
            }
            if (paths.size() != 1 || !is_folder(paths[0])) return false;
            folder = paths[0];
        }
    }

    bool take_layout(const Layout& layout, const Paths& paths) {
        Entries entries;
        Paths strays;
        for (const fs::path& path : paths) {
            const std::optional<Entry> entry = layout.read(path);
            if (entry) entries.push_back(*entry);
            if (!entry) strays.push_back(path);
        }
        if (entries.empty()) return false;
        const std::map<std::string, Entries> owned = by_owner(entries);
        if (layout.is_sure && (!strays.empty() || !layout.is_sure(entries))) {
            if (owned.size() < entries.size()) warn_of_likeness(layout, strays);
            return false;
        }
        roster_.system = layout.system;
        for (const auto& student : owned)
            roster_.students.push_back(layout.student(student.second));
        for (const fs::path& stray : strays) roster_.students.push_back(lone_student(stray));
        if (!layout.missing.empty()) {
            roster_.warnings.push_back(
                format("the download lists {}, but holds no such folder", listed(layout.missing)));
        }
        return true;
    }

    void warn_of_likeness(const Layout& layout, const Paths& strays) {
        std::string warning =
            format("some names look like {}'s, but not all fit, so each file is marked alone",
                   layout.system);
        if (!strays.empty()) {
            warning +=
                format(": if it is from {}, take out {}", layout.system, listed(names_of(strays)));
        }
        roster_.warnings.push_back(warning);
    }

    void take_each(const Paths& paths) {
        for (const fs::path& path : paths) roster_.students.push_back(lone_student(path));
        if (paths.size() == 1 && (is_folder(paths[0]) || has_archive_name(paths[0]))) {
            roster_.warnings.push_back(format(
                "{} is marked as one student: if it holds the whole class, name it as the download",
                name_of(paths[0])));
        }
    }

    Scratch scratch_;
    fs::path reports_;
    Roster roster_;
};

}  // namespace grader
