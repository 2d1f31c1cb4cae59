// Makes the copy of an upload build as it did for its author, and from its sources alone.
#pragma once

#include <sys/stat.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/build/link.hpp"
#include "grader/build/project.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/base/utf8.hpp"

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
    if (start == utf8_mark && extension_of(file) == ".java") {  // javac refuses it.
        write_file(file.string(), read_file(file).substr(3));
    }
}

inline bool is_plain_in_name(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || contains("._-", {&letter, 1});
}

// Gives it a name of plain signs that nothing else has.
inline Relocation rename_plainly(const fs::path& path) {
    std::string name = name_of(path);
    for (char& letter : name) {
        if (!is_plain_in_name(letter)) letter = '_';
    }
    if (name == name_of(path)) return {path, path};
    while (!is_absent(path.parent_path() / name)) name.insert(0, "_");
    fs::rename(path, path.parent_path() / name);
    return {path, path.parent_path() / name};
}

// The deepest come first, so that a new name changes no path that is still to come.
inline Relocations tidy(const fs::path& top, Puzzle puzzle) {
    Paths paths = unlock_tree(top);
    std::reverse(paths.begin(), paths.end());
    Relocations renamed;
    for (const fs::path& path : paths) {
        const bool resource_fork = !is_folder(path) && starts_with(name_of(path), "._");
        if (resource_fork || is_stale(path, puzzle)) {
            fs::remove(path);
            continue;
        }
        if (is_file(path)) mend_file(path);
        if (!is_utf8(name_of(path)))
            renamed.push_back(rename_plainly(path));  // Java cannot open such a name.
    }
    return renamed;
}

// Goes down through folders that hold nothing else. Those may be named by a course system, with
// spaces that a Makefile's $(PWD) cannot take, so they get plain names. The innermost comes last.
inline Relocations unwrap(const fs::path& top) {
    Relocations wrappers{{top, top}};
    while (true) {
        Paths entries;
        for (const fs::path& entry : entries_of(wrappers.back().to)) {
            if (!is_leftover(entry)) entries.push_back(entry);
        }
        if (entries.size() != 1 || !is_folder(entries[0])) return wrappers;
        wrappers.push_back(rename_plainly(entries[0]));
    }
}

// What stands between the quotes of each #include.
inline Paths included_by(const fs::path& file) {
    Paths included;
    for (const std::string& line : lines_of(read_file(file, mebibyte))) {
        if (!contains(line, "include")) continue;
        const std::optional<Match> match =
            search(line, R"re(^[^\w/]{0,99}#\s{0,99}include\s{0,99}"([^"]{1,255})")re");
        if (match) included.emplace_back(replaced(match->groups[0], "\\", "/"));
    }
    return included;
}

// On Windows and macOS, #include "Graph.h" finds graph.h. Here a link by that name does it. A link
// to a source would be compiled by "g++ *.cpp", so it is made only just where the #include leads.
inline void link_other_spellings(const Project& project) {
    Paths code = project.cpp;
    append(code, project.headers);
    std::map<std::string, Paths> by_name;
    for (const fs::path& file : code) {
        by_name[lower_case(name_of(file))].push_back(project.top / file);
    }
    for (const fs::path& includer : code) {
        for (const fs::path& included : included_by(project.top / includer)) {
            const fs::path leads_to = (project.top / includer).parent_path() / included;
            for (const fs::path& file : by_name[lower_case(name_of(included))]) {
                const bool is_there = reach_the_same(file.parent_path(), leads_to.parent_path());
                if (!is_header(file) && !is_there) continue;
                const fs::path link = file.parent_path() / name_of(included);
                if (is_absent(link)) fs::create_symlink(file.filename(), link);
            }
        }
    }
}

}  // namespace grader
