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
#include "grader/build/gaps.hpp"
#include "grader/build/jars.hpp"
#include "grader/build/link.hpp"
#include "grader/build/links.hpp"
#include "grader/build/project.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/build/withheld.hpp"
#include "grader/model/cause.hpp"
#include "grader/sandbox/mirror.hpp"
#include "grader/sandbox/sandbox.hpp"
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
    Links cut_links{};         // Those that led out of the student's work, and are gone.
    WithheldLinks withheld{};  // Those of them that may be work.
    Words gaps{};              // Among its entries.
};

using Uploads = std::vector<Upload>;

// It leaves out a closed file and what a closed folder holds. It returns all that it found.
inline Paths copy_tree(const fs::path& from, const fs::path& to) {
    const auto enter = [&](const fs::path& path) {
        return !is_closed(path) && !is_inside(to, path);
    };
    Paths paths = walk(from, enter);
    for (const fs::path& path : paths) {
        throw_if_interrupted();
        if (is_file(path) && is_closed(path)) continue;
        copy_entry(path, to / below(from, path));
    }
    return paths;
}

// What came of copying or unpacking an upload.
struct Copied {
    SortedLinks links{};
    Relocations relocations{};  // From the places of those links.
    std::optional<Reason> damage{};
    WithheldLinks withheld{};
    Words gaps{};
};

inline Copied unpack_into(const fs::path& folder, const fs::path& archive, const std::string& name,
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
    const Links taken = take_links_out(folder);
    const SortedLinks links = sort_links(taken, {folder}, builder.sandbox().view());
    put_links_back(links);
    if (!result.damage) return {links};
    Reason damage = Builder::failure(*result.damage);
    damage.cause = Cause::torn_archive;
    damage.details.insert(damage.details.begin(),
                          name + " cannot be unpacked whole: pack it again.");
    return {links, {}, damage};
}

// An entry that is a link stands for what it leads to, and a lone folder or archive for what it
// holds.
inline Copied copy_into(const fs::path& folder, const Files& files, Builder& builder) {
    const bool is_lone = files.size() == 1;
    Copied copied;
    Paths sources;
    std::map<fs::path, Paths> contents;  // Of each source that is a folder.
    Links links;
    for (const auto& [name, path] : files) {
        const fs::path source = fs::canonical(path);
        if (is_lone && is_file(source) && tool_for(source))
            return unpack_into(folder, source, name, builder);
        const fs::path copy = is_lone && is_folder(source) ? folder : folder / name;
        copy_entry(source, copy);
        if (is_folder(source)) {
            contents[source] = copy_tree(source, copy);
            append(links, links_among(contents[source]));
        }
        sources.push_back(source);
        copied.relocations.push_back({source, copy});
    }
    copied.links = sort_links(links, sources, builder.sandbox().view());
    copied.withheld = withheld_among(copied.links.cut, sources);
    for (const auto& [source, paths] : contents) {
        append(copied.gaps, gaps_among(paths, source, copied.links.cut));
    }
    return copied;
}

// Its entries that cannot be read become gaps.
inline Upload readable_part_of(const Upload& upload) {
    Upload part = upload;
    for (const auto& [name, path] : upload.files) {
        const std::optional<std::string> gap = entry_gap(path);
        if (!gap) continue;
        part.files.erase(name);
        part.gaps.push_back(*gap);
    }
    return part;
}

// Its folder lies inside another of the submission's own, for a solver that writes ../output.txt.
inline Project project_from(const Upload& upload, Puzzle puzzle, Builder& builder) {
    const Sandbox& sandbox = builder.sandbox();
    const fs::path folder = builder.new_folder() / "upload";
    fs::create_directory(folder);
    sandbox.hand_over(folder);
    const Copied copied = copy_into(folder, upload.files, builder);
    const Relocations renamed = tidy(folder, puzzle);
    const Relocations wrappers = unwrap(folder);
    Relocations relocations = copied.relocations;
    append(relocations, renamed);
    append(relocations, wrappers);
    for (const Link& link : copied.links.kept) mend(link, relocations);
    sandbox.hand_over_tree(folder);  // The survey reads only what is the submission's own.
    const fs::path innermost = wrappers.back().to;
    Project project = survey(innermost, puzzle, sandbox);
    project.label = upload.label;
    project.versions = upload.versions;
    project.is_repeat = upload.is_repeat;
    project.damage = copied.damage;
    project.cut_links = upload.cut_links;
    append(project.cut_links, copied.links.cut);
    project.withheld = upload.withheld;
    append(project.withheld, copied.withheld);
    project.gaps = upload.gaps;
    append(project.gaps, copied.gaps);
    project.spelled_names = names_spelled_in(code_of(project));
    link_other_spellings(project);
    hide_own_classes(project, sandbox);
    sandbox.hand_over_tree(folder);  // Those two steps have made links and jars.
    return project;
}

// An archive inside an upload is one more upload.
inline Projects projects_in(Uploads uploads, Puzzle puzzle, Builder& builder) {
    constexpr std::size_t max_archives = 8;  // An archive can hold itself.
    const std::size_t most = uploads.size() + max_archives;
    Projects projects;
    while (projects.size() < std::min(uploads.size(), most)) {
        const Upload upload = readable_part_of(uploads[projects.size()]);
        const Project project = project_from(upload, puzzle, builder);
        for (const fs::path& file : project.readable) {
            if (!has_archive_name(file)) continue;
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
