// Whether the right moves stand in a wrong answer, in another form. Such an answer earns no more,
// but its fault is in the printing and not in the search.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <set>
#include <string>

#include "common.hpp"
#include "grader/cases/judge.hpp"
#include "grader/model/cases.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

// The runs of digits and the runs of letters, without whatever parts them.
inline Words pieces_of(const std::string& text) {
    Words pieces;
    unsigned char last = ' ';
    for (const unsigned char letter : text) {
        const bool goes_on = (std::isdigit(letter) != 0 && std::isdigit(last) != 0) ||
                             (std::isalpha(letter) != 0 && std::isalpha(last) != 0);
        last = letter;
        if (std::isalnum(letter) == 0) continue;
        if (!goes_on) pieces.emplace_back();
        pieces.back() += static_cast<char>(std::toupper(letter));
    }
    return pieces;
}

inline bool is_number(const std::string& piece) { return to_number(piece).has_value(); }

struct Numbers {
    Words all;
    std::set<std::size_t> running_on;  // Those with no line break or letter since the one before.
};

inline Numbers numbers_in(const std::string& answer) {
    Numbers numbers;
    for (const std::string& line : lines_of(answer)) {
        bool after_number = false;
        for (const std::string& piece : pieces_of(line)) {
            if (is_number(piece) && after_number) numbers.running_on.insert(numbers.all.size());
            if (is_number(piece)) numbers.all.push_back(piece);
            after_number = is_number(piece);
        }
    }
    return numbers;
}

// Each board's squares stand in a row among the answer's numbers, that row ends at the goal, and
// its count is near it.
inline bool holds_right_paths(const std::string& right_answer, const std::string& answer) {
    const Numbers numbers = numbers_in(answer);
    const Words& all = numbers.all;
    const Words lines = lines_of(right_answer);
    auto rest = all.begin();
    for (std::size_t count = 1; count < lines.size(); count += 3) {
        const Words path = pieces_of(lines[count + 1]);
        const auto start = std::search(rest, all.end(), path.begin(), path.end());
        if (start == all.end()) return false;
        const auto end = start + static_cast<std::ptrdiff_t>(path.size());
        const bool count_precedes = std::find(rest, start, lines[count]) != start;
        const bool count_follows = end != all.end() && *end == lines[count];
        const bool goes_on =
            numbers.running_on.count(static_cast<std::size_t>(end - all.begin())) != 0;
        if (!count_follows && (goes_on || !count_precedes)) return false;
        rest = end;
    }
    return true;
}

// Each number that a direction follows.
inline std::string moves_in(const std::string& text) {
    const Words pieces = pieces_of(text);
    std::string moves;
    for (std::size_t next = 1; next < pieces.size(); ++next) {
        if (!is_among(pieces[next], {"N", "NE", "E", "SE", "S", "SW", "W", "NW"})) continue;
        if (is_number(pieces[next - 1])) moves += pieces[next - 1] + pieces[next] + " ";
    }
    return moves;
}

// Any legal route is right, so the judge is asked: of all the moves, and of those in each of the
// last few lines that have some.
inline bool holds_a_route(const Judge& judge, const std::string& input, const std::string& answer) {
    Words routes;
    for (const std::string& line : lines_of(answer)) {
        const std::string moves = moves_in(line);
        if (!moves.empty()) routes.push_back(moves);
    }
    const std::string all = joined(routes, "");
    std::reverse(routes.begin(), routes.end());
    routes.resize(std::min<std::size_t>(routes.size(), 4));
    if (routes.size() > 1) routes.push_back(all);
    return std::any_of(routes.begin(), routes.end(), [&](const std::string& route) {
        return judge.check(input, route).is_right();
    });
}

inline bool holds_right_moves(const Judge& judge, Puzzle puzzle, const Case& task,
                              const std::string& answer) {
    if (puzzle == Puzzle::snl) return holds_right_paths(task.right_answer, answer);
    return holds_a_route(judge, task.input, answer);
}

}  // namespace grader
