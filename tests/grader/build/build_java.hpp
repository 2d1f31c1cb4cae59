// Builds Java sources that have no Makefile, and finds the programs among compiled classes.
#pragma once

#include <cstddef>
#include <string>
#include <system_error>
#include <vector>

#include "common.hpp"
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

// For javac and javap, which end long before a better compiler or collector would pay.
inline Words java_tool(const char* name) {
    return {name, "-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"};
}

// The classes that javap's listing shows a main in. From Java 25 on a main need not be public or
// static, nor take arguments. An older Java refuses such a one in words of its own.
inline Words classes_with_main(const std::string& listing) {
    Words classes;
    std::string name;
    for (const std::string& line : lines_of(listing)) {
        const Words words = words_of(replaced(line, "<", " "));
        for (std::size_t index = 1; index < words.size(); ++index) {
            if (is_among(words[index - 1], {"class", "interface"})) name = words[index];
        }
        const Words mains{" void main()", " void main(java.lang.String[])",
                          " void main(java.lang.String...)"};
        if (contains_any(line, mains)) add_once(classes, name);
    }
    return classes;
}

// One for each of the files that is a class with a main, in the folders of its package.
inline std::vector<Program> java_programs(const Project& project, Workshop& workshop,
                                          const Paths& files) {
    Words class_files;
    for (const fs::path& file : files) {
        const bool is_class = extension_of(file) == ".class" && is_file(file);
        if (is_class && contains(read_file(file), "main")) class_files.push_back(file.string());
    }
    if (class_files.empty() || !workshop.has("javap")) return {};
    Words words = java_tool("javap");
    append(words, class_files);
    const Outcome listing = workshop.run(words, project.top);
    const Words classes = classes_with_main(listing.output);
    std::vector<Program> programs;
    for (const std::string& file : class_files) {
        for (const std::string& name : classes) {
            const std::string end = format("/{}.class", replaced(name, ".", "/"));
            if (!ends_with(file, end)) continue;
            const std::string places =
                class_path(project, file.substr(0, file.size() - end.size()));
            programs.push_back({project.describe("class " + name),
                                {"java", "-cp", places, name},
                                project.top,
                                true});
        }
    }
    return programs;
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
    Words words = java_tool("javac");
    append(words, {"-encoding", encoding});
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
    if (!workshop.has("javac")) return {};
    const fs::path classes = workshop.new_folder();
    const Outcome outcome = compile_java(project, workshop, sources, classes);
    if (!outcome.succeeded()) return {Workshop::failure(outcome)};

    Paths files = own_files(classes);
    sort_by_likeliness(files, project.puzzle);
    Paths paths;
    for (const fs::path& file : files) paths.push_back(classes / file);
    const std::vector<Program> programs = java_programs(project, workshop, paths);
    if (!programs.empty()) return {programs.begin(), programs.end()};
    return {Reason{Cause::missing_program,
                   "no class has a public static void main(String[])",
                   {"The build made " + listed(names_of(files)) + "."}}};
}

}  // namespace grader
