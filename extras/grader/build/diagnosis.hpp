// The true cause of a failed build, where the tools' own words would mislead.
#pragma once

#include <optional>
#include <string>

#include "common.hpp"
#include "grader/build/link.hpp"
#include "grader/build/project.hpp"
#include "grader/model/cause.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

// A compiler sees such a file as stray bytes.
inline std::optional<fs::path> utf16_file_named_in(const Project& project, const Words& errors,
                                                   const Sandbox& sandbox) {
    for (const fs::path& file : project.files) {
        const fs::path path = project.top / file;
        if (!contains(joined(errors, "\n"), name_of(file) + ":") || !sandbox.leads_to_file(path))
            continue;
        if (is_among(read_file(path, 2), {"\xFF\xFE", "\xFE\xFF"})) return file;
    }
    return std::nullopt;
}

// It is only a fact: the build may never have used them.
inline Words links_told(const Project& project) {
    Words names;
    for (const Link& link : project.cut_links) names.push_back(name_of(link.place));
    if (names.empty()) return {};
    return {
        format("The upload has links that lead out of it, which the grader does not follow: {}.",
               listed(names))};
}

inline Reason true_cause(const Project& project, Reason reason, const Sandbox& sandbox) {
    append(reason.details, links_told(project));
    if (project.damage) {
        Reason damage = *project.damage;
        damage.details.push_back("What could be unpacked gave: " + reason.headline());
        append(damage.details, reason.details);
        return damage;
    }
    const std::optional<fs::path> file = utf16_file_named_in(project, reason.details, sandbox);
    if (!file) return reason;
    return {Cause::build_failed, format("{} is saved as UTF-16: save it as UTF-8", file->string())};
}

// For an upload that gave no program, though no build failed.
inline Reason why_nothing_is_built(const Projects& projects, Puzzle puzzle) {
    Reason reason{Cause::nothing_to_build, "there is no Makefile"};
    if (puzzle == Puzzle::maze) reason.sequel += ", and no C++ or Java source";
    Words names;
    for (const Project& project : projects) {
        if (project.damage) return *project.damage;
        if (puzzle == Puzzle::maze && !project.mains.empty()) {
            return {Cause::missing_program,
                    "no source has a main",
                    {"The build compiled " + listed(names_of(project.mains)) + "."}};
        }
        if (!project.mains.empty()) reason.cause = Cause::no_makefile;
        append(names, names_of(project.files));
        append(reason.details, links_told(project));
    }
    if (names.empty() && !reason.details.empty()) {
        return {Cause::only_links, "the upload is only a link: hand in the file itself",
                reason.details};
    }
    reason.details.push_back(names.empty()
                                 ? "The upload is empty, or holds only what a compiler made."
                                 : "The upload holds " + listed(names) + ".");
    return reason;
}

}  // namespace grader
