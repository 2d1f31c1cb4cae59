// A pattern for the whole name of an entry, with a name for each part that it picks out.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <regex>
#include <string>

#include "common.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"

namespace grader {

using Parts = std::map<std::string, std::string>;  // Such as "id" to "4711".

class NamePattern {
  public:
    // It takes a regular expression in which each group is (?<part>...) or (?:...).
    explicit NamePattern(std::string rest) {
        std::string expression;
        while (const std::optional<Match> group = search(rest, R"(\(\?<([a-z]+)>)")) {
            expression += group->before + "(";
            parts_.push_back(group->groups[0]);
            rest = group->after;
        }
        expression_ = expression + rest;
    }

    std::optional<Parts> read(const std::string& name) const {
        std::smatch match;
        if (!std::regex_match(name, match, expression_)) return std::nullopt;
        Parts parts;
        for (std::size_t index = 0; index < parts_.size(); ++index)
            parts[parts_[index]] = match[index + 1];
        return parts;
    }

  private:
    std::regex expression_;
    Words parts_;
};

// From the setting NAMES.
inline NamePattern typed_pattern(std::string text) {
    if (!contains_any(text, {"{id}", "{name}"})) throw Failure("NAMES needs {id} or {name}");
    for (const char sign : std::string(R"(\^$.+?()[]{}|)")) {
        text = replaced(text, {&sign, 1}, std::string{'\\', sign});
    }
    text = replaced(text, "*", ".*?");
    for (const std::string& part : Words{"id", "name", "attempt", "file"}) {
        const std::string escaped = "\\{" + part + "\\}";
        text = replaced(text, escaped, format("(?<{}>.+?)", part));
    }
    return NamePattern(text);
}

}  // namespace grader
