// A jar that came with an upload is a library. None of its classes may stand in for a source.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>

#include "common.hpp"
#include "grader/build/project.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

// The files that its own name and its outer types compile to, such as school/Maze.class.
inline Words classes_of(const fs::path& source) {
    std::string text = read_file(source, mebibyte);
    const std::optional<Match> package = search(text, R"((^|\n)\s{0,99}package +([\w.]{1,255}))");
    const std::string folder = package ? replaced(package->groups[1], ".", "/") + "/" : "";
    Words classes{folder + source.stem().string() + ".class"};
    constexpr const char* outer_type =
        R"((^|\n)([a-z]{1,9} +){0,3}(class|interface|enum|record) +(\w{1,255}))";
    while (const std::optional<Match> type = search(text, outer_type)) {
        classes.push_back(folder + type->groups[3] + ".class");
        text = type->after;
    }
    return classes;
}

// A zip names each entry twice, after a header of 30 bytes and after one of 46. No checksum covers
// the name, so changing its last letter hides the entry.
inline void hide_entry(std::string& zip, const std::string& name) {
    for (std::size_t at = zip.find(name); at != std::string::npos; at = zip.find(name, at + 1)) {
        const bool in_entry = at >= 30 && zip.compare(at - 30, 4, "PK\3\4") == 0;
        const bool in_index = at >= 46 && zip.compare(at - 46, 4, "PK\1\2") == 0;
        if (in_entry || in_index) zip[at + name.size() - 1] = '_';
    }
}

// A jar of the system's, which a link leads to, is left alone.
inline void hide_own_classes(const Project& project, const Sandbox& sandbox) {
    if (project.jars.empty()) return;
    std::set<std::string> classes;
    for (const fs::path& source : project.java) {
        for (const std::string& name : classes_of(project.top / source)) classes.insert(name);
    }
    for (const fs::path& jar : project.jars) {
        const fs::path file = fs::canonical(project.top / jar);
        if (!sandbox.is_own_file(file)) continue;
        std::string bytes = read_file(file);
        for (const std::string& name : classes) hide_entry(bytes, name);
        write_file(file.string(), bytes);
    }
}

}  // namespace grader
