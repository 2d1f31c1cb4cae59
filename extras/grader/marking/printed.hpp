// What a solver printed, as its reader would see it.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "lib/base/pattern.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/units.hpp"

namespace grader {

// The text starts with ESC. By ECMA-48, "ESC ]" opens a string that a BEL or another ESC ends. Any
// other sequence ends on its first byte from '0' on, or from '@' on if it opens with "ESC [".
inline std::size_t length_of_escape(std::string_view text) {
    const std::string_view opening = text.substr(0, 2);
    if (opening == "\033]") return std::min(text.find_first_of("\a\033", 2), text.size());
    const char least_final = opening == "\033[" ? '@' : '0';
    std::size_t last = opening == "\033[" ? 2 : 1;
    while (last < text.size() && text[last] >= ' ' && text[last] < least_final) ++last;
    const bool has_final = last < text.size() && text[last] >= least_final;
    return has_final ? last + 1 : last;
}

// Less all escape sequences and control bytes, bar blanks and line ends.
inline std::string without_controls(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text[0]);
        const bool is_blank = byte == '\t' || byte == '\n' || byte == '\r';
        if (std::iscntrl(byte) == 0 || is_blank) shown += text[0];
        text.remove_prefix(byte == '\033' ? length_of_escape(text) : 1);
    }
    return shown;
}

// For a solver that asks for a file's name: what it prints before its answer is the question.
inline std::string after_question(Puzzle puzzle, const std::string& printed) {
    const char* const opening = puzzle == Puzzle::snl ? "Board Game #" : "[0-9]{1,9}[NESW]";
    const std::optional<Match> start = search(printed.substr(0, mebibyte), opening);
    return start ? printed.substr(start->before.size()) : printed;
}

}  // namespace grader
