// From what a student handed in to the projects inside it, each in a folder of the sandbox.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/builder.hpp"
#include "grader/build/jars.hpp"
#include "grader/build/links.hpp"
#include "grader/build/project.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/model/cause.hpp"
#include "grader/sandbox/mirror.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/process/signals.hpp"

namespace grader {

using Files = std::map<std::string, fs::path>;  // By the name that their student gave them.

// What is built together. A student who has several gets the marks of the best.
struct Upload {
    Files files;
    std::string label{};  // Tells it from the student's others.
    Versions versions{};
    bool is_repeat = false;
    Words cut_links{};  // Those that led out of the student's work, and are gone.
};

using Uploads = std::vector<Upload>;

inline void copy_tree(const fs::path& from, const fs::path& to) {
    for (const fs::path& path :
         walk(from, [&](const fs::path& folder) { return !is_inside(to, folder); })) {
        throw_if_interrupted();
        copy_entry(path, to / below(from, path));
    }
}

// What could not be copied or unpacked.
struct Losses {
    std::optional<Reason> damage{};
    Words cut_links{};
};

inline Losses unpack_into(const fs::path& folder, const fs::path& archive, const std::string& name,
                          Builder& builder) {
    const fs::path copy =
        folder.parent_path() / (tool_for(archive) == "unzip" ? "upload.zip" : "upload.tar");
    fs::copy_file(archive, copy);
    unlock(copy);
    builder.sandbox().hand_over(copy);
    const auto run = [&](const Words& words) { return builder.run(words, copy.parent_path()); };
    const Unpacked result = unpack_archive(copy, folder, run);
    fs::remove(copy);
    if (result.missing_tool) builder.lack(*result.missing_tool);
    const Links links = take_links_out(folder);
    const Words cut_links = put_links_back(links, {folder}, builder.sandbox().view());
    if (!result.damage) return {std::nullopt, cut_links};
    Reason damage = Builder::failure(*result.damage);
    damage.cause = Cause::torn_archive;
    damage.details.insert(damage.details.begin(),
                          name + " cannot be unpacked whole: pack it again.");
    return {damage, cut_links};
}

// A lone link stands for what it leads to, and a lone folder or archive for what it holds.
inline Losses copy_into(const fs::path& folder, const Files& files, Builder& builder) {
    const bool is_lone = files.size() == 1;
    for (const auto& [name, path] : files) {
        const fs::path source = is_lone ? fs::canonical(path) : path;
        if (is_lone && is_file(source) && tool_for(source))
            return unpack_into(folder, source, name, builder);
        const fs::path copy = is_lone && is_folder(source) ? folder : folder / name;
        copy_entry(source, copy);
        if (is_folder(source)) copy_tree(source, copy);
    }
    return {};
}

// Its folder lies inside another of the submission's own, for a solver that writes ../output.txt.
inline Project project_from(const Upload& upload, Puzzle puzzle, Builder& builder) {
    const fs::path folder = builder.new_folder() / "upload";
    fs::create_directory(folder);
    builder.sandbox().hand_over(folder);
    const Losses losses = copy_into(folder, upload.files, builder);
    tidy(folder, puzzle);
    Project project = survey(innermost(folder), puzzle);
    project.label = upload.label;
    project.versions = upload.versions;
    project.is_repeat = upload.is_repeat;
    project.damage = losses.damage;
    project.cut_links = upload.cut_links;
    append(project.cut_links, losses.cut_links);
    project.spelled_names = names_spelled_in(code_of(project));
    link_other_spellings(project);
    hide_own_classes(project);
    for (const fs::path& path : unlock_tree(folder)) builder.sandbox().hand_over(path);
    return project;
}

// An archive inside an upload is one more upload.
inline Projects projects_in(Uploads uploads, Puzzle puzzle, Builder& builder) {
    constexpr std::size_t max_archives = 8;  // An archive can hold itself.
    const std::size_t most = uploads.size() + max_archives;
    Projects projects;
    while (projects.size() < std::min(uploads.size(), most)) {
        const Project project = project_from(uploads[projects.size()], puzzle, builder);
        for (const fs::path& file : project.files) {
            if (!has_archive_name(file) || !is_file(project.top / file)) continue;
            const std::string name = name_of(file);
            uploads.push_back({{{name, project.top / file}}, project.describe(name)});
        }
        projects.push_back(project);
    }
    if (uploads.size() > most)
        builder.meet_limit(format("only the first {} archives were tried", max_archives));
    return projects;
}

}  // namespace grader
