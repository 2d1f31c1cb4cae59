// From what a student handed in to the projects inside it, each in a folder of the sandbox.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/builder.hpp"
#include "grader/build/project.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/model/cause.hpp"
#include "grader/sandbox/mirror.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/signals.hpp"

namespace grader {

// A folder, an archive or a lone source. A student who has several gets the marks of the best.
struct Upload {
    fs::path path;
    std::string label{};  // Tells it from the student's others.
};

using Uploads = std::vector<Upload>;

inline void copy_tree(const fs::path& from, const fs::path& to) {
    for (const fs::path& path :
         walk(from, [&](const fs::path& folder) { return !is_inside(to, folder); })) {
        throw_if_interrupted();
        copy_entry(path, to / below(from, path));
    }
}

class Unpacker {
  public:
    Unpacker(Puzzle puzzle, Builder& builder) : puzzle_(puzzle), builder_(builder) {}

    // The uploads themselves, and then the archives inside them.
    Projects unpack(const Uploads& uploads) {
        for (const Upload& upload : uploads) add(upload);
        for (std::size_t next = 0; next < std::min(inner_archives_.size(), max_archives); ++next) {
            const Upload archive = inner_archives_[next];
            add(archive);
        }
        if (inner_archives_.size() > max_archives) {
            builder_.meet_limit(format("only the first {} archives were tried", max_archives));
        }
        return projects_;
    }

  private:
    static constexpr std::size_t max_archives = 8;  // An archive can hold itself.

    // It lies inside another of the submission's own, for a solver that writes ../output.txt.
    fs::path new_folder() {
        fs::path folder = builder_.new_folder() / "upload";
        fs::create_directory(folder);
        builder_.sandbox().hand_over(folder);
        return folder;
    }

    void add(const Upload& upload) {
        const fs::path source = fs::canonical(upload.path);
        if (!is_folder(source) && !tools_for(source).empty()) {
            add_archive(source, upload.label);
            return;
        }
        const fs::path folder = new_folder();
        if (is_folder(source)) copy_tree(source, folder);
        if (!is_folder(source)) fs::copy_file(source, folder / upload.path.filename());
        add_project(folder, upload.label, std::nullopt);
    }

    void add_archive(const fs::path& archive, const std::string& label) {
        const Words tools = tools_for(archive);
        const auto is_here = [&](const std::string& tool) { return builder_.has(tool); };
        if (!std::all_of(tools.begin(), tools.end(), is_here)) return;
        const fs::path folder = new_folder();
        const fs::path copy =
            folder.parent_path() / (tools[0] == "unzip" ? "upload.zip" : "upload.tar");
        fs::copy_file(archive, copy);
        unlock(copy);
        builder_.sandbox().hand_over(copy);
        const auto run = [&](const Words& words) {
            return builder_.run(words, copy.parent_path());
        };
        const std::optional<Outcome> failure = unpack_archive(tools[0], name_of(copy), folder, run);
        fs::remove(copy);
        std::optional<Reason> damage;
        if (failure) damage = damage_to(archive, *failure);
        add_project(folder, label, damage);
    }

    static Reason damage_to(const fs::path& archive, const Outcome& outcome) {
        const Reason failure = Builder::failure(outcome);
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
        project.label = label;
        project.damage = damage;
        project.spelled_names = names_spelled_in(project);
        link_other_spellings(project);
        for (const fs::path& path : unlock_tree(folder)) builder_.sandbox().hand_over(path);
        for (const fs::path& file : project.files) {
            if (has_archive_name(file) && is_file(project.top / file)) {
                inner_archives_.push_back({project.top / file, project.describe(name_of(file))});
            }
        }
        projects_.push_back(project);
    }

    Puzzle puzzle_;
    Builder& builder_;
    Projects projects_;
    Uploads inner_archives_;
};

}  // namespace grader
