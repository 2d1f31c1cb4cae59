// From what a student handed in to the projects inside it, each in a folder of the sandbox.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/project.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/build/workshop.hpp"
#include "grader/model/cause.hpp"
#include "grader/sandbox/mirror.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/signals.hpp"

namespace grader {

using Projects = std::vector<Project>;  // The upload itself, and then the archives inside it.

inline void copy_tree(const fs::path& from, const fs::path& to) {
    for (const fs::path& path :
         walk(from, [&](const fs::path& folder) { return !is_inside(to, folder); })) {
        throw_if_interrupted();
        copy_entry(path, to / below(from, path));
    }
}

class Unpacker {
  public:
    Unpacker(Puzzle puzzle, Workshop& workshop) : puzzle_(puzzle), workshop_(workshop) {}

    Projects unpack(const fs::path& submission) {
        const fs::path source = fs::canonical(submission);
        if (is_folder(source)) {
            const fs::path folder = new_folder();
            copy_tree(source, folder);
            add_project(folder, "", std::nullopt);
        } else if (tools_for(source).empty()) {
            const fs::path folder = new_folder();
            fs::copy_file(source, folder / submission.filename());
            add_project(folder, "", std::nullopt);
        } else {
            add_archive(source, "");
        }
        for (std::size_t next = 0; next < std::min(inner_archives_.size(), max_archives); ++next) {
            const fs::path archive = inner_archives_[next];
            add_archive(archive, name_of(archive));
        }
        if (inner_archives_.size() > max_archives) workshop_.meet_limit(max_archives, "archives");
        return projects_;
    }

  private:
    static constexpr std::size_t max_archives = 8;  // An archive can hold itself.

    // It lies inside another of the submission's own, for a solver that writes ../output.txt.
    fs::path new_folder() {
        fs::path folder = workshop_.new_folder() / "upload";
        fs::create_directory(folder);
        workshop_.sandbox().hand_over(folder);
        return folder;
    }

    void add_archive(const fs::path& archive, const std::string& label) {
        const Words tools = tools_for(archive);
        const auto is_here = [&](const std::string& tool) { return workshop_.has(tool); };
        if (tools.empty() || !std::all_of(tools.begin(), tools.end(), is_here)) return;
        const fs::path folder = new_folder();
        const fs::path copy =
            folder.parent_path() / (tools[0] == "unzip" ? "upload.zip" : "upload.tar");
        fs::copy_file(archive, copy);
        unlock(copy);
        workshop_.sandbox().hand_over(copy);
        const auto run = [&](const Words& words) {
            return workshop_.run(words, copy.parent_path());
        };
        const std::optional<Outcome> failure = unpack_archive(tools[0], name_of(copy), folder, run);
        fs::remove(copy);
        std::optional<Reason> damage;
        if (failure) damage = damage_to(archive, *failure);
        add_project(folder, label, damage);
    }

    static Reason damage_to(const fs::path& archive, const Outcome& outcome) {
        const Reason failure = Workshop::failure(outcome);
        Reason damage{Cause::torn_archive, failure.sequel};
        damage.details.push_back(
            format("{} cannot be unpacked whole: pack it again.", name_of(archive)));
        append(damage.details, failure.details);
        return damage;
    }

    void add_project(const fs::path& folder, const std::string& label,
                     const std::optional<Reason>& damage) {
        tidy(folder, puzzle_);
        Project project = survey(innermost(folder), puzzle_);
        project.archive = label;
        project.damage = damage;
        project.spelled_names = names_spelled_in(project);
        link_other_spellings(project);
        for (const fs::path& path : unlock_tree(folder)) workshop_.sandbox().hand_over(path);
        for (const fs::path& file : project.files) {
            if (has_archive_name(file) && is_file(project.top / file)) {
                inner_archives_.push_back(project.top / file);
            }
        }
        projects_.push_back(project);
    }

    Puzzle puzzle_;
    Workshop& workshop_;
    Projects projects_;
    Paths inner_archives_;
};

}  // namespace grader
