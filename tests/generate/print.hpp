// Puzzles as text, in the handouts' plain form.
#pragma once

#include <array>
#include <ostream>
#include <string>

#include "generate/arrows.hpp"
#include "generate/board_facts.hpp"

namespace generator {

inline void print_board(std::ostream& out, int side, const Jumps& jumps) {
    std::array<std::string, 2> lines;
    std::array<int, 2> counts{};
    for (const auto& [from, to] : jumps) {
        const int kind = to > from ? 0 : 1;
        lines[kind] +=
            (counts[kind]++ > 0 ? " " : "") + std::to_string(from) + " " + std::to_string(to);
    }
    out << side << ' ' << counts[0] << ' ' << counts[1] << '\n'
        << lines[0] << '\n'
        << lines[1] << '\n';
}

inline void print_maze(std::ostream& out, const Maze& maze) {
    out << maze.rows << ' ' << maze.columns << '\n';
    int count = 0;
    for (const Arrow arrow : maze.cells) {
        out << arrow.colour << (arrow.colour == 'O' ? "" : "-") << arrow.direction()
            << (++count % maze.columns == 0 ? '\n' : ' ');
    }
}

}  // namespace generator
