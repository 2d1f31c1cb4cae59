// Canvas: flat files NAME_[LATE_]USER_FILEID_FILE, and NAME_[LATE_]USER_text.html or _link.html.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/project.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/download/entry.hpp"
#include "grader/download/student.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/units.hpp"

namespace grader {

inline std::optional<Entry> canvas_entry(const fs::path& path) {
    const std::optional<Match> match =
        search(name_of(path), "_(LATE_)?([1-9][0-9]*)_(([1-9][0-9]*)_|(text|link)\\.html$)");
    if (!match || !is_file(path)) return std::nullopt;
    const std::string& user = match->groups[1];
    const std::string& file_id = match->groups[3];
    return Entry{path, user, match->before, user, match->after, file_id, !match->groups[0].empty()};
}

// On Canvas a user has one name, no two files have one id, and no two of a user's have one name.
inline bool is_from_canvas(const Entries& entries) {
    std::map<std::string, std::string> names;
    std::set<std::string> file_ids;
    std::set<std::string> files;
    for (const Entry& entry : entries) {
        names.emplace(entry.owner, entry.name);
        if (names[entry.owner] != entry.name) return false;
        if (!entry.is_work()) continue;
        const std::string file = entry.owner + "/" + entry.own_name;
        if (file_ids.count(entry.order) != 0 || files.count(file) != 0) return false;
        file_ids.insert(entry.order);
        files.insert(file);
    }
    return true;
}

// A file that is handed in again gains -1 or -2 before its extension. That may also be its true
// name, so it gets each name that the student's files spell, or else the shorter.
inline Words true_names(const fs::path& given, const std::set<std::string>& mentioned) {
    const std::optional<Match> match = search(given.string(), "-[1-9][0-9]?(\\.[^.]*)?$");
    if (!match || match->before.empty()) return {given.string()};
    const fs::path shorter = match->before + match->groups[0];
    const auto is_spelled = [&](const fs::path& name) {
        return mentioned.count(name.string()) + mentioned.count(name.stem().string() + ".o") > 0;
    };
    Words names;
    if (is_spelled(given) || mentioned.count(given.stem().string()) != 0) {
        names.push_back(given.string());
    }
    if (is_spelled(shorter) || names.empty()) names.push_back(shorter.string());
    return names;
}

// snl.cpp beside snl-1.cpp may be two versions or two files. The work is then offered both ways,
// for the visible cases to pick.
inline Pieces under_true_names(Entries work) {
    std::sort(work.begin(), work.end(), [](const Entry& one, const Entry& other) {
        return std::stold(one.order) < std::stold(other.order);
    });
    std::set<std::string> mentioned;
    for (const Entry& entry : work) {
        mentioned.merge(names_mentioned(read_file(entry.path, mebibyte)));
    }
    std::map<std::string, fs::path> newest;
    bool in_doubt = false;
    for (const Entry& entry : work) {
        for (const std::string& name : true_names(entry.own_name, mentioned)) {
            const bool is_built =
                is_compiled_source(name) || has_archive_name(name) || is_makefile_name(name);
            if (is_built && newest.count(name) != 0) in_doubt = true;
            newest[name] = entry.path;
        }
    }
    Pieces pieces;
    for (const auto& [name, path] : newest) {
        pieces.push_back({path, in_doubt ? "newest/" + name : name});
    }
    if (!in_doubt) return pieces;
    for (const Entry& entry : work) pieces.push_back({entry.path, "as-named/" + entry.own_name});
    return pieces;
}

inline Student canvas_student(const Entries& entries) {
    Student student = student_of(entries);
    student.work = under_true_names(work_among(entries));
    return student;
}

inline Layout canvas() { return {"Canvas", canvas_entry, canvas_student, is_from_canvas}; }

}  // namespace grader
