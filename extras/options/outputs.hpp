// With pictures a run has several outputs, and none may replace the input or another.
#pragma once

#include <string>
#include <system_error>
#include <vector>

#include "../../common.hpp"
#include "../draw/picture.hpp"

// Where a write to `path` lands: a symbolic link leads on, even to a file that does not exist yet.
inline fs::path follow_links(fs::path path) {
    constexpr int max_links = 40;  // As in Linux. It ends a loop of links.
    std::error_code error;
    for (int link = 0; link < max_links; ++link) {
        if (!fs::is_symlink(path, error)) break;
        const fs::path target = fs::read_symlink(path, error);
        path = target.is_absolute() ? target : path.parent_path() / target;
    }
    return path;
}

// Whether both paths lead to one file, now or once it is written. A device or a pipe is no file to
// lose. A path that cannot be looked at cannot be written either, and its write tells that error.
inline bool same_file(const fs::path& one, const fs::path& other) {
    std::error_code error;
    if (fs::exists(one, error)) {
        return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
    }
    const fs::path first = follow_links(one);
    const fs::path second = follow_links(other);
    if (first.filename() != second.filename()) return false;
    return fs::equivalent(first.parent_path() / ".", second.parent_path() / ".", error);
}

inline void require_apart(const std::string& output, const std::string& other) {
    if (output == "-" && other == "-") fail_same_file(output, other);
    const std::string first = output == "-" ? "/dev/stdout" : output;
    const std::string second = other == "-" ? "/dev/stdout" : other;
    if (same_file(path_of(first), path_of(second))) fail_same_file(first, second);
}

inline void require_distinct(const std::string& input, const std::string& answer,
                             const std::vector<Picture>& pictures) {
    protect_input(input, answer);
    Words taken{answer};
    for (const Picture& picture : pictures) {
        protect_input(input, picture.path());
        for (const std::string& other : taken) require_apart(picture.path(), other);
        taken.push_back(picture.path());
    }
}
