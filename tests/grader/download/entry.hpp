// What the name of one entry of a download says, and the steps that all layouts share.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/download/student.hpp"
#include "lib/base/files.hpp"

namespace grader {

struct Entry {
    fs::path path;
    std::string owner;  // The same for all entries of one student, and for no others.
    std::string name{};
    std::string id{};
    std::string own_name{};  // Empty for what is no work, such as a receipt.
    std::string order{};     // The upload's time or number, where the layout gives one.
    bool late = false;

    bool is_work() const { return !own_name.empty(); }
};

using Entries = std::vector<Entry>;

inline Entries work_among(const Entries& entries) {
    Entries work;
    std::copy_if(entries.begin(), entries.end(), std::back_inserter(work),
                 std::mem_fn(&Entry::is_work));
    return work;
}

inline std::map<std::string, Entries> by_owner(const Entries& entries) {
    std::map<std::string, Entries> owned;
    for (const Entry& entry : entries) owned[entry.owner].push_back(entry);
    return owned;
}

// Up to the last underscore that they share, and without it.
inline std::string shared_start(const Words& names) {
    const std::string first = *std::min_element(names.begin(), names.end());
    const std::string last = *std::max_element(names.begin(), names.end());
    const std::string shared(
        first.begin(), std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first);
    return shared.substr(0, shared.rfind('_'));
}

// One student, from all their entries.
inline Student student_of(const Entries& entries) {
    const Entries work = work_among(entries);
    Words names;
    for (const Entry& entry : work.empty() ? entries : work) names.push_back(name_of(entry.path));
    Student student{names.size() == 1 ? names[0] : shared_start(names), entries[0].name,
                    entries[0].id};
    if (student.submission.empty()) student.submission = names[0];
    student.attempts.emplace_back();
    for (const Entry& entry : work)
        student.attempts[0].pieces.push_back({entry.path, entry.own_name});
    if (std::any_of(entries.begin(), entries.end(), std::mem_fn(&Entry::late))) {
        student.remarks.emplace_back("late");
    }
    if (work.empty()) student.remarks.emplace_back("handed in no files");
    return student;
}

// How one course system names the entries of its download.
struct Layout {
    const char* system;
    // It gives none for a name that is not its own.
    std::function<std::optional<Entry>(const fs::path&)> read;
    std::function<Student(const Entries&)> student = student_of;
    // For a layout whose names could be ordinary ones: whether these must be its own. Such a layout
    // also has to fit every entry.
    std::function<bool(const Entries&)> is_sure{};
    Words missing{};  // Entries that the download lists, but does not hold.
};

}  // namespace grader
