// A wrong answer beside a right one: their first wrong board, or both routes, cut short. The quotes
// always show a word that differs, if there is one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/cases/other_word.hpp"
#include "grader/cases/passages.hpp"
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

// The first column shown of a line. One that differs from its fellow is shown around that place.
inline std::size_t first_shown_of(const Answers& answers, std::size_t line) {
    if (line >= answers.given.size() || line >= answers.right.size()) return 0;
    if (answers.given[line] == answers.right[line]) return 0;
    return first_shown(first_difference(answers.given[line], answers.right[line]));
}

inline Answers from_the_start(const Answers& answers) {
    Answers shown = answers;
    const std::size_t pairs = std::min(answers.given.size(), answers.right.size());
    for (std::size_t line = 0; line < pairs; ++line) {
        const std::size_t first = first_shown_of(answers, line);
        shown.given[line] = from_column(shown.given[line], first);
        shown.right[line] = from_column(shown.right[line], first);
    }
    return shown;
}

// Whether so many lines from the start show that word in both answers.
inline bool start_shows(const Answers& answers, const std::optional<OtherWord>& other,
                        std::size_t most) {
    constexpr std::size_t room_for_a_word = 16;
    const auto is_shown = [&](Spot spot) {
        const std::size_t first = first_shown_of(answers, spot.line);
        return spot.line < most && spot.column + room_for_a_word <= first + shown_width;
    };
    return other && is_shown(other->given) && is_shown(other->right);
}

// From the line before that spot.
inline Words from_just_before(Words lines, Spot spot) {
    if (spot.line < lines.size()) {
        lines[spot.line] = from_column(lines[spot.line], first_shown(spot.column));
    }
    const std::size_t left_out = spot.line > 0 ? spot.line - 1 : 0;
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(left_out));
    return lines;
}

// The number in a line such as "Board Game #2:", however that is spelt, or "board 2: wrong".
inline std::optional<std::string> board_named_in(const std::string& line) {
    const std::string start = lower_case(line.substr(0, 40));
    if (!contains(start, "board")) return std::nullopt;
    const std::optional<Match> match = search(start, R"(^\s*board\D*(\d+))");
    return match ? std::optional(match->groups[0]) : std::nullopt;
}

// From its heading to the next. What comes before any heading goes with the first board. A line
// such as "Board size: 8" looks like a heading, so only the next board's can cut its three lines
// short.
inline Words lines_of_board(const Words& answer, const std::string& board) {
    const std::string next = std::to_string(std::stoi(board) + 1);
    Words lines;
    std::string current = "1";
    for (const std::string& line : answer) {
        const std::string named = board_named_in(line).value_or(current);
        const bool is_under_way =
            current == board && !lines.empty() && lines.size() < lines_per_board;
        if (!is_under_way || named == next) current = named;
        if (current == board) lines.push_back(line);
    }
    return lines;
}

struct Titles {
    std::string given;
    std::string right;
};

inline Words both_titled(const Titles& titles, const Answers& answers, std::size_t most) {
    Words lines = titled(titles.given + ":", answers.given, most);
    append(lines, titled(titles.right + ":", answers.right, most));
    return lines;
}

inline Words quotes_around(OtherWord other, Titles titles, const Answers& answers,
                           std::size_t most) {
    titles.given += format(" around line {}, which differs", other.given.line + 1);
    const Answers around{from_just_before(answers.given, other.given),
                         from_just_before(answers.right, other.right)};
    return both_titled(titles, around, most);
}

// The boards before the fault have as many words as the right ones, even with another tie-break.
inline std::optional<OtherWord> word_at_fault(const Verdict& verdict, const Answers& answers) {
    const std::size_t lines_before = lines_per_board * verdict.parts_before_fault();
    return first_other_word(answers, lines_before);
}

// It quotes the start of that board, or else of the whole answers, unless that would show no word
// that differs. If the fault does not show there, it quotes the fault's own place.
inline Words beside_a_right_one(const Titles& titles, const Verdict& verdict, const Answers& whole,
                                const std::optional<std::string>& board, std::size_t most) {
    Answers part = whole;
    Titles part_titles = titles;
    if (board) {
        part = {lines_of_board(whole.given, *board), lines_of_board(whole.right, *board)};
        part_titles.given += " for board " + *board;
    }
    const std::optional<OtherWord> fault = word_at_fault(verdict, whole);
    const std::optional<OtherWord> other_in_part = first_other_word(part, 0);
    const bool shows_other_word = start_shows(part, other_in_part, most);
    const bool shows_fault = board ? shows_other_word : start_shows(whole, fault, most);
    Words lines;
    if (shows_other_word || !fault) lines = both_titled(part_titles, from_the_start(part), most);
    if (fault && !shows_fault) append(lines, quotes_around(*fault, titles, whole, most));
    return lines;
}

inline Words side_by_side(const std::string& whose, const Verdict& verdict,
                          const std::string& answer, const std::string& right_answer) {
    constexpr std::size_t most = 6;
    const Answers whole{lines_of(replaced(answer, "\r", "")), lines_of(right_answer)};
    const std::optional<std::string> board = board_named_in(verdict.fault());
    return beside_a_right_one({whose, "A right one"}, verdict, whole, board, most);
}

}  // namespace grader
