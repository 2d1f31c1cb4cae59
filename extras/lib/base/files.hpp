// Files and folders. A submission may leave links anywhere, so no walk here follows one.
#pragma once

#include <sys/stat.h>
#include <sys/types.h>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <ios>
#include <string>
#include <system_error>
#include <vector>

#include "common.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

using Paths = std::vector<fs::path>;

inline fs::file_type type_of(const fs::path& path) {
    std::error_code ignored;
    return fs::symlink_status(path, ignored).type();
}
inline bool is_file(const fs::path& path) { return type_of(path) == fs::file_type::regular; }
inline bool is_folder(const fs::path& path) { return type_of(path) == fs::file_type::directory; }
inline bool is_absent(const fs::path& path) { return type_of(path) == fs::file_type::not_found; }
inline bool is_link(const fs::path& path) { return type_of(path) == fs::file_type::symlink; }

// These follow links. One that leads nowhere, or round in a circle, is no error.
inline fs::file_status status_at_end(const fs::path& path) {
    std::error_code ignored;
    return fs::status(path, ignored);
}
inline bool ends_at_file(const fs::path& path) { return fs::is_regular_file(status_at_end(path)); }
inline bool ends_at_folder(const fs::path& path) { return fs::is_directory(status_at_end(path)); }
inline bool leads_nowhere(const fs::path& path) { return !fs::exists(status_at_end(path)); }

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

// Everything below a folder, shallowest first. It goes into each folder for which `enter` is true.
template <typename Enter>
Paths walk(const fs::path& top, Enter enter) {
    Paths found = entries_of(top);
    for (std::size_t next = 0; next < found.size(); ++next) {
        const fs::path path = found[next];
        if (is_folder(path) && enter(path)) append(found, entries_of(path));
    }
    return found;
}

// Gives the owner of a file or folder the rights to use it.
inline void unlock(const fs::path& path) {
    struct stat facts {};
    if (lstat(path.c_str(), &facts) != 0 || S_ISLNK(facts.st_mode)) return;
    const mode_t rights = S_ISDIR(facts.st_mode) ? S_IRWXU : S_IRUSR | S_IWUSR;
    chmod(path.c_str(), (facts.st_mode & 0777) | rights);
}

// Unlocks a folder and everything below it, and returns all that is below.
inline Paths unlock_tree(const fs::path& top) {
    unlock(top);
    Paths found = walk(top, [](const fs::path& folder) {
        unlock(folder);
        return true;
    });
    for (const fs::path& path : found) unlock(path);
    return found;
}

inline void remove_tree(const fs::path& top) {
    if (is_folder(top)) unlock_tree(top);
    if (!is_absent(top)) fs::remove_all(top);
}
