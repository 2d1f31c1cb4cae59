// A wrong answer beside a right one: their first wrong board, or both routes, cut short.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"

namespace grader {

// The number in a line such as "Board Game #2:", however that is spelt, or "board 2: wrong".
inline std::optional<std::string> board_named_in(const std::string& line) {
    const std::string start = lower_case(line.substr(0, 40));
    if (!contains(start, "board")) return std::nullopt;
    const std::optional<Match> match = search(start, R"(^\s*board\D*(\d+))");
    return match ? std::optional(match->groups[0]) : std::nullopt;
}

// From its heading to the next. What comes before any heading goes with the first board.
inline Words lines_of_board(const std::string& answer, const std::string& board) {
    Words lines;
    std::string current = "1";
    for (const std::string& line : lines_of(answer)) {
        current = board_named_in(line).value_or(current);
        if (current == board) lines.push_back(line);
    }
    return lines;
}

inline Words side_by_side(const std::string& whose, const Verdict& verdict,
                          const std::string& answer, const std::string& right_answer) {
    constexpr std::size_t most = 6;
    const std::optional<std::string> board = board_named_in(verdict.fault());
    const auto part_of = [&](const std::string& text) {
        return board ? lines_of_board(text, *board) : lines_of(text);
    };
    const std::string title = board ? format("{} for board {}:", whose, *board) : whose + ":";
    Words lines = titled(title, part_of(replaced(answer, "\r", "")), most);
    append(lines, titled("A right one:", part_of(right_answer), most));
    return lines;
}

}  // namespace grader
