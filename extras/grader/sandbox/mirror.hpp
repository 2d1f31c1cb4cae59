// Makes one folder the same as another, and copies only what differs.
#pragma once

#include "lib/base/files.hpp"

namespace grader {

// Two files of one size, date and mode count as the same, as they do for rsync.
inline bool are_alike(const fs::path& one, const fs::path& other) {
    if (type_of(one) != type_of(other)) return false;
    if (is_link(one)) return fs::read_symlink(one) == fs::read_symlink(other);
    if (!is_file(one)) return is_folder(one);
    return fs::file_size(one) == fs::file_size(other) &&
           fs::last_write_time(one) == fs::last_write_time(other) &&
           fs::status(one).permissions() == fs::status(other).permissions();
}

// A folder is made empty, and a link as a link. Pipes and devices are left out.
inline void copy_entry(const fs::path& from, const fs::path& to) {
    if (is_folder(from)) fs::create_directory(to);
    if (is_link(from)) fs::copy_symlink(from, to);
    if (!is_file(from)) return;
    fs::copy_file(from, to);
    fs::last_write_time(to, fs::last_write_time(from));
}

// Returns what it had to make.
inline Paths mirror(const fs::path& original, const fs::path& copy) {
    const Paths wanted = unlock_tree(original);
    for (const fs::path& path : unlock_tree(copy)) {
        if (!are_alike(path, original / below(copy, path))) remove_tree(path);
    }
    Paths made;
    for (const fs::path& path : wanted) {
        const fs::path twin = copy / below(original, path);
        if (!is_absent(twin)) continue;
        copy_entry(path, twin);
        if (!is_absent(twin)) made.push_back(twin);
    }
    return made;
}

}  // namespace grader
