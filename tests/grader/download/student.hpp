// A class as the gradebook sees it, whatever system it was downloaded from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/upload.hpp"
#include "grader/sandbox/mirror.hpp"
#include "lib/base/files.hpp"

namespace grader {

// A file or folder of the download, and the name that its student gave it.
struct Piece {
    fs::path source;
    fs::path name;
};

using Pieces = std::vector<Piece>;

// Files that are built together. A student gets the marks of their best attempt.
struct Attempt {
    std::string label;
    Pieces pieces;
};

struct Student {
    std::string submission;  // It names their row and their folder. No two share it.
    std::string name{};
    std::string id{};
    Words remarks{};
    std::vector<Attempt> attempts{};
};

struct Roster {
    std::optional<std::string> system;  // None if each entry is one student, with no name or id.
    std::vector<Student> students;
    Words warnings{};
};

// The student's work as make grade would take it. What has to be renamed is copied into the folder.
inline fs::path gather(const Pieces& work, const fs::path& folder) {
    if (work.size() == 1 && work[0].name == work[0].source.filename()) return work[0].source;
    for (const Piece& piece : work) {
        const fs::path copy = folder / piece.name;
        fs::create_directories(copy.parent_path());
        copy_entry(piece.source, copy);
        if (is_folder(piece.source)) copy_tree(piece.source, copy);
    }
    return work.size() == 1 ? folder / work[0].name : folder;
}

inline Uploads gather(const Student& student, const fs::path& folder) {
    Uploads uploads;
    for (const Attempt& attempt : student.attempts) {
        const fs::path own_folder = folder / std::to_string(uploads.size());
        fs::create_directory(own_folder);
        uploads.push_back({gather(attempt.pieces, own_folder), attempt.label});
    }
    return uploads;
}

}  // namespace grader
