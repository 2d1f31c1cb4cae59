// Finds a regular expression in a text.
#pragma once

#include <cstddef>
#include <optional>
#include <regex>
#include <string>

#include "common.hpp"

struct Match {
    std::string before;
    Words groups;  // From the first bracket on. One that took no part is empty.
    std::string after;
};

// The leftmost match. std::regex takes stack for each letter that a repeat matches, so a repeat
// needs a bound where the text may be endless.
inline std::optional<Match> search(const std::string& text, const char* pattern) {
    std::smatch found;
    if (!std::regex_search(text, found, std::regex(pattern))) return std::nullopt;
    Match match{found.prefix(), {}, found.suffix()};
    for (std::size_t index = 1; index < found.size(); ++index) match.groups.push_back(found[index]);
    return match;
}
