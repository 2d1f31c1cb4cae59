// Makes the copy of an upload build as it did for its author, and from its sources alone.
#pragma once

#include <sys/stat.h>

#include <cctype>
#include <map>
#include <string>
#include <system_error>

#include "common.hpp"
#include "grader/build/project.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

// By the first bytes of a program for Linux or macOS, or of a library.
inline bool is_binary(const fs::path& file) {
    return is_among(read_file(file, 4),
                    {"\177ELF", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE", "!<ar"});
}

// A program, or something that a compiler made on the way to one.
inline bool is_stale(const fs::path& path, Puzzle puzzle) {
    if (is_folder(path)) return false;
    if (name_of(path) == program_for(puzzle)) return true;
    if (is_among(extension_of(path), {".o", ".obj", ".d", ".gch", ".pch", ".class", ".exe"})) {
        return true;
    }
    return is_file(path) && is_binary(path);
}

inline void mend_file(const fs::path& file) {
    const std::string start = read_file(file, 3);
    if (starts_with(start, "#!")) chmod(file.c_str(), 0755);  // Archives and uploads lose run bits.
    const bool byte_order_mark = start == "\xEF\xBB\xBF";     // Which javac refuses.
    if (byte_order_mark && extension_of(file) == ".java") {
        write_file(file.string(), read_file(file).substr(3));
    }
}

inline void tidy(const fs::path& top, Puzzle puzzle) {
    for (const fs::path& path : unlock_tree(top)) {
        const bool resource_fork = !is_folder(path) && starts_with(name_of(path), "._");
        if (resource_fork || is_stale(path, puzzle)) {
            fs::remove(path);
        } else if (is_file(path)) {
            mend_file(path);
        }
    }
}

inline bool is_plain_in_name(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || contains("._-", {&letter, 1});
}

// Goes down through folders that hold nothing else. Those may be named by a course system, with
// spaces that a Makefile's $(PWD) cannot take, so they get plain names.
inline fs::path innermost(fs::path folder) {
    while (true) {
        Paths entries;
        for (const fs::path& entry : entries_of(folder)) {
            if (!is_leftover(entry)) entries.push_back(entry);
        }
        if (entries.size() != 1 || !is_folder(entries[0])) return folder;
        std::string name = name_of(entries[0]);
        for (char& letter : name) {
            if (!is_plain_in_name(letter)) letter = '_';
        }
        if (!is_absent(folder / name)) name = name_of(entries[0]);
        folder /= name;
        fs::rename(entries[0], folder);
    }
}

// On Windows and macOS, #include "Graph.h" finds graph.h. Here a link by that name does it.
inline void link_other_spellings(const Project& project) {
    Paths code = project.cpp;
    append(code, project.headers);
    std::map<std::string, Paths> by_name;
    for (const fs::path& file : code) {
        by_name[lower_case(name_of(file))].push_back(project.top / file);
    }

    Words includes;
    for (const fs::path& file : code) {
        for (const std::string& line : lines_of(read_file(project.top / file, mebibyte))) {
            if (contains(line, "#include") && contains(line, "\"")) {
                append(includes, words_of(line, "._-"));
            }
        }
    }
    for (const std::string& name : includes) {
        for (const fs::path& file : by_name[lower_case(name)]) {
            std::error_code exists_already;
            fs::create_symlink(file.filename(), file.parent_path() / name, exists_already);
        }
    }
}

}  // namespace grader
