// What a confined submission sees of the machine's files, and may only read.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "common.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"

namespace grader {

// Each of the three lies over the one before.
struct View {
    Paths system;
    Paths closed;      // The marker's own places, which may lie inside the system's folders.
    Paths toolchains;  // Those that are installed in the marker's places, or anywhere else.

    bool shows(const fs::path& path) const {
        return is_within(path, toolchains) || (is_within(path, system) && !is_within(path, closed));
    }
};

// Under root, a submission runs as another user.
inline bool is_in_reach(const fs::path& path) {
    return geteuid() != 0 || is_open_to_all(path.parent_path());
}

// Those that lie inside no other.
inline Paths outermost(const std::set<fs::path>& paths) {
    Paths outer;
    for (const fs::path& path : paths) {
        if (!is_within(path, outer)) outer.push_back(path);
    }
    return outer;
}

inline Paths system_folders() {
    Paths folders;
    for (const char* const folder :
         {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/sys"}) {
        if (fs::exists(folder)) folders.emplace_back(folder);
    }
    return folders;
}

// CMake cannot run without its modules. The rest of "share" stays closed, since in ~/.local it
// holds the marker's own data. A link could lead to anything, and bubblewrap fails on what is out
// of reach.
inline Paths cmake_folders_in(const fs::path& share) {
    Paths folders;
    if (!is_open_folder(share)) return folders;
    for (const fs::path& entry : entries_of(share)) {
        if (!starts_with(name_of(entry), "cmake")) continue;
        if (is_open_folder(entry) && is_in_reach(entry)) folders.push_back(entry);
    }
    return folders;
}

// A program's folder, and the parts of an installation beside it. All that lies beside it would be
// too much: for ~/bin, that is the marker's home.
inline Paths installation_of(const fs::path& program) {
    const fs::path folder = program.parent_path();
    Paths folders{folder};
    if (name_of(folder) != "bin") return folders;
    const Words parts{"lib", "lib64", "libexec", "include", "conf", "jre", "Cellar", "opt"};
    const fs::directory_options if_allowed = fs::directory_options::skip_permission_denied;
    for (const fs::path& beside : fs::directory_iterator(folder.parent_path(), if_allowed)) {
        const std::string name = name_of(beside);
        const bool is_part = is_among(name, parts) || ends_with(name, "-linux-gnu");
        if (is_part && fs::is_directory(beside)) folders.push_back(beside);
    }
    append(folders, cmake_folders_in(folder.parent_path() / "share"));
    return folders;
}

// Where PATH finds the tools that unpack, build and run, and where their links lead.
inline Paths tool_programs() {
    Paths programs;
    for (const char* const tool :
         {"g++", "gcc", "clang++", "make", "cmake", "javac", "java", "bsdtar", "unzip", "tar"}) {
        const std::optional<fs::path> found = find_program(tool);
        if (found) append(programs, {*found, fs::canonical(*found)});
    }
    return programs;
}

inline bool holds_any(const fs::path& folder, const Paths& places) {
    const fs::path real = fs::canonical(folder);
    return std::any_of(places.begin(), places.end(),
                       [&](const fs::path& place) { return is_within(place, {real}); });
}

// Those that can be reached, without links on their way.
inline Paths real_paths(const Paths& paths) {
    Paths real;
    for (const fs::path& path : paths) {
        const std::optional<fs::path> place = reachable_end(path);
        if (place) real.push_back(*place);
    }
    return real;
}

// The places that would be seen through the system's folders.
inline Paths places_to_close(const Paths& places, const Paths& system) {
    std::set<fs::path> closed;
    for (const fs::path& place : places) {
        if (is_within(place.parent_path(), system) && is_in_reach(place)) closed.insert(place);
    }
    return outermost(closed);
}

// Those that the view lacks so far. None may hold a private place.
inline Paths toolchains_to_open(const Paths& places, const View& view) {
    std::set<fs::path> toolchains;
    for (const fs::path& program : tool_programs()) {
        if (view.shows(program) || !is_in_reach(program)) continue;
        for (const fs::path& folder : installation_of(program)) {
            if (!holds_any(folder, places)) toolchains.insert(folder);
        }
    }
    // A compiler's programs may need these, as with a cluster's modules.
    for (const fs::path& folder : reachable_folders(folders_in("LD_LIBRARY_PATH"))) {
        if (!folder.is_absolute() || view.shows(folder) || !is_in_reach(folder)) continue;
        if (!holds_any(folder, places)) toolchains.insert(folder);
    }
    return outermost(toolchains);
}

inline View view_without(const Paths& private_places) {
    const Paths places = real_paths(private_places);
    View view;
    view.system = system_folders();
    view.closed = places_to_close(places, view.system);
    view.toolchains = toolchains_to_open(places, view);
    return view;
}

}  // namespace grader
