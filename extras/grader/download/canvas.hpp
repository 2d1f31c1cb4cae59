// What is particular to Canvas: the suffix of a file that is handed in again.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/project.hpp"
#include "grader/build/upload.hpp"
#include "grader/download/entry.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

// A file that is handed in again gains -1, -2 or a UUID before its extension.
inline std::string without_suffix(const std::string& given) {
    const std::optional<Match> match =
        search(given, R"(-([1-9][0-9]?|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.[^.]*)?$)");
    return !match || match->before.empty() ? given : match->before + match->groups[2];
}

// The suffix may also be part of a true name, so a file gets each name that the student's files
// spell, or else the shorter.
inline Words true_names(const fs::path& given, const std::set<std::string>& mentioned) {
    const fs::path shorter = without_suffix(given.string());
    if (shorter == given) return {given.string()};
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

inline bool is_built_from(const Entry& entry) {
    return could_be_work(entry.path) || is_makefile_name(without_suffix(entry.file));
}

// Where two files have one true name, the later in the list gets it.
inline Upload under_true_names(const Entries& work, const std::set<std::string>& mentioned) {
    Upload upload;
    for (const Entry& entry : work) {
        for (const std::string& name : true_names(entry.file, mentioned)) {
            const bool has_versions = upload.files.count(name) != 0;
            if (has_versions && is_built_from(entry)) upload.versions[name] = entry.file;
            upload.files[name] = entry.path;
        }
    }
    return upload;
}

// A program lies in such an archive, and is not built with it.
inline void label_lone_archive(Upload& upload) {
    if (upload.files.size() != 1 || upload.versions.empty()) return;
    const std::string version = upload.versions.begin()->second;
    if (!has_archive_name(version)) return;
    upload.label = version;
    upload.versions.clear();
}

// snl.cpp beside snl-1.cpp may be two versions or two files. So there is an attempt with the newest
// of each file, one for each file that this leaves out, and one with the names as they came. Two
// archives need no such last one.
inline Uploads canvas_attempts(Entries work) {
    std::sort(work.begin(), work.end(), [](const Entry& one, const Entry& other) {
        return std::stold(one.number) < std::stold(other.number);
    });
    std::set<std::string> mentioned;
    for (const Entry& entry : work) {
        if (!is_open_file(entry.path)) continue;
        const Words words = words_of(read_file(entry.path, mebibyte), "._-");
        mentioned.insert(words.begin(), words.end());
    }
    const Upload newest = under_true_names(work, mentioned);
    Uploads attempts{newest};
    Upload as_named{files_as_named(work)};
    for (const Entry& entry : work) {
        const std::string name = true_names(entry.file, mentioned).back();
        if (newest.versions.count(name) == 0) continue;
        if (!has_archive_name(name)) as_named.versions[entry.file] = entry.file;
        if (newest.files.at(name) == entry.path) continue;
        attempts.push_back(newest);
        attempts.back().files[name] = entry.path;
        attempts.back().versions[name] = entry.file;
    }
    as_named.is_repeat = true;
    if (!as_named.versions.empty()) attempts.push_back(as_named);
    for (Upload& attempt : attempts) label_lone_archive(attempt);
    return attempts;
}

}  // namespace grader
