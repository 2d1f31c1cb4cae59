// A *gap* is something that may be a student's work, but that the marker cannot read. The rest is
// marked, and beside a gap only a full score stands. Each is kept as words for the marker.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "common.hpp"
#include "grader/build/link.hpp"
#include "grader/build/project.hpp"
#include "lib/base/files.hpp"

namespace grader {

// None unless the path is closed.
inline std::optional<std::string> closed_gap(const fs::path& path) {
    const std::optional<std::string> why = why_closed(path);
    if (!why) return std::nullopt;
    return *why + ". It may be work, so make it readable, or remove it";
}

// For one of a student's entries in a download. None if it can be read.
inline std::optional<std::string> entry_gap(const fs::path& entry) {
    if (is_closed(entry) || !leads_nowhere(entry)) return closed_gap(entry);
    return name_of(entry) +
           " is a link that leads nowhere: put the work in its place, or remove it";
}

// Of the paths below a student's folder. What is no part of a project does not count, and nor does
// a link that is cut, since it would not be read anyway.
inline Words gaps_among(const Paths& paths, const fs::path& folder, const Links& cut) {
    std::set<fs::path> unread;
    for (const Link& link : cut) unread.insert(link.place);
    Words gaps;
    for (const fs::path& path : paths) {
        if (unread.count(path) != 0 || is_among_leftovers(below(folder, path))) continue;
        const std::optional<std::string> gap = closed_gap(path);
        if (gap) gaps.push_back(*gap);
    }
    return gaps;
}

// For a submission that has less than the full score.
inline void require_no_gap(const Projects& projects) {
    for (const Project& project : projects) {
        if (!project.gaps.empty()) throw Failure(project.gaps[0]);
    }
}

}  // namespace grader
