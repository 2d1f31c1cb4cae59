// Gradescope: folders submission_ID, and a file that names each one's team:
//
//   submission_101:
//     :submitters:
//     - :name: Ann Lee
//       :sid: '1234'
//       :email: ann@example.edu
//
// No other line of that file is read.
#pragma once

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

using Member = std::map<std::string, std::string>;         // Such as "sid" to "1234".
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

// The file holds every result of every attempt, so it is read a line at a time.
inline Teams read_teams(const fs::path& file) {
    std::ifstream lines(file.string());
    Teams teams;
    std::string folder;
    bool among_submitters = false;
    for (std::string line; std::getline(lines, line);) {
        line.erase(line.find_last_not_of(" \r") + 1);
        if (starts_with(line, "submission_") && ends_with(line, ":")) {
            folder = line.substr(0, line.size() - 1);
        }
        if (!starts_with(line, "  -") && !starts_with(line, "   ")) {
            among_submitters = line == "  :submitters:";
        }
        if (!among_submitters) continue;
        const std::optional<Match> field = search(line, "^ +(- +)?:([a-z_]+): *");
        if (!field) continue;
        std::vector<Member>& team = teams[folder];
        if (!field->groups[0].empty()) team.emplace_back();
        if (!team.empty()) team.back()[field->groups[1]] = yaml_value(field->after);
    }
    return teams;
}

// A member with no student id is known by their email.
inline Entry team_entry(const fs::path& folder, std::vector<Member> team) {
    Words names;
    Words ids;
    for (Member& member : team) {
        names.push_back(member["name"]);
        ids.push_back(member["sid"].empty() ? member["email"] : member["sid"]);
    }
    return {folder, name_of(folder), joined(names, "; "), joined(ids, "; "), name_of(folder)};
}

inline Layout gradescope(const fs::path& folder) {
    const bool is_export = is_file(folder / gradescope_metadata) ||
                           search(name_of(folder), "^assignment_[0-9]+_export$");
    const Teams teams = read_teams(folder / gradescope_metadata);
    const auto read = [=](const fs::path& path) -> std::optional<Entry> {
        if (!is_export || !search(name_of(path), "^submission_[0-9]+$")) return std::nullopt;
        const auto team = teams.find(name_of(path));
        return team_entry(path, team != teams.end() ? team->second : std::vector<Member>{});
    };
    Layout layout{"Gradescope", read};
    for (const auto& team : teams) {
        if (is_absent(folder / team.first)) layout.missing.push_back(team.first);
    }
    return layout;
}

}  // namespace grader
