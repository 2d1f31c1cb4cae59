// One file or folder of a download, and what its name says.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/upload.hpp"
#include "lib/base/files.hpp"

namespace grader {

struct Entry {
    fs::path path;
    std::string system{};  // Empty if its name fits no pattern.
    std::string name{};
    std::string id{};
    std::string attempt{};
    std::string file{};    // The name that its student gave it, if that is another.
    std::string number{};  // It grows with each file that is handed in.
    bool is_late = false;
    bool is_receipt = false;  // Or online text, which is no work either.
    std::string misfit{};     // The system that its name fits, if that was not believed.

    bool fits() const { return !system.empty() || !misfit.empty(); }
};

using Entries = std::vector<Entry>;

inline bool could_be_work(const fs::path& path) {
    return !is_open_file(path) || has_archive_name(path) || is_code(path);
}

// The same for all entries of one student, and for no others. An ordinary name may pass for
// Canvas's, so there the number alone is not enough.
inline Words owner_of(const Entry& entry) {
    if (entry.system.empty() || entry.system == "Gradescope") return {"", entry.path.string()};
    const bool by_name = entry.id.empty() || entry.system == "Canvas";
    return {entry.system, entry.id, by_name ? entry.name : ""};
}

inline std::map<Words, Entries> by_owner(const Entries& entries) {
    std::map<Words, Entries> owned;
    for (const Entry& entry : entries) owned[owner_of(entry)].push_back(entry);
    return owned;
}

// Of two that would have one name, the second keeps its name in the download.
inline Files files_as_named(const Entries& work) {
    Files files;
    for (const Entry& entry : work) {
        const bool is_free = files.count(entry.file) == 0 && !is_among(entry.file, {"", ".", ".."});
        files[is_free ? entry.file : name_of(entry.path)] = entry.path;
    }
    return files;
}

}  // namespace grader
