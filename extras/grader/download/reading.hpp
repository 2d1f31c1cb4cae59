// Reads a folder's entries by a layout, unless that would make one student of several.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "common.hpp"
#include "grader/build/archive.hpp"
#include "grader/build/project.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/download/canvas.hpp"
#include "grader/download/entry.hpp"
#include "grader/download/layouts.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

inline bool is_packed(const fs::path& path) { return is_folder(path) || has_archive_name(path); }

inline bool is_main_source(const fs::path& file) {
    return is_file(file) && is_compiled_source(file) && spells_a_main(file);
}

// Whether another of the student's sources names it, as Java names a class and C++ a file.
inline bool is_used(const Entry& source, const Entries& entries) {
    const fs::path file = without_suffix(source.file);
    const bool is_java = extension_of(file) == ".java";
    const std::string name = is_java ? file.stem().string() : file.string();
    return std::any_of(entries.begin(), entries.end(), [&](const Entry& other) {
        if (other.path == source.path || !is_file(other.path) || !is_compiled_source(other.path))
            return false;
        return is_among(name, words_of(read_file(other.path, mebibyte), is_java ? "_" : "._-"));
    });
}

// Of one student's entries: each folder and archive, and each main that no other source uses,
// unless there are enough other sources to make one project of them all.
inline Entries whole_uploads(const Entries& entries) {
    Entries whole;
    Entries mains;
    std::size_t parts = 0;
    for (const Entry& entry : entries) {
        if (is_packed(entry.path)) {
            whole.push_back(entry);
        } else if (is_main_source(entry.path) && !is_used(entry, entries)) {
            mains.push_back(entry);
        } else if (is_built_from(entry)) {
            ++parts;
        }
    }
    if (mains.size() > 2 * parts) append(whole, mains);
    return whole;
}

// pa8.zip and pa8-1.zip are one upload that was handed in twice. No upload has two files of the
// very same name.
inline std::size_t count_uploads(const Entries& entries) {
    std::set<std::string> names;
    for (const Entry& entry : whole_uploads(entries)) {
        names.insert(without_suffix(entry.file.empty() ? name_of(entry.path) : entry.file));
    }
    std::size_t count = names.size();
    std::map<std::string, std::size_t> copies;
    for (const Entry& entry : entries) {
        if (entry.file.empty() || !is_built_from(entry)) continue;
        ++copies[entry.file];
        count = std::max(count, copies[entry.file]);
    }
    return count;
}

// Whether it is or holds something that a build could start from.
inline bool holds_a_project(const fs::path& path) {
    const auto starts_one = [](const fs::path& file) {
        return has_archive_name(file) || is_makefile_name(file) || is_main_source(file);
    };
    if (!is_folder(path)) return starts_one(path);
    const Paths files = own_files(path);
    return std::any_of(files.begin(), files.end(),
                       [&](const fs::path& file) { return starts_one(path / file); });
}

// The most students that the layout finds side by side, anywhere below a folder but not in a
// project.
inline std::size_t students_below(const Layout& layout, const fs::path& top) {
    const auto is_loose_code = [&](const fs::path& path) {
        return is_file(path) && is_code(path) && !read_name(layout, path);
    };
    const auto may_wrap = [&](const fs::path& folder) {
        const Paths entries = entries_of(folder);
        return (folder == top || !is_leftover(folder)) &&
               std::none_of(entries.begin(), entries.end(), is_loose_code);
    };
    if (!may_wrap(top)) return 0;
    std::map<fs::path, std::set<Words>> owners;  // By the folder that they lie in.
    std::size_t most = 0;
    for (const fs::path& path : walk(top, may_wrap)) {
        const std::optional<Entry> entry = read_name(layout, path);
        if (!entry || !holds_a_project(path)) continue;
        std::set<Words>& neighbours = owners[path.parent_path()];
        neighbours.insert(owner_of(*entry));
        most = std::max(most, neighbours.size());
    }
    return most;
}

// The most whole uploads that any one attempt of each student would hold.
inline std::map<Words, std::size_t> uploads_by_student(const Layout& layout, const Entries& read) {
    std::map<Words, std::map<std::string, Entries>> attempts;
    std::map<Words, std::size_t> uploads;
    for (const Entry& entry : read) {
        std::size_t& most = uploads[owner_of(entry)];
        if (entry.is_receipt) continue;
        attempts[owner_of(entry)][entry.attempt].push_back(entry);
        if (is_folder(entry.path)) most = std::max(most, students_below(layout, entry.path));
    }
    for (const auto& [owner, own] : attempts) {
        for (const auto& attempt : own) {
            uploads[owner] = std::max(uploads[owner], count_uploads(attempt.second));
        }
    }
    return uploads;
}

// Not if most students would have several whole uploads, or if they would have over two on average.
inline bool is_believed(const Layout& layout, const Entries& read) {
    const std::map<Words, std::size_t> students = uploads_by_student(layout, read);
    std::size_t with_several = 0;
    std::size_t uploads = 0;
    for (const auto& student : students) {
        if (student.second > 1) ++with_several;
        uploads += student.second;
    }
    return 2 * with_several <= students.size() && uploads <= 2 * students.size();
}

// The entries lie in one folder. It reads those that no earlier layout has fitted.
inline Entries read_names(const Layout& layout, const Entries& entries) {
    Entries believed = entries;
    Entries doubted = entries;
    Entries fitting;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].fits()) continue;
        const std::optional<Entry> read = read_name(layout, entries[index].path);
        if (!read) continue;
        believed[index] = *read;
        doubted[index].misfit = layout.system;
        fitting.push_back(*read);
    }
    if (fitting.empty()) return entries;
    if (!is_believed(layout, fitting)) return doubted;
    return layout.review == nullptr ? believed : layout.review(believed).value_or(entries);
}

}  // namespace grader
