// Gradescope: folders submission_ID, and a file that names each one's team:
//
//   submission_101:
//     :submitters:
//     - :name: Ann Lee
//       :sid: '1234'
//       :email: ann@example.edu
//
// A long value goes on in lines that are set further in. No other line of that file is read.
#pragma once

#include <cstddef>
#include <fstream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/download/entry.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"
#include "lib/base/utf8.hpp"

namespace grader {

constexpr const char* gradescope_metadata = "submission_metadata.yml";

using Member = std::map<std::string, std::string>;         // Such as "sid" to "'1234'".
using Teams = std::map<std::string, std::vector<Member>>;  // By the folder's name.

// Between double quotes, YAML writes a letter as a backslash and itself, or by its number.
inline std::string unescaped(std::string text) {
    std::string value;
    while (const std::optional<Match> escape =
               search(text, R"(\\(x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|.))")) {
        const std::string& code = escape->groups[0];
        value += escape->before;
        value += code.size() == 1
                     ? code
                     : utf8_of(static_cast<char32_t>(std::stoul(code.substr(1), nullptr, 16)));
        text = escape->after;
    }
    return value + text;
}

inline std::string yaml_value(const std::string& text) {
    const bool closed = text.size() >= 2 && text.front() == text.back();
    if (closed && text[0] == '\'') return replaced(text.substr(1, text.size() - 2), "''", "'");
    if (closed && text[0] == '"') return unescaped(text.substr(1, text.size() - 2));
    return is_among(text, {"~", "null"}) ? "" : text;
}

// A line break stands for a space, unless a backslash between double quotes cancels it.
inline std::string unfolded(const std::string& start, const std::string& rest) {
    if (starts_with(start, "\"") && ends_with(start, "\\"))
        return start.substr(0, start.size() - 1) + rest;
    return start.empty() ? rest : start + " " + rest;
}

// The file holds every result of every attempt, so it is read a line at a time.
inline Teams read_teams(const fs::path& file) {
    require_open(file);
    std::ifstream lines(file.string());
    Teams teams;
    std::string folder;
    bool among_submitters = false;
    std::string key;
    std::size_t key_column = 0;
    for (std::string line; std::getline(lines, line);) {
        line.erase(line.find_last_not_of(" \r") + 1);
        if (starts_with(line, "submission_") && ends_with(line, ":")) {
            folder = line.substr(0, line.size() - 1);
        }
        if (!starts_with(line, "  -") && !starts_with(line, "   ")) {
            among_submitters = line == "  :submitters:";
        }
        if (!among_submitters) continue;
        std::vector<Member>& team = teams[folder];
        const std::size_t column = line.find_first_not_of(' ');
        if (!team.empty() && column > key_column) {
            team.back()[key] = unfolded(team.back()[key], line.substr(column));
        } else if (const std::optional<Match> field = search(line, "^ +(- +)?:([a-z_]+): *")) {
            if (!field->groups[0].empty()) team.emplace_back();
            key = field->groups[1];
            key_column = line.find(':');
            if (!team.empty()) team.back()[key] = field->after;
        }
    }
    if (lines.bad()) fail_io("read", escape(file.string()));
    return teams;
}

// A member with no student id is known by their email.
inline void name_team(Entry& entry, std::vector<Member> team) {
    Words names;
    Words ids;
    for (Member& member : team) {
        const std::string id = yaml_value(member["sid"]);
        names.push_back(yaml_value(member["name"]));
        ids.push_back(id.empty() ? yaml_value(member["email"]) : id);
    }
    entry.name = joined(names, "; ");
    entry.id = joined(ids, "; ");
}

// None unless the entries lie in an export. A folder that it lists but does not hold is added.
inline std::optional<Entries> with_teams(Entries entries) {
    const fs::path folder = entries[0].path.parent_path();
    const bool is_export = search(name_of(folder), "^assignment_[0-9]+_export$").has_value();
    if (!is_export && !is_file(folder / gradescope_metadata)) return std::nullopt;
    for (const auto& [name, team] : read_teams(folder / gradescope_metadata)) {
        if (is_absent(folder / name)) entries.push_back({folder / name});
        for (Entry& entry : entries) {
            if (name_of(entry.path) == name) name_team(entry, team);
        }
    }
    return entries;
}

}  // namespace grader
