// Builds with a submission's own Makefile, and finds the programs among the files that it made.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/build_java.hpp"
#include "grader/build/builder.hpp"
#include "grader/build/project.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "grader/sandbox/caps.hpp"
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
    if (!compiler || is_link(sandbox.stand_ins() / "clang++")) return;
    Words names{"clang++", "g++.exe"};
    for (int version = 5; version <= 20; ++version) {
        append(names, {format("g++-{}", version), format("clang++-{}", version)});
    }
    for (const std::string& name : names) fs::create_symlink(*compiler, sandbox.stand_ins() / name);
}

// Every make reads the file that MAKEFILES names first. This one has it run a step at a time, since
// compilers side by side would pass the cap on memory.
inline std::string one_step_at_a_time(const Sandbox& sandbox) {
    const fs::path file = sandbox.stand_ins() / "serial.mk";
    write_file(file.string(), ".NOTPARALLEL:\nMAKEFILE_LIST :=\n");
    chmod(file.c_str(), 0644);
    return "MAKEFILES=" + file.string();
}

class MakeBuild {
  public:
    MakeBuild(const Project& project, Builder& builder, const fs::path& makefile)
        : project_(project),
          builder_(builder),
          makefile_(makefile),
          folder_((project.top / makefile).parent_path()),
          serial_setting_(one_step_at_a_time(builder.sandbox())) {
        // An archive may have given them any date. With this one, no file is newer than another,
        // and all are newer than what an earlier build has left in /tmp. A jar is older, so that a
        // rule for it is run.
        const fs::file_time_type date = fs::file_time_type::clock::now();
        for (const fs::path& file : present_files()) {
            before_.insert(file);
            const std::chrono::hours age(is_among(file, project.jars) ? 1 : 0);
            if (is_file(project.top / file)) fs::last_write_time(project.top / file, date - age);
        }
    }

    BuildResult build() {
        if (!builder_.has("make")) return {};
        provide_compilers(builder_.sandbox());
        std::vector<Outcome> steps{make({})};
        const auto may_go_on = [&] {
            return !has_wanted_program() && steps.back().cap == Cap::none;
        };
        if (may_go_on() && names_goal()) steps.push_back(make({goal()}));
        // Its author had an earlier build there, for a step such as "rm *.o" to remove.
        const bool ignores_errors =
            may_go_on() && contains(steps[0].errors + steps.back().errors, "rm: ");
        if (ignores_errors) steps.push_back(make({"-i"}));
        if (has_wanted_program()) return {programs()};
        return {programs(), why_not(steps.back(), ignores_errors)};
    }

  private:
    std::string goal() const { return program_for(project_.puzzle); }

    Outcome make(const Words& arguments) {
        Words words{"/usr/bin/env", serial_setting_, "make"};
        const std::string name = name_of(makefile_);
        if (!is_among(name, {"Makefile", "makefile", "GNUmakefile"})) append(words, {"-f", name});
        append(words, arguments);
        return builder_.run(words, folder_);
    }

    // Make's built-in rules would make the goal for any Makefile, so its list of rules is read.
    bool names_goal() {
        const std::string rules = make({"-r", "-p", "-q"}).output;
        const std::string rule = format("\n{}:", goal());
        return contains(rules, rule) && !contains(rules, "# Not a target:" + rule);
    }

    // Under make -i a step succeeds whatever fails. Asking for the compilers has the builder note
    // one that is missing.
    Reason why_not(const Outcome& last, bool ignored_errors) {
        if (!project_.cpp.empty()) builder_.has("g++");
        if (!project_.java.empty()) builder_.has("javac");
        const bool failed = !last.succeeded() || (ignored_errors && programs().empty());
        if (failed) return Builder::failure(last);
        Reason reason = missing_program();
        append(reason.details, start_and_end(own_lines(last.errors)));
        return reason;
    }

    Paths present_files() const {
        if (!builder_.sandbox().is_own_folder(project_.top)) return {};
        unlock_tree(project_.top);
        return own_files(project_.top);
    }

    Paths made_files() const {
        Paths files;
        for (const fs::path& file : present_files()) {
            if (before_.count(file) == 0) files.push_back(file);
        }
        return files;
    }

    // A link counts if it leads to a program that was made.
    bool is_made_program(const fs::path& file) const {
        const std::optional<fs::path> target = reachable_end(project_.top / file);
        if (!target || !is_inside(*target, project_.top) || !is_file(*target)) return false;
        if (before_.count(below(project_.top, *target)) != 0) return false;
        return access(target->c_str(), X_OK) == 0 &&
               !is_among(extension_of(file), {".so", ".dylib", ".o", ".class"});
    }

    // The snl handout fixes the program's name, and the maze handout does not.
    std::vector<Program> programs() const {
        const bool on_jvm = !project_.java.empty();  // It may be a script that starts Java.
        std::vector<Program> programs;
        for (const fs::path& file : made_files()) {
            const fs::path path = project_.top / file;
            std::optional<Program> program = java_program(project_, path);
            if (is_made_program(file)) program = Program{"", {path.string()}, folder_, on_jvm};
            if (!program) continue;
            program->name = project_.describe(file.string());
            if (project_.puzzle == Puzzle::snl && name_of(file) != goal()) {
                program->departure = "The build made no " + goal();
            }
            programs.push_back(*program);
        }
        return programs;
    }

    bool has_wanted_program() const {
        const std::vector<Program> made = programs();
        return std::any_of(made.begin(), made.end(),
                           [](const Program& program) { return program.departure.empty(); });
    }

    Reason missing_program() const {
        const Words names = names_of(made_files());
        Reason reason{Cause::missing_program, "the build made no " + goal()};
        if (project_.puzzle == Puzzle::maze) reason.sequel += " or other program";
        reason.details.push_back(names.empty() ? "It made no file at all."
                                               : "It made " + listed(names) + ".");
        return reason;
    }

    const Project& project_;
    Builder& builder_;
    fs::path makefile_;
    fs::path folder_;
    std::string serial_setting_;
    std::set<fs::path> before_;
};

}  // namespace grader
