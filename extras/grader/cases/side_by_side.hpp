// A wrong answer beside a right one: their first wrong board, or both routes, cut short.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"

namespace grader {

// A line is shown only up to a length, so its start is left out if the column that matters lies far
// along it.
inline std::size_t first_shown(std::size_t column) {
    constexpr std::size_t most_before = shown_width * 2 / 3;
    return column > most_before ? column - most_before : 0;
}

inline std::string from_column(const std::string& line, std::size_t column) {
    return column == 0 ? line : "..." + line.substr(column);
}

// Each line that differs from its fellow is shown around its first difference.
inline Words beside_a_right_one(const std::string& title, Words given,
                                const std::string& right_title, Words right, std::size_t most) {
    const std::size_t pairs = std::min({given.size(), right.size(), most});
    for (std::size_t index = 0; index < pairs; ++index) {
        if (given[index] == right[index]) continue;
        const std::size_t first = first_shown(first_difference(given[index], right[index]));
        given[index] = from_column(given[index], first);
        right[index] = from_column(right[index], first);
    }
    Words lines = titled(title, given, most);
    append(lines, titled(right_title, right, most));
    return lines;
}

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
    const Words given = part_of(replaced(answer, "\r", ""));
    return beside_a_right_one(title, given, "A right one:", part_of(right_answer), most);
}

}  // namespace grader
