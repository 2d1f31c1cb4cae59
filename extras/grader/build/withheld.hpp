// A link out of a student's folder is not followed, so the grader cannot know whether it is work.
// One that may be is *withheld*. Beside it a zero is no score, and any other mark stands.
#pragma once

#include <optional>
#include <string>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/link.hpp"
#include "grader/build/project.hpp"
#include "grader/build/spelled_names.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"

namespace grader {

inline bool may_be_work(const Link& link) {
    if (is_closed(link.end) || is_folder(link.end)) return true;
    const fs::path& name = link.place;
    const bool is_source =
        is_makefile_name(name) || is_compiled_source(name) || has_archive_name(name);
    return is_source && is_file(link.end);
}

// Of the cut links below a student's folders, as those lie in the marker's download. What an
// upload's own archive lacks was never handed in.
inline WithheldLinks withheld_among(const Links& cut, const Paths& folders) {
    WithheldLinks withheld;
    for (const fs::path& folder : folders) {
        for (const Link& link : cut) {
            if (!is_inside(link.place, folder)) continue;
            const fs::path name = below(folder, link.place);
            if (is_among_leftovers(name) || !may_be_work(link)) continue;
            withheld.push_back({name, why_closed(link.end)});
        }
    }
    return withheld;
}

inline Words withheld_names(const Projects& projects) {
    Words names;
    for (const Project& project : projects) {
        for (const WithheldLink& link : project.withheld) add_once(names, link.name.string());
    }
    return names;
}

// For a submission that has earned nothing.
inline void require_nothing_withheld(const Projects& projects) {
    for (const Project& project : projects) {
        if (project.withheld.empty()) continue;
        const WithheldLink& link = project.withheld[0];
        const std::string closed = link.why_closed ? format(" ({})", *link.why_closed) : "";
        throw Failure(
            format("{} is a link that leads out of this student's work, and is not followed: if it "
                   "is theirs, put a copy in its place{}",
                   escape(link.name.string()), closed));
    }
}

}  // namespace grader
