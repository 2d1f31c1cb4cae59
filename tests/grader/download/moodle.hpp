// Moodle: a folder NAME_ID_assignsubmission_file, with or without a last underscore, or flat files
// NAME_ID_assignsubmission_file_FILE. Online text has another word in place of "file".
#pragma once

#include <optional>

#include "common.hpp"
#include "grader/download/entry.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"

namespace grader {

inline std::optional<Entry> moodle_entry(const fs::path& path) {
    const std::optional<Match> match =
        search(name_of(path), "_([0-9]+)_assignsubmission_([a-z]+)(_|$)");
    if (!match) return std::nullopt;
    Entry entry{path, match->groups[0], match->before, match->groups[0]};
    if (match->groups[1] == "file") {
        entry.own_name = match->after.empty() ? name_of(path) : match->after;
    }
    return entry;
}

inline Layout moodle() { return {"Moodle", moodle_entry}; }

}  // namespace grader
