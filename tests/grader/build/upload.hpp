// From what a student handed in to the projects inside it, each in a folder of the sandbox.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/project.hpp"
#include "grader/build/tidy.hpp"
#include "grader/build/workshop.hpp"
#include "grader/model/cause.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/signals.hpp"

namespace grader {

struct Upload {
    std::vector<Project> projects;  // The upload itself, and then the archives inside it.
    std::optional<Reason> torn;     // The first archive that could not be unpacked.
};

inline bool has_archive_name(const fs::path& file) {
    const bool packed_tar =
        is_among(extension_of(file), {".bz2", ".xz"}) && extension_of(file.stem()) == ".tar";
    return packed_tar || is_among(extension_of(file), {".zip", ".tar", ".tgz", ".gz"});
}

enum class Packing { none, zip, tar };

// Its first bytes count for more than its name.
inline Packing packing_of(const fs::path& file) {
    const std::string start = read_file(file, 262);
    if (starts_with(start, "PK\3\4")) return Packing::zip;
    const bool tar = start.size() == 262 && start.substr(257) == "ustar";
    if (tar || starts_with(start, "\x1F\x8B")) return Packing::tar;
    if (!has_archive_name(file)) return Packing::none;
    return extension_of(file) == ".zip" ? Packing::zip : Packing::tar;
}

// Links are copied as links. Pipes and devices are left out.
inline void copy_tree(const fs::path& from, const fs::path& to) {
    for (const fs::path& path :
         walk(from, [&](const fs::path& folder) { return !is_inside(to, folder); })) {
        throw_if_interrupted();
        const fs::path copy = to / below(from, path);
        if (is_folder(path)) fs::create_directory(copy);
        if (is_file(path)) fs::copy_file(path, copy);
        if (is_link(path)) fs::copy_symlink(path, copy);
    }
}

class Unpacker {
  public:
    Unpacker(Puzzle puzzle, Workshop& workshop) : puzzle_(puzzle), workshop_(workshop) {}

    Upload unpack(const fs::path& submission) {
        const fs::path source = fs::canonical(submission);
        if (is_folder(source)) {
            const fs::path folder = workshop_.new_folder();
            copy_tree(source, folder);
            add_project(folder, "");
        } else if (packing_of(source) == Packing::none) {
            const fs::path folder = workshop_.new_folder();
            fs::copy_file(source, folder / submission.filename());
            add_project(folder, "");
        } else {
            add_archive(source, "");
        }
        for (std::size_t next = 0; next < std::min(inner_archives_.size(), max_archives); ++next) {
            const fs::path archive = inner_archives_[next];
            add_archive(archive, name_of(archive));
        }
        return upload_;
    }

  private:
    static constexpr std::size_t max_archives = 8;  // An archive can hold itself.

    void add_archive(const fs::path& archive, const std::string& label) {
        const bool zip = packing_of(archive) == Packing::zip;
        const std::string copy = zip ? "upload.zip" : "upload.tar";
        const fs::path shelf = workshop_.new_folder();
        fs::copy_file(archive, shelf / copy);
        unlock(shelf / copy);
        workshop_.sandbox().hand_over(shelf / copy);

        const fs::path folder = workshop_.new_folder();
        Words words{"tar", "-xf", copy, "-C", folder.string()};
        if (zip) words = {"unzip", "-qo", copy, "-d", folder.string()};
        workshop_.sandbox().require(words[0]);
        const Outcome outcome = workshop_.run(words, shelf);
        const bool only_warned = zip && outcome.status == 1;
        if (outcome.succeeded() || only_warned) return add_project(folder, label);
        if (upload_.torn) return;
        upload_.torn = Workshop::failure(outcome);
        upload_.torn->cause = Cause::torn_archive;
        upload_.torn->details.insert(
            upload_.torn->details.begin(),
            format("{} cannot be unpacked: pack it again.", name_of(archive)));
    }

    void add_project(const fs::path& folder, const std::string& label) {
        tidy(folder, puzzle_);
        Project project = survey(innermost(folder), puzzle_);
        project.archive = label;
        link_other_spellings(project);
        for (const fs::path& path : unlock_tree(folder)) workshop_.sandbox().hand_over(path);
        for (const fs::path& file : project.files) {
            if (has_archive_name(file) && is_file(project.top / file)) {
                inner_archives_.push_back(project.top / file);
            }
        }
        upload_.projects.push_back(project);
    }

    Puzzle puzzle_;
    Workshop& workshop_;
    Upload upload_;
    Paths inner_archives_;
};

}  // namespace grader
