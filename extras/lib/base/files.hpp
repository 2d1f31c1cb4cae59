// Files and folders. A submission may leave links anywhere, so no walk here follows one.
#pragma once

#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

#include <algorithm>
#include <cassert>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <ios>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "common.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

using Paths = std::vector<fs::path>;

// Only these errors mean that nothing is there. After any other, something may be.
inline bool is_absence(const std::error_code& error) {
    return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory ||
           error == std::errc::too_many_symbolic_link_levels;
}

inline std::string cannot_open(const fs::path& path, const std::error_code& error) {
    return format("{}: cannot open: {}", escape(path.string()), error.message());
}

// From what a look at the path gave. It throws on any error but an absence.
inline fs::file_type type_in(const fs::file_status& status, const std::error_code& error,
                             const fs::path& path) {
    if (is_absence(error)) return fs::file_type::not_found;
    if (error) throw Failure(cannot_open(path, error));
    return status.type();
}

inline fs::file_type type_of(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    return type_in(status, error, path);
}
inline bool is_file(const fs::path& path) { return type_of(path) == fs::file_type::regular; }
inline bool is_folder(const fs::path& path) { return type_of(path) == fs::file_type::directory; }
inline bool is_absent(const fs::path& path) { return type_of(path) == fs::file_type::not_found; }
inline bool is_link(const fs::path& path) { return type_of(path) == fs::file_type::symlink; }

// These follow links. One that leads nowhere, or round in a circle, is no error.
inline fs::file_type type_at_end(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    return type_in(status, error, path);
}
inline bool ends_at_file(const fs::path& path) {
    return type_at_end(path) == fs::file_type::regular;
}
inline bool ends_at_folder(const fs::path& path) {
    return type_at_end(path) == fs::file_type::directory;
}
inline bool leads_nowhere(const fs::path& path) {
    return type_at_end(path) == fs::file_type::not_found;
}

// A path is *closed* if it may lead to something, but this user cannot read that file, or cannot
// both list and enter that folder. This gives the path and the system's words, or none.
inline std::optional<std::string> why_closed(const fs::path& path) {
    std::error_code error;
    const int rights = fs::is_directory(path, error) ? R_OK | X_OK : R_OK;
    if (!error && access(path.c_str(), rights) != 0) error.assign(errno, std::generic_category());
    if (!error || is_absence(error)) return std::nullopt;
    return cannot_open(path, error);
}
inline bool is_closed(const fs::path& path) { return why_closed(path).has_value(); }
// A link counts as its file, but not as its folder.
inline bool is_open_file(const fs::path& path) { return !is_closed(path) && ends_at_file(path); }
inline bool is_open_folder(const fs::path& path) { return !is_closed(path) && is_folder(path); }

inline void require_open(const fs::path& path) {
    const std::optional<std::string> why = why_closed(path);
    if (why) throw Failure(*why);
}

// Where a path leads, with no link on the way. It is for asking what a program of this user's could
// reach, so a way that is barred or too long gives none, as an absence does.
//
// The system is asked first. By itself, canonical() finds a way through "closed/..", and libraries
// differ on what it makes of an empty path.
inline std::optional<fs::path> reachable_end(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::exists(status)) {
        const fs::path end = fs::canonical(path, error);
        if (!error) return end;
    }
    const bool is_barred =
        error == std::errc::permission_denied || error == std::errc::filename_too_long;
    if (is_barred || is_absence(error)) return std::nullopt;
    throw Failure(cannot_open(path, error));
}

inline bool reaches_file(const fs::path& path) { return reachable_end(path) && ends_at_file(path); }
inline bool reaches_folder(const fs::path& path) {
    return reachable_end(path) && ends_at_folder(path);
}

inline bool reach_the_same(const fs::path& one, const fs::path& other) {
    return reachable_end(one) && reachable_end(other) && fs::equivalent(one, other);
}

inline std::string name_of(const fs::path& path) { return path.filename().string(); }
inline std::string extension_of(const fs::path& path) {
    return lower_case(path.extension().string());
}
inline bool is_hidden(const fs::path& path) { return starts_with(name_of(path), "."); }

inline bool is_inside(const fs::path& path, const fs::path& folder) {
    return starts_with(path.string(), folder.string() + "/");
}

// Whether a path is one of the folders, or lies inside one.
inline bool is_within(const fs::path& path, const Paths& folders) {
    return std::any_of(folders.begin(), folders.end(), [&](const fs::path& folder) {
        return path == folder || is_inside(path, folder);
    });
}

// Where a name such as "../input.txt" leads from a folder, if no link is on the way.
inline fs::path path_from(const fs::path& folder, const fs::path& name) {
    fs::path path = name.is_absolute() ? fs::path() : folder;
    for (const fs::path& step : name) {
        if (step == "..") {
            path = path.parent_path();
        } else if (step != ".") {
            path /= step;
        }
    }
    return path;
}

// The part of a path below a folder.
inline fs::path below(const fs::path& folder, const fs::path& path) {
    assert(is_inside(path, folder));
    return path.string().substr(folder.string().size() + 1);
}

// At most the first `most` bytes.
inline std::string read_file(const fs::path& path, Bytes most = SIZE_MAX) {
    std::ifstream file(path.string(), std::ios::binary);
    if (!file) fail_io("open", escape(path.string()));
    std::string text(std::min<Bytes>(most, fs::file_size(path)), '\0');
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    if (!file) fail_io("read", escape(path.string()));
    return text;
}

// In name order.
inline Paths entries_of(const fs::path& folder) {
    Paths entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        entries.push_back(entry.path());
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

// Everything below a folder, shallowest first. It asks `enter` of each entry before it looks at
// that entry, and goes into the folders for which that is true.
template <typename Enter>
Paths walk(const fs::path& top, Enter enter) {
    Paths found = entries_of(top);
    for (std::size_t next = 0; next < found.size(); ++next) {
        const fs::path path = found[next];
        if (enter(path) && is_folder(path)) append(found, entries_of(path));
    }
    return found;
}

// Gives the owner of a file or folder the rights to use it. If it cannot, the next use of that path
// meets the error. False for a link, and for what it cannot look at.
inline bool unlock(const fs::path& path) {
    struct stat facts {};
    if (lstat(path.c_str(), &facts) != 0 || S_ISLNK(facts.st_mode)) return false;
    const mode_t rights = S_ISDIR(facts.st_mode) ? S_IRWXU : S_IRUSR | S_IWUSR;
    chmod(path.c_str(), (facts.st_mode & 0777) | rights);
    return true;
}

// Unlocks a folder and everything below it, and returns all that is below.
inline Paths unlock_tree(const fs::path& top) {
    unlock(top);
    return walk(top, unlock);
}

inline void remove_tree(const fs::path& top) {
    if (is_folder(top)) unlock_tree(top);
    if (!is_absent(top)) fs::remove_all(top);
}
