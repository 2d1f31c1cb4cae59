// A link that came out of an archive is never followed out of its student's work. So all links are
// taken out before anything is read, and only those that stay within that work are put back.
#pragma once

#include "common.hpp"
#include "grader/build/link.hpp"
#include "grader/sandbox/view.hpp"
#include "lib/base/files.hpp"

namespace grader {

// The end of a closed link is only what its text says, and that may lead on through another link.
inline fs::path end_through(const Links& links, fs::path end) {
    for (const Link& link : links) {
        const Relocation step{link.place, link.end};
        end = step.applied_to(end);
    }
    return end;
}

inline Links links_among(const Paths& paths) {
    Links links;
    for (const fs::path& path : paths) {
        if (is_link(path)) links.push_back(link_at(path));
    }
    for (Link& link : links) {
        if (is_closed(link.place)) link.end = end_through(links, link.end);
    }
    return links;
}

// Each leaves a link to /dev/null, so that its name is still read. None lies on the way to `top`.
inline Links take_links_out(const fs::path& top) {
    Links links = links_among(unlock_tree(top));
    for (const Link& link : links) {
        fs::remove(link.place);
        fs::create_symlink("/dev/null", link.place);
    }
    return links;
}

struct SortedLinks {
    Links kept;
    Links cut;
};

// Of the links among one student's files and folders. One that lies inside a folder may also lead
// to what every submission can open by its name, such as a library of the system.
inline SortedLinks sort_links(const Links& links, const Paths& work, const View& view) {
    SortedLinks sorted;
    for (const Link& link : links) {
        if (!is_within(link.place, work)) continue;
        const bool is_harmless = !is_among(link.place, work) && view.shows(link.end);
        Links& kind = is_within(link.end, work) || is_harmless ? sorted.kept : sorted.cut;
        kind.push_back(link);
    }
    return sorted;
}

inline void put_links_back(const SortedLinks& links) {
    for (const Link& link : links.cut) fs::remove(link.place);
    for (const Link& link : links.kept) {
        fs::remove(link.place);
        fs::create_symlink(link.text, link.place);
    }
}

}  // namespace grader
