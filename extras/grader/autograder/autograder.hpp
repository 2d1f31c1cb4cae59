// make autograder: the zips for Gradescope, with the grader's sources, the settings and any cases
// of one's own.
#pragma once

#include <sys/stat.h>

#include <map>
#include <string>

#include "common.hpp"
#include "grader/cases/make_cases.hpp"
#include "grader/cases/own_cases.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/settings.hpp"
#include "grader/report/record.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/watch.hpp"

namespace grader {

// run_autograder and setup.sh read these.
inline std::string settings_text(const Settings& settings) {
    return format("PUZZLE={}\nPROGRAM={}\n{}", setting_for(settings.puzzle),
                  program_for(settings.puzzle), marking_settings(settings));
}

// Named from the project's top.
inline Paths sources_for(const Settings& settings) {
    Paths sources{"Makefile", "snl.cpp", "graph_traversal.cpp", "common.hpp", "extras/extras.mk"};
    sources.push_back(fs::path("inputs") / word_for(settings.puzzle) / "handout.txt");
    const auto holds_source = [](const fs::path& folder) { return name_of(folder) != "tests"; };
    for (const char* const part : {"tests/reference", "tests/generate", "extras/options",
                                   "extras/check", "extras/draw", "extras/lib", "extras/grader"}) {
        for (const fs::path& file : walk(settings.root / part, holds_source)) {
            if (is_among(extension_of(file), {".cpp", ".hpp"})) {
                sources.push_back(below(settings.root, file));
            }
        }
    }
    return sources;
}

inline void put(const fs::path& file, const std::string& text) {
    fs::create_directories(file.parent_path());
    write_file(file.string(), text);
}

// The zip's bytes.
inline std::string pack(const Settings& settings) {
    const Scratch scratch;
    const fs::path top = scratch.path() / "source";
    put(top / "settings", settings_text(settings));
    chmod(scratch.path().c_str(), 0700);
    for (const fs::path& source : sources_for(settings)) {
        put(top / source, read_file(settings.root / source));
    }
    for (const char* const script : {"setup.sh", "run_autograder"}) {
        put(top / script, read_file(settings.root / "extras/grader/autograder" / script));
        chmod((top / script).c_str(), 0755);
    }
    if (settings.cases) {
        const fs::path folder = top / "cases/inputs" / word_for(settings.puzzle);
        for (const Case& task : make_cases(settings).graded) put(folder / task.name, task.input);
    }
    const Outcome outcome = run_trusted({{"zip", "-qrD", "../packed.zip", "."}, top});
    if (!outcome.succeeded()) {
        throw Failure("zip failed: " + joined(lines_of(outcome.errors + outcome.output), " "));
    }
    return read_file(scratch.path() / "packed.zip");
}

inline bool has_cases(const Settings& settings) {
    return !settings.cases || fs::exists(cases_folder(settings));
}

// The record is of one puzzle, which the settings name.
inline void warn_of_record(const Settings& settings) {
    if (!settings.record) return;
    const Cases cases = has_cases(settings) ? make_cases(settings) : Cases{};
    for (const std::string& warning : warnings_on_record(settings, cases)) {
        tell("autograder", warning.c_str());
    }
}

// With CASES, a zip is written only for a puzzle that has cases. A refusal leaves both zips as they
// were.
inline void write_autograders(Settings settings) {
    constexpr Number max_timeout = 25;  // Ten such runs on half a core take 500 s.
    if (settings.timeout > max_timeout) throw Failure(format("TIMEOUT is at most {}", max_timeout));
    const std::string seed_note = draw_seed(settings);
    warn_of_record(settings);
    std::map<std::string, std::string> zips;
    std::string report;
    for (const Puzzle puzzle : {Puzzle::snl, Puzzle::maze}) {
        settings.puzzle = puzzle;
        const std::string name = format("autograder-{}.zip", word_for(puzzle));
        if (!has_cases(settings)) {
            report +=
                format("Did not write {}: there is no {}\n", name, cases_folder(settings).string());
            continue;
        }
        zips[name] = pack(settings);
        report += format("Wrote {}\n", name);
    }
    if (zips.empty()) {
        throw Failure("cannot find inputs/snl or inputs/maze in " + settings.cases->string());
    }
    for (const auto& [name, bytes] : zips) write_file(name, bytes);
    write_file("-", report + seed_note);
}

}  // namespace grader
