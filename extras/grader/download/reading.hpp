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

inline bool is_packed(const fs::path& path) {
    return has_archive_name(path) || reaches_folder(path);
}

inline bool is_main_source(const fs::path& file) {
    return is_compiled_source(file) && is_open_file(file) && spells_a_main(file);
}

// Each word of a student's sources, with the sources that it stands in.
using Mentions = std::map<std::string, std::set<fs::path>>;

// Those signs count as part of a word.
inline Mentions mentions_in(const Entries& entries, const char* signs) {
    Mentions mentions;
    for (const Entry& entry : entries) {
        if (!is_compiled_source(entry.path) || !is_open_file(entry.path)) continue;
        const std::string text = read_file(entry.path, mebibyte);
        for (const std::string& word : words_of(text, signs)) mentions[word].insert(entry.path);
    }
    return mentions;
}

// The sources that another of the student's sources names, as Java names a class and C++ a file.
inline std::set<fs::path> used_sources(const Entries& entries) {
    Mentions classes = mentions_in(entries, "_");
    Mentions files = mentions_in(entries, "._-");
    std::set<fs::path> used;
    for (const Entry& entry : entries) {
        const fs::path file = without_suffix(entry.file);
        const bool is_java = extension_of(file) == ".java";
        std::set<fs::path> users = is_java ? classes[file.stem().string()] : files[file.string()];
        users.erase(entry.path);
        if (!users.empty()) used.insert(entry.path);
    }
    return used;
}

// Of one student's entries: each folder and archive, and each main that no other source uses,
// unless there are enough other sources to make one project of them all.
//
// The closed sources count as one main. As parts they would let several students pass for one, and
// as several mains they would let one student pass for several.
inline Entries whole_uploads(const Entries& entries) {
    const std::set<fs::path> used = used_sources(entries);
    Entries whole;
    Entries mains;
    std::optional<Entry> closed;
    std::size_t parts = 0;
    for (const Entry& entry : entries) {
        const bool is_lone_source = is_compiled_source(entry.path) && used.count(entry.path) == 0;
        if (is_packed(entry.path)) {
            whole.push_back(entry);
        } else if (is_lone_source && is_closed(entry.path)) {
            closed = entry;
        } else if (is_lone_source && is_main_source(entry.path)) {
            mains.push_back(entry);
        } else if (is_built_from(entry)) {
            ++parts;
        }
    }
    if (closed) mains.push_back(*closed);
    if (mains.size() > 2 * parts) append(whole, mains);
    return whole;
}

// pa8.zip and pa8-1.zip are one upload that was handed in twice. No upload has two files of the
// very same name.
inline std::size_t count_uploads(const Entries& entries) {
    std::set<std::string> names;
    for (const Entry& entry : whole_uploads(entries)) {
        const std::string name = entry.file.empty() ? name_of(entry.path) : entry.file;
        names.insert(without_suffix(name));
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

// Whether it may be or hold something that a build could start from.
inline bool holds_a_project(const fs::path& path) {
    const auto starts_one = [](const fs::path& file) {
        return is_closed(file) || has_archive_name(file) || is_makefile_name(file) ||
               is_main_source(file);
    };
    if (!is_open_folder(path)) return starts_one(path);
    const Paths files = own_files(path);
    return std::any_of(files.begin(), files.end(),
                       [&](const fs::path& file) { return starts_one(path / file); });
}

// The most students that the layout finds side by side, anywhere below a folder but not in a
// project.
inline std::size_t students_below(const Layout& layout, const fs::path& top) {
    const auto is_loose_code = [&](const fs::path& path) {
        return is_file(path) && (is_closed(path) || is_code(path)) && !read_name(layout, path);
    };
    const auto may_wrap = [&](const fs::path& folder) {
        if (!is_open_folder(folder)) return false;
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

// The most whole uploads that any one attempt of a student would hold.
inline std::size_t most_uploads(const Layout& layout, const Entries& own) {
    std::map<std::string, Entries> attempts;
    std::size_t most = 0;
    for (const Entry& entry : own) {
        if (entry.is_receipt) continue;
        attempts[entry.attempt].push_back(entry);
        if (is_open_folder(entry.path)) most = std::max(most, students_below(layout, entry.path));
    }
    for (const auto& attempt : attempts) most = std::max(most, count_uploads(attempt.second));
    return most;
}

// Not if most students would have several whole uploads, or if they would have over two on average.
inline bool is_believed(const Layout& layout, const Entries& read) {
    const std::map<Words, Entries> students = by_owner(read);
    std::size_t with_several = 0;
    std::size_t uploads = 0;
    for (const auto& student : students) {
        const std::size_t count = most_uploads(layout, student.second);
        if (count > 1) ++with_several;
        uploads += count;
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
