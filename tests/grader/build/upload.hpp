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
#include "grader/build/project.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/model/cause.hpp"
#include "grader/sandbox/mirror.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/process/signals.hpp"

namespace grader {

using Files = std::map<std::string, fs::path>;  // By the name that their student gave them.

// What is built together. A student who has several gets the marks of the best.
struct Upload {
    Files files;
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

inline void copy_files(const Files& files, const fs::path& folder) {
    for (const auto& [name, source] : files) {
        copy_entry(source, folder / name);
        if (is_folder(source)) copy_tree(source, folder / name);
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

    // A lone link stands for what it leads to, and a lone folder or archive for what it holds.
    void add(const Upload& upload) {
        const fs::path folder = new_folder();
        std::optional<Reason> damage;
        if (upload.files.size() == 1) {
            const auto& [name, path] = *upload.files.begin();
            const fs::path source = fs::canonical(path);
            if (is_folder(source)) {
                copy_tree(source, folder);
            } else if (is_file(source) && tool_for(source)) {
                damage = unpack_into(folder, source, name);
            } else {
                copy_entry(source, folder / name);
            }
        } else {
            copy_files(upload.files, folder);
        }
        add_project(folder, upload.label, damage);
    }

    // It returns the damage, if there is any.
    std::optional<Reason> unpack_into(const fs::path& folder, const fs::path& archive,
                                      const std::string& name) {
        const fs::path copy =
            folder.parent_path() / (tool_for(archive) == "unzip" ? "upload.zip" : "upload.tar");
        fs::copy_file(archive, copy);
        unlock(copy);
        builder_.sandbox().hand_over(copy);
        const auto run = [&](const Words& words) {
            return builder_.run(words, copy.parent_path());
        };
        const Unpacked result = unpack_archive(copy, folder, run);
        fs::remove(copy);
        if (result.missing_tool) builder_.lack(*result.missing_tool);
        if (!result.damage) return std::nullopt;
        Reason damage = Builder::failure(*result.damage);
        damage.cause = Cause::torn_archive;
        damage.details.insert(damage.details.begin(),
                              name + " cannot be unpacked whole: pack it again.");
        return damage;
    }

    void add_project(const fs::path& folder, const std::string& label,
                     const std::optional<Reason>& damage) {
        tidy(folder, puzzle_);
        Project project = survey(innermost(folder), puzzle_);
        project.label = label;
        project.damage = damage;
        project.spelled_names = names_spelled_in(code_of(project));
        link_other_spellings(project);
        for (const fs::path& path : unlock_tree(folder)) builder_.sandbox().hand_over(path);
        for (const fs::path& file : project.files) {
            if (has_archive_name(file) && is_file(project.top / file)) {
                const std::string name = name_of(file);
                inner_archives_.push_back({{{name, project.top / file}}, project.describe(name)});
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
