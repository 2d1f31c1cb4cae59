// Blackboard: flat files TITLE_USER_attempt_TIME_FILE, and a receipt TITLE_USER_attempt_TIME.txt
// for each attempt.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/download/entry.hpp"
#include "grader/download/student.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"

namespace grader {

inline std::optional<Entry> blackboard_entry(const fs::path& path) {
    const std::optional<Match> match =
        search(name_of(path), "_attempt_([0-9]{4}(-[0-9]{2}){5})(_|\\.txt$)");
    if (!match) return std::nullopt;
    return Entry{path, match->before, "", "", match->after, match->groups[0]};
}

// An attempt that holds only a receipt does not replace one with files.
inline Student last_attempt_of(const Entries& entries) {
    std::map<std::string, Entries> attempts;
    for (const Entry& entry : entries) attempts[entry.order].push_back(entry);
    std::string marked = attempts.rbegin()->first;
    for (const auto& [time, files] : attempts) {
        if (!work_among(files).empty()) marked = time;
    }
    Student student = student_of(attempts[marked]);
    const char* const which = marked == attempts.rbegin()->first ? "" : " that has files";
    if (attempts.size() > 1) {
        student.remarks.push_back(format("the last of {} attempts{}", attempts.size(), which));
    }
    return student;
}

// TITLE and USER may both hold underscores, so the title is the start that all students share.
inline Layout blackboard(const Paths& paths) {
    Words owners;
    for (const fs::path& path : paths) {
        const std::optional<Entry> entry = blackboard_entry(path);
        if (entry) owners.push_back(entry->owner);
    }
    const std::string title = owners.empty() ? "" : shared_start(owners) + "_";
    const auto student = [title](const Entries& entries) {
        const std::string& owner = entries[0].owner;
        Student last = last_attempt_of(entries);
        last.id = starts_with(owner, title) ? owner.substr(title.size()) : owner;
        return last;
    };
    return {"Blackboard", blackboard_entry, student};
}

}  // namespace grader
