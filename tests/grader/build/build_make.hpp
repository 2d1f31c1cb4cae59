// Builds with a submission's own Makefile, and finds the programs among the files that it made.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <optional>
#include <set>
#include <string>
#include <system_error>

#include "common.hpp"
#include "grader/build/build_java.hpp"
#include "grader/build/likeliness.hpp"
#include "grader/build/project.hpp"
#include "grader/build/workshop.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// A Makefile may name the compiler of its author's machine. Where this one lacks it, g++ stands in.
inline void provide_compilers(const Sandbox& sandbox) {
    const std::optional<fs::path> compiler = find_program("g++");
    if (!compiler || is_folder(sandbox.stand_ins())) return;
    fs::create_directory(sandbox.stand_ins());
    chmod(sandbox.stand_ins().c_str(), 0755);
    Words names{"clang++", "g++.exe"};
    for (int version = 5; version <= 20; ++version) {
        append(names, {format("g++-{}", version), format("clang++-{}", version)});
    }
    for (const std::string& name : names) fs::create_symlink(*compiler, sandbox.stand_ins() / name);
}

class MakeBuild {
  public:
    MakeBuild(const Project& project, Workshop& workshop, const fs::path& makefile)
        : project_(project),
          workshop_(workshop),
          makefile_(makefile),
          folder_((project.top / makefile).parent_path()) {
        for (const fs::path& file : present_files()) before_.insert(file);
    }

    Candidates build() {
        workshop_.sandbox().require("make");
        provide_compilers(workshop_.sandbox());
        Outcome outcome = make({});
        const bool made_another = outcome.succeeded() && !made_programs().empty();
        if (candidates().empty() && outcome.cap == Cap::none && make({"-n", goal()}).succeeded()) {
            const Outcome named = make({goal()});
            if (outcome.succeeded() && !made_another) outcome = named;
        }
        // Its author had an earlier build there, for a step such as "rm *.o" to remove.
        if (candidates().empty() && outcome.cap == Cap::none && contains(outcome.errors, "rm: ")) {
            outcome = make({"-i"});
        }

        Candidates found = candidates();
        if (!found.empty()) return found;
        if (!project_.cpp.empty()) workshop_.sandbox().require("g++");
        Reason reason = outcome.succeeded() ? missing_program(outcome) : Workshop::failure(outcome);
        const std::optional<std::string> language = other_language(project_);
        if (language) reason.details.push_back(format("The upload is in {}.", *language));
        return {reason};
    }

  private:
    std::string goal() const { return program_for(project_.puzzle); }

    Outcome make(const Words& arguments) {
        Words words{"make"};
        const std::string name = name_of(makefile_);
        if (!is_among(name, {"Makefile", "makefile", "GNUmakefile"})) append(words, {"-f", name});
        append(words, arguments);
        return workshop_.run(words, folder_);
    }

    Paths present_files() const {
        if (!workshop_.sandbox().is_own_folder(project_.top)) return {};
        unlock_tree(project_.top);
        return own_files(project_.top);
    }

    Paths made_files() const {
        Paths files;
        for (const fs::path& file : present_files()) {
            if (before_.count(file) == 0) files.push_back(file);
        }
        sort_by_likeliness(files, project_.puzzle);
        return files;
    }

    // A link counts if it leads to a program that was made.
    bool is_made_program(const fs::path& file) const {
        std::error_code error;
        const fs::path target = fs::canonical(project_.top / file, error);
        if (error || !is_inside(target, project_.top) || !is_file(target)) return false;
        if (before_.count(below(project_.top, target)) != 0) return false;
        return access(target.c_str(), X_OK) == 0 &&
               !is_among(extension_of(file), {".so", ".dylib", ".o", ".class"});
    }

    Paths made_programs() const {
        Paths programs;
        for (const fs::path& file : made_files()) {
            if (is_made_program(file)) programs.push_back(file);
        }
        return programs;
    }

    // The snl handout fixes the program's name, and the maze handout does not.
    Candidates candidates() const {
        Candidates found;
        const bool any_name = project_.puzzle == Puzzle::maze;
        const bool on_jvm = !project_.java.empty();  // It may be a script that starts Java.
        for (const fs::path& file : made_programs()) {
            const Program program{project_.describe(file.string()),
                                  {(project_.top / file).string()},
                                  folder_,
                                  on_jvm};
            if (any_name || name_of(file) == goal()) found.emplace_back(program);
        }
        for (const fs::path& file : made_files()) {
            const std::optional<Program> program = java_program(project_, project_.top / file);
            if (any_name && program) found.emplace_back(*program);
        }
        return found;
    }

    Reason missing_program(const Outcome& outcome) const {
        const Words names = names_of(made_files());
        Reason reason{Cause::missing_program, "the build made no " + goal()};
        if (project_.puzzle == Puzzle::maze) reason.sequel += " or other program";
        reason.details.push_back(names.empty() ? "It made no file at all."
                                               : "It made " + listed(names) + ".");
        if (contains(outcome.errors, "error")) append(reason.details, first_errors(outcome));
        return reason;
    }

    const Project& project_;
    Workshop& workshop_;
    fs::path makefile_;
    fs::path folder_;
    std::set<fs::path> before_;
};

}  // namespace grader
