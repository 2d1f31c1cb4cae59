// What is particular to Canvas: short numbers, and the suffix of a file that is handed in again.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "common.hpp"
#include "grader/build/project.hpp"
#include "grader/build/upload.hpp"
#include "grader/download/entry.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

// Real files' numbers have five digits or more. Shorter ones count only if all the work in a folder
// is named so, a user has one name, no two files have one number, and no two of a user's one name.
inline std::optional<Entries> if_all_from_canvas(Entries entries) {
    std::map<std::string, std::string> names;
    Words seen;
    for (const Entry& entry : entries) {
        if (entry.system.empty() && !could_be_work(entry.path)) continue;
        if (entry.system != "Canvas" || !is_file(entry.path)) return std::nullopt;
        names.emplace(entry.id, entry.name);
        if (names[entry.id] != entry.name) return std::nullopt;
        if (entry.is_receipt) continue;
        const std::string file = entry.id + "/" + entry.file;
        if (is_among(entry.number, seen) || is_among(file, seen)) return std::nullopt;
        append(seen, {entry.number, file});
    }
    return entries;
}

// A file that is handed in again gains -1, -2 or a UUID before its extension. That may also be its
// true name, so it gets each name that the student's files spell, or else the shorter.
inline Words true_names(const fs::path& given, const std::set<std::string>& mentioned) {
    const std::optional<Match> match = search(
        given.string(), R"(-([1-9][0-9]?|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.[^.]*)?$)");
    if (!match || match->before.empty()) return {given.string()};
    const fs::path shorter = match->before + match->groups[2];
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
inline Files under_true_names(const Entries& work, const std::set<std::string>& mentioned) {
    Files files;
    for (const Entry& entry : work) {
        for (const std::string& name : true_names(entry.file, mentioned)) files[name] = entry.path;
    }
    return files;
}

// snl.cpp beside snl-1.cpp may be two versions or two files. So there is an attempt with the newest
// of each file, one for each file that this leaves out, and one with the names as they came.
inline Uploads canvas_attempts(Entries work) {
    std::sort(work.begin(), work.end(), [](const Entry& one, const Entry& other) {
        return std::stold(one.number) < std::stold(other.number);
    });
    std::set<std::string> mentioned;
    for (const Entry& entry : work) {
        if (!is_file(entry.path)) continue;
        const Words words = words_of(read_file(entry.path, mebibyte), "._-");
        mentioned.insert(words.begin(), words.end());
    }
    const Files newest = under_true_names(work, mentioned);
    Uploads attempts{{newest, "the newest files"}};
    for (const Entry& entry : work) {
        const std::string name = true_names(entry.file, mentioned).back();
        const bool is_built = could_be_work(entry.path) || is_makefile_name(name);
        if (!is_built || newest.at(name) == entry.path) continue;
        attempts.push_back({newest, "the files with " + entry.file});
        attempts.back().files[name] = entry.path;
    }
    if (attempts.size() > 1) attempts.push_back({files_as_named(work), "the files as named"});
    return attempts;
}

}  // namespace grader
