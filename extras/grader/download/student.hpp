// From the entries of a download to its students, whatever system it came from.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/upload.hpp"
#include "grader/download/canvas.hpp"
#include "grader/download/entry.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"

namespace grader {

struct Student {
    std::string submission;  // It names their row and their folder.
    std::string name;
    std::string id;
    Words remarks{};
    Uploads attempts{};    // The best of them is marked.
    Words unread_links{};  // Entries that lead out of their work. With any, there is no score.
};

// The start that the names share, up to its last separator.
inline std::string shared_start(const Words& names) {
    const std::string first = *std::min_element(names.begin(), names.end());
    const std::string last = *std::max_element(names.begin(), names.end());
    const std::string shared = first.substr(0, first_difference(first, last));
    return shared.substr(0, shared.rfind(contains(shared, "_") ? "_" : " - "));
}

inline std::string submission_of(const Entries& entries) {
    Words names;
    for (const Entry& entry : entries) names.push_back(name_of(entry.path));
    const std::string start = shared_start(names);
    return names.size() == 1 || start.empty() ? names[0] : start;
}

inline Student student_of(const Entries& entries) {
    const Entry& first = entries[0];
    std::map<std::string, Entries, std::greater<>> attempts;  // The last comes first.
    Words handed_in;
    for (const Entry& entry : entries) {
        add_once(handed_in, entry.attempt);
        if (!entry.is_receipt) attempts[entry.attempt].push_back(entry);
    }
    Student student{"", first.name, first.id};
    if (std::any_of(entries.begin(), entries.end(), std::mem_fn(&Entry::is_late))) {
        student.remarks.emplace_back("late");
    }
    const bool only_last = first.system == "Blackboard";
    Entries marked;
    for (const auto& [label, work] : attempts) {
        append(marked, work);
        student.attempts.push_back({files_as_named(work), "attempt " + label});
        if (only_last) break;
    }
    if (first.system == "Canvas") student.attempts = canvas_attempts(marked);
    if (student.attempts.size() == 1) student.attempts[0].label.clear();
    if (marked.empty()) student.remarks.emplace_back("handed in no files");
    if (handed_in.size() > 1) {
        const bool skips =
            only_last && !marked.empty() && marked[0].attempt != entries.back().attempt;
        student.remarks.push_back(format("the {} of {} attempts{}", only_last ? "last" : "best",
                                         handed_in.size(), skips ? " that has files" : ""));
    }
    student.submission = submission_of(marked.empty() ? entries : marked);
    return student;
}

// On Blackboard an id follows the assignment's title. Both may hold underscores, so the title is
// the start that all ids share.
inline Entries without_titles(Entries entries) {
    Words ids;
    for (const Entry& entry : entries) {
        if (entry.system == "Blackboard") ids.push_back(entry.id);
    }
    const std::string title = ids.empty() ? "" : shared_start(ids) + "_";
    for (Entry& entry : entries) {
        if (entry.system == "Blackboard" && starts_with(entry.id, title))
            entry.id.erase(0, title.size());
    }
    return entries;
}

// No two get one name for their submission.
inline std::vector<Student> students_of(const Entries& entries) {
    const std::map<Words, Entries> owned = by_owner(without_titles(entries));
    std::vector<Student> students;
    Words taken;
    for (const auto& own : owned) {
        Student student = student_of(own.second);
        while (is_among(student.submission, taken)) student.submission += "_";
        taken.push_back(student.submission);
        students.push_back(student);
    }
    return students;
}

}  // namespace grader
