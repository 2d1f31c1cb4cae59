// settings.txt: what it takes to give the same marks again.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/caps.hpp"
#include "grader/sandbox/limits.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/watch.hpp"

namespace grader {

// FNV-1a, over each case and whether it is hidden.
inline std::string cases_line(const Cases& cases) {
    std::uint64_t sum = 14'695'981'039'346'656'037U;
    for (const Case& task : cases.graded) {
        for (const char letter : task.input + (task.hidden ? "hidden" : "visible")) {
            sum ^= static_cast<unsigned char>(letter);
            sum *= 1'099'511'628'211U;
        }
    }
    return format("# Cases: {}, with the checksum {}", cases.graded.size(), sum);
}

inline std::string first_line_of(const Words& command) {
    const Outcome outcome = run_trusted({command});
    const Words lines = own_lines(outcome.output + outcome.errors);
    return outcome.succeeded() && !lines.empty() ? plain(lines[0]) : "none";
}

// Several releases may have one version, so the commit is part of it.
inline std::string this_release(const Settings& settings) {
    const fs::path program = settings.root / program_for(settings.puzzle);
    const fs::path history = settings.root / ".git";
    const std::string version = first_line_of({program.string(), "--version"});
    const std::string commit =
        first_line_of({"git", "--git-dir", history.string(), "rev-parse", "HEAD"});
    return format("{}; commit: {}", version, commit);
}

inline std::string record_text(const Settings& settings, const Cases& cases) {
    std::string text = "# To mark in the same way, give this file to make gradebook as SETTINGS.\n";
    text += format("{}={}\n", setting_for(settings.puzzle), escape(settings.target));
    text += marking_settings(settings);
    if (settings.cases) text += format("CASES={}\n", escape(settings.cases->string()));
    if (!settings.names.empty()) text += format("NAMES={}\n", escape(settings.names));
    text += cases_line(cases) + "\n";
    const std::string limits = notice_of_limits();
    if (!limits.empty()) text += format("# Limits: {}\n", limits);
    text += format("# Release: {}\n", this_release(settings));
    text += format("# g++: {}\n", first_line_of({"g++", "--version"}));
    return text +
           format("# javac: {}\n", first_line_of({"javac", "-J-XX:-UsePerfData", "-version"}));
}

// None unless SETTINGS names the record of another release, or of a run on other cases.
inline Words warnings_on_record(const Settings& settings, const Cases& cases) {
    if (!settings.record) return {};
    const std::string file = settings.record->string();
    const std::string record = read_file(file);
    const std::optional<Match> release = search(record, "# Release: (.*)");
    Words warnings;
    if (release && release->groups[0] != this_release(settings)) {
        warnings.push_back(
            format("{} is from another release ({}), which may mark the same work otherwise: use "
                   "that one, or mark the whole class again",
                   file, release->groups[0]));
    }
    if (!contains(record, cases_line(cases))) {
        warnings.push_back(
            format("these are other cases than {} records: for the same, use the release that it "
                   "names, and its SEED and CASES",
                   file));
    }
    return warnings;
}

}  // namespace grader
