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

struct Student {
    std::string submission;  // It names their row and their folder. No two share it.
    std::string name{};
    std::string id{};
    Words remarks{};
    Pieces work{};
};

struct Roll {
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

}  // namespace grader
