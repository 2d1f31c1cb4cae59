// Both puzzles as values, to and from text.
#pragma once

#include <cctype>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "common.hpp"
#include "generate/board_facts.hpp"
#include "generate/print.hpp"
#include "reference/reference.hpp"

namespace grader {

using generator::Jump;
using generator::Jumps;
using generator::Moves;
using generator::Square;
using reference::Arrow;
using reference::Maze;

struct Board {
    Number side = 0;
    Jumps jumps;

    Square goal() const { return side * side; }
};
using Boards = std::vector<Board>;

inline std::string text_of(const Boards& boards) {
    std::ostringstream text;
    text << boards.size() << '\n';
    for (const Board& board : boards) generator::print_board(text, board.side, board.jumps);
    return text.str();
}

inline std::string text_of(const Maze& maze) {
    std::ostringstream text;
    generator::print_maze(text, maze);
    return text.str();
}

// What a student may know of a hidden case.
inline std::string kind_of(const Boards& boards) {
    std::set<Number> sides;
    for (const Board& board : boards) sides.insert(board.side);
    const std::string count = counted(boards.size(), "board");
    if (sides.size() == 1) return format("{} of side {}", count, *sides.begin());
    return format("{} of sides {} to {}", count, *sides.begin(), *sides.rbegin());
}

inline std::string kind_of(const Maze& maze) {
    return format("a maze of {} by {}", maze.rows, maze.columns);
}

// The text has passed the product's own reader, in any form that it takes.
inline Boards boards_in(const std::string& text) {
    Reader input = Reader::of_text(text);
    input.skip_titles();
    const auto number = [&] { return input.number("a number", 0, max_number); };
    Boards boards(as_size(number()));
    for (Board& board : boards) {
        board.side = number();
        const Number ladders = number();
        const Number snakes = number();
        board.jumps.resize(as_size(ladders + snakes));
        for (Jump& jump : board.jumps) {
            jump.first = number();
            jump.second = number();
        }
    }
    return boards;
}

// Likewise.
inline Maze maze_in(const std::string& text) {
    Reader input = Reader::of_text(text);
    input.skip_titles();
    std::stringstream clean;
    for (std::string_view word = input.word(); !word.empty(); word = input.word()) {
        if (word == "0") word = "O";
        for (const char letter : word) {
            clean << static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        }
        clean << ' ';
    }
    return reference::read_maze(clean);
}

}  // namespace grader
