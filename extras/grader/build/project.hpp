// What a folder holds that can be built.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/link.hpp"
#include "grader/model/cause.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

// The files that a student handed in more than once, each with the name of the version in use.
using Versions = std::map<std::string, std::string>;

// Its files are named from its top. Those nearest the top come first, and then by path.
struct Project {
    Puzzle puzzle = Puzzle::snl;
    fs::path top;
    std::string label;  // Such as the archive that it came from. Empty if the upload is just this.
    Versions versions;
    bool is_repeat = false;        // Other projects have the same files, under other names.
    std::optional<Reason> damage;  // If its archive could not all be unpacked.
    Links cut_links;               // Those that lead out of the student's work.
    WithheldLinks withheld;        // Those of them that may be work.
    Words gaps;                    // What may be work, and could not be read.
    Paths files;
    Paths readable;  // The plain files, and the links that count as one.
    Paths makefiles;
    Paths cpp;
    Paths headers;
    Paths java;
    Paths mains;  // The C++ and Java sources that may hold a main.
    Paths jars;
    Words spelled_names;

    // A name for the report, in the student's own names for their files.
    std::string describe(const std::string& name) const {
        std::string text = versions.count(name) != 0 ? versions.at(name) : name;
        Words others;
        for (const auto& [file, version] : versions) {
            if (file != name) add_once(others, version);
        }
        if (!others.empty()) text += " with " + joined(others, " and ");
        return label.empty() ? text : text + " in " + label;
    }
};

using Projects = std::vector<Project>;

// What editors and systems leave behind.
inline bool is_leftover(const fs::path& path) {
    const std::string name = name_of(path);
    return is_hidden(path) || starts_with(name, "cmake-build-") ||
           is_among(name, {"__MACOSX", "CMakeFiles", "nbproject", "node_modules", "__pycache__"});
}

// Whether it is or lies in such a thing. It is named from the top of a student's work.
inline bool is_among_leftovers(const fs::path& name) {
    return std::any_of(name.begin(), name.end(), is_leftover);
}

// The files and links that are the student's own, named from the top. A closed folder stands for
// those that it may hold.
inline Paths own_files(const fs::path& top) {
    const auto enter = [](const fs::path& path) { return !is_leftover(path) && !is_closed(path); };
    Paths files;
    for (const fs::path& path : walk(top, enter)) {
        if (is_leftover(path)) continue;
        if (is_closed(path) || !is_folder(path)) files.push_back(below(top, path));
    }
    return files;
}

inline Words names_of(const Paths& paths) {
    Words names;
    for (const fs::path& path : paths) names.push_back(path.string());
    return names;
}

inline bool is_cpp(const fs::path& file) {
    return file.extension() == ".C" ||
           is_among(extension_of(file), {".cpp", ".cc", ".cxx", ".c++"});
}

inline bool is_header(const fs::path& file) {
    return is_among(extension_of(file), {".h", ".hpp", ".hh", ".hxx", ".tpp"});
}

// Windows and macOS take it in any case.
inline bool is_makefile_name(const fs::path& path) {
    return is_among(lower_case(name_of(path)), {"makefile", "gnumakefile"});
}

// One that CMake wrote works only on its author's machine.
inline bool is_makefile(const fs::path& path) {
    return is_makefile_name(path) && !starts_with(read_file(path, 100), "# CMAKE generated file");
}

inline bool spells_a_main(const fs::path& source) {
    const std::string text = read_file(source, mebibyte);
    return search(text, R"((^|[^\w.])main\s{0,99}\()").has_value();
}

// If none spells a main, any may get one from a header, or be in a form that cannot be read.
inline Paths mains_among(const fs::path& top, const Paths& sources) {
    Paths mains;
    for (const fs::path& source : sources) {
        if (spells_a_main(top / source)) mains.push_back(source);
    }
    return mains.empty() ? sources : mains;
}

inline Project survey(const fs::path& top, Puzzle puzzle, const Sandbox& sandbox) {
    Project project;
    project.puzzle = puzzle;
    project.top = top;
    project.files = own_files(top);
    for (const fs::path& file : project.files) {
        if (!sandbox.leads_to_file(top / file)) continue;
        project.readable.push_back(file);
        const std::string extension = extension_of(file);
        if (is_makefile(top / file)) project.makefiles.push_back(file);
        if (is_cpp(file)) project.cpp.push_back(file);
        if (is_header(file)) project.headers.push_back(file);
        if (extension == ".java") project.java.push_back(file);
        if (extension == ".jar") project.jars.push_back(file);
    }
    Paths sources = project.cpp;
    append(sources, project.java);
    project.mains = mains_among(top, sources);
    return project;
}

}  // namespace grader
