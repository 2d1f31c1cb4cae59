// A link that came out of an archive is never followed out of its student's work. So all links are
// taken out before anything is read, and only those that stay within that work are put back.
#pragma once

#include <system_error>
#include <vector>

#include "common.hpp"
#include "grader/sandbox/view.hpp"
#include "lib/base/files.hpp"

namespace grader {

struct Link {
    fs::path place;
    fs::path text;
    fs::path end;  // Where it leads. If nothing is there, as before a build, where its text says.
};

using Links = std::vector<Link>;

// Each leaves a link to /dev/null, so that its name is still read. None lies on the way to `top`.
inline Links take_links_out(const fs::path& top) {
    Links links;
    for (const fs::path& place : unlock_tree(top)) {
        if (!is_link(place)) continue;
        const fs::path text = fs::read_symlink(place);
        std::error_code absent;
        const fs::path end = fs::canonical(place, absent);
        links.push_back({place, text, absent ? path_from(place.parent_path(), text) : end});
    }
    for (const Link& link : links) {
        fs::remove(link.place);
        fs::create_symlink("/dev/null", link.place);
    }
    return links;
}

// For the links among one student's files and folders. It returns the names of those that are gone.
//
// The grader follows no link that lies inside a folder. So such a link may also lead to what every
// submission can open by its name, such as a library of the system.
inline Words put_links_back(const Links& links, const Paths& work, const View& view) {
    Words cut;
    for (const Link& link : links) {
        if (!is_within(link.place, work)) continue;
        fs::remove(link.place);
        const bool is_harmless = !is_among(link.place, work) && view.shows(link.end);
        if (is_within(link.end, work) || is_harmless) {
            fs::create_symlink(link.text, link.place);
        } else {
            cut.push_back(name_of(link.place));
        }
    }
    return cut;
}

}  // namespace grader
