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

// Where two files have one true name, the later in the list gets it.
inline Pieces under_true_names(const Entries& work, const std::set<std::string>& mentioned) {
    std::map<std::string, fs::path> named;
    for (const Entry& entry : work) {
        for (const std::string& name : true_names(entry.own_name, mentioned))
            named[name] = entry.path;
    }
    Pieces pieces;
    for (const auto& [name, path] : named) pieces.push_back({path, name});
    return pieces;
}

// snl.cpp beside snl-1.cpp may be two versions or two files. So there is an attempt with the newest
// of each file, one for each file that this leaves out, and one with the names as they came.
inline std::vector<Attempt> canvas_attempts(Entries work) {
    std::sort(work.begin(), work.end(), [](const Entry& one, const Entry& other) {
        return std::stold(one.order) < std::stold(other.order);
    });
    std::set<std::string> mentioned;
    for (const Entry& entry : work) {
        const Words words = words_of(read_file(entry.path, mebibyte), "._-");
        mentioned.insert(words.begin(), words.end());
    }
    const Pieces newest = under_true_names(work, mentioned);
    std::vector<Attempt> attempts{{"", newest}};
    Pieces as_named;
    for (const Entry& entry : work) {
        as_named.push_back({entry.path, entry.own_name});
        const auto is_it = [&](const Piece& piece) { return piece.source == entry.path; };
        const fs::path name = true_names(entry.own_name, mentioned).back();
        const bool is_built =
            is_code(entry.path) || has_archive_name(name) || is_makefile_name(name);
        if (!is_built || std::any_of(newest.begin(), newest.end(), is_it)) continue;
        Entries older = work;
        older.push_back(entry);
        attempts.push_back(
            {"the files with " + entry.own_name, under_true_names(older, mentioned)});
    }
    if (attempts.size() == 1) return attempts;
    attempts[0].label = "the newest files";
    attempts.push_back({"the files as named", as_named});
    return attempts;
}

inline Student canvas_student(const Entries& entries) {
    Student student = student_of(entries);
    student.attempts = canvas_attempts(work_among(entries));
    return student;
}

inline Layout canvas() { return {"Canvas", canvas_entry, canvas_student, is_from_canvas}; }

}  // namespace grader
