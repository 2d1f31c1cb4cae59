// Builds Java sources that have no Makefile, and finds the programs among compiled classes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <system_error>

#include "common.hpp"
#include "grader/build/class_file.hpp"
#include "grader/build/likeliness.hpp"
#include "grader/build/project.hpp"
#include "grader/build/workshop.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// A jar that came with the upload is a library, and comes after the classes.
inline std::string class_path(const Project& project, const fs::path& classes) {
    Words places{classes.string()};
    for (const fs::path& jar : project.jars) places.push_back((project.top / jar).string());
    return joined(places, ":");
}

// None unless the file is a class with a main, in the folders of its package.
inline std::optional<Program> java_program(const Project& project, const fs::path& file) {
    if (extension_of(file) != ".class" || !is_file(file)) return std::nullopt;
    const std::optional<std::string> name = main_class_in(file);
    if (!name) return std::nullopt;
    const std::size_t end = file.string().rfind("/" + *name + ".class");
    if (end == std::string::npos) return std::nullopt;
    const std::string classes = class_path(project, file.string().substr(0, end));
    const std::string dotted = replaced(*name, "/", ".");
    return Program{
        project.describe("class " + dotted), {"java", "-cp", classes, dotted}, project.top, true};
}

// Course systems and browsers rename files, and javac then says which name it wants. False if it
// wants none.
inline bool restore_names(const Project& project, const Workshop& workshop, const Outcome& outcome,
                          Paths& sources) {
    const std::string complaint = " is public, should be declared in a file named ";
    bool renamed = false;
    for (const std::string& line : lines_of(outcome.errors)) {
        if (!contains(line, complaint)) continue;
        const std::string name = name_of(line.substr(line.find(complaint) + complaint.size()));
        for (fs::path& source : sources) {
            const fs::path wanted = source.parent_path() / name;
            if (!starts_with(line, "./" + source.string() + ":")) continue;
            if (!workshop.sandbox().is_own_folder((project.top / source).parent_path())) continue;
            std::error_code name_is_taken;
            fs::create_symlink(source.filename(), project.top / wanted, name_is_taken);
            if (name_is_taken) continue;
            source = wanted;
            renamed = true;
        }
    }
    return renamed;
}

// The folders where javac looks for the classes that a source uses: its own, and each above it.
inline std::string source_path(const fs::path& source) {
    Words folders;
    for (fs::path folder = source.parent_path(); !folder.empty(); folder = folder.parent_path()) {
        folders.push_back(folder.string());
    }
    append(folders, {".", ".."});
    return joined(folders, ":");
}

inline Outcome run_javac(const Project& project, Workshop& workshop, const Paths& sources,
                         const fs::path& classes, const char* encoding) {
    Words words{"javac",     "-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                "-encoding", encoding};
    append(words, {"-d", classes.string(), "-cp", class_path(project, classes)});
    append(words, {"-sourcepath", source_path(sources[0])});
    for (const fs::path& source : sources) words.push_back("./" + source.string());
    return workshop.run(words, project.top);
}

// As UTF-8, or else with a character for each byte, which takes any file saved on Windows.
inline Outcome compile_java(const Project& project, Workshop& workshop, Paths sources,
                            const fs::path& classes) {
    Outcome outcome = run_javac(project, workshop, sources, classes, "UTF-8");
    const bool unicode = !contains(outcome.errors, "unmappable character");
    const char* const encoding = unicode ? "UTF-8" : "ISO-8859-1";
    if (!unicode) outcome = run_javac(project, workshop, sources, classes, encoding);
    if (!restore_names(project, workshop, outcome, sources)) return outcome;
    return run_javac(project, workshop, sources, classes, encoding);
}

inline Candidates build_java(const Project& project, Workshop& workshop, const Paths& sources) {
    workshop.sandbox().require("javac");
    const fs::path classes = workshop.new_folder();
    const Outcome outcome = compile_java(project, workshop, sources, classes);
    if (!outcome.succeeded()) return {Workshop::failure(outcome)};

    Paths files = own_files(classes);
    sort_by_likeliness(files, project.puzzle);
    Candidates candidates;
    for (const fs::path& file : files) {
        const std::optional<Program> program = java_program(project, classes / file);
        if (program) candidates.emplace_back(*program);
    }
    if (!candidates.empty()) return candidates;
    return {Reason{Cause::missing_program,
                   "no class has a public static void main(String[])",
                   {"The build made " + listed(names_of(files)) + "."}}};
}

}  // namespace grader
