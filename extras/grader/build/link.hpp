// A symbolic link in a student's work, and where it led when it was handed in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "lib/base/files.hpp"

namespace grader {

struct Link {
    fs::path place;
    fs::path text;
    fs::path end;  // If it cannot be reached, as before a build, it is where the text says.
};

using Links = std::vector<Link>;

// One that is not followed, and may be work. withheld.hpp has the rule.
struct WithheldLink {
    fs::path name;                          // From the top of its student's folder.
    std::optional<std::string> why_closed;  // If its end is.
};

using WithheldLinks = std::vector<WithheldLink>;

inline Link link_at(const fs::path& place) {
    const fs::path text = fs::read_symlink(place);
    const fs::path said = path_from(place.parent_path(), text);
    return {place, text, reachable_end(place).value_or(said)};
}

// A file or folder that the grader has copied or renamed.
struct Relocation {
    fs::path from;
    fs::path to;

    fs::path applied_to(const fs::path& path) const {
        if (path == from) return to;
        return is_inside(path, from) ? to / below(from, path) : path;
    }
};

using Relocations = std::vector<Relocation>;

// Makes it lead where it did, after those changes. A link that has been removed stays away.
inline void mend(Link link, const Relocations& relocations) {
    for (const Relocation& relocation : relocations) {
        link.place = relocation.applied_to(link.place);
        link.end = relocation.applied_to(link.end);
    }
    if (!is_link(link.place) || link_at(link.place).end == link.end) return;
    fs::remove(link.place);
    fs::create_symlink(link.end, link.place);
}

}  // namespace grader
