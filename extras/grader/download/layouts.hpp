// How each course system names the entries of its download. To add a system, add a row.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/download/entry.hpp"
#include "grader/download/gradescope.hpp"
#include "grader/download/name_pattern.hpp"
#include "lib/base/files.hpp"

namespace grader {

struct Layout {
    const char* system;
    NamePattern pattern;  // Its parts are named as those of an Entry.
    // For what names alone do not say. It gets all of a folder's entries, and may refuse the row.
    std::optional<Entries> (*review)(Entries) = nullptr;
};

using Layouts = std::vector<Layout>;

constexpr const char* typed_system = "the system that NAMES describes";

// The first row that fits an entry reads it.
inline Layouts layouts_with(const std::string& names) {
    const std::string canvas_user = R"((?<name>.*?)_(?<late>LATE_|late_)?(?<id>[1-9]\d*)_)";
    const std::string canvas_quiz = R"((?<name>.*?)(?<id>[1-9]\d*)_question_\d+_)";
    const std::string canvas_code = R"((?<late>LATE_|late_)?anon_(?<id>[[:alnum:]]+)_)";
    const std::string canvas_file =
        R"((?:(?<number>\d{5,})_(?<file>.+)|(?<receipt>text|link)\.html))";
    Layouts layouts{
        {"Gradescope", NamePattern(R"(submission_\d+)"), with_teams},
        {"Moodle", NamePattern(R"((?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_)"
                               R"((?:file|(?<receipt>[a-z]+))(?:_(?<file>.*))?)")},
        {"Blackboard", NamePattern(R"((?<id>.*?)_attempt_(?<attempt>\d{4}(?:-\d\d){5}))"
                                   R"((?:_(?<file>.+)|(?<receipt>\.txt)))")},
        {"Brightspace", NamePattern(R"((?<id>\d+)-\d+ - (?<name>.+?) - )"
                                    R"((?<attempt>[^-]*\d{4}.*?)(?: - (?<file>.+))?)")},
        {"Canvas", NamePattern(canvas_code + canvas_file)},
        {"Canvas", NamePattern(canvas_quiz + canvas_file)},
        {"Canvas", NamePattern(canvas_user + canvas_file)},
    };
    if (!names.empty()) layouts.insert(layouts.begin(), {typed_system, typed_pattern(names)});
    return layouts;
}

// None if the name does not fit.
inline std::optional<Entry> read_name(const Layout& layout, const fs::path& path) {
    std::optional<Parts> found = layout.pattern.read(name_of(path));
    if (!found) return std::nullopt;
    Parts& parts = *found;
    Entry entry{path, layout.system, parts["name"], parts["id"], parts["attempt"], parts["file"]};
    entry.number = parts["number"];
    entry.is_late = !parts["late"].empty();
    entry.is_receipt = !parts["receipt"].empty();
    return entry;
}

}  // namespace grader
