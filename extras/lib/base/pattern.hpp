// Finds an extended regular expression of POSIX in a text.
#pragma once

#include <regex.h>

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common.hpp"

struct Match {
    std::string before;
    Words groups;  // From the first bracket on. One that took no part is empty.
    std::string after;
};

// The leftmost match.
inline std::optional<Match> search(const std::string& text, const char* pattern) {
    regex_t compiled{};
    if (regcomp(&compiled, pattern, REG_EXTENDED) != 0) {
        throw std::logic_error("a pattern is malformed");
    }
    std::vector<regmatch_t> spans(compiled.re_nsub + 1);
    const bool found = regexec(&compiled, text.c_str(), spans.size(), spans.data(), 0) == 0;
    regfree(&compiled);
    if (!found) return std::nullopt;
    Match match{text.substr(0, spans[0].rm_so), {}, text.substr(spans[0].rm_eo)};
    for (std::size_t index = 1; index < spans.size(); ++index) {
        const regmatch_t span = spans[index];
        match.groups.push_back(span.rm_so < 0 ? ""
                                              : text.substr(span.rm_so, span.rm_eo - span.rm_so));
    }
    return match;
}
