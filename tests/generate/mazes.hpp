// The shapes of arrow mazes.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "generate/arrows.hpp"
#include "generate/long_maze.hpp"
#include "generate/puzzle_maze.hpp"
#include "generate/random.hpp"
#include "reference/reference.hpp"

namespace generator {

template <typename Code>
Maze fill_maze(int rows, int columns, Code code) {
    Maze maze{rows, columns, {}};
    for (int cell = 0; cell + 1 < rows * columns; ++cell) {
        maze.cells.push_back(arrow_of(code(cell / columns, cell % columns)));
    }
    maze.cells.emplace_back();
    return maze;
}

// The start points into the grid: east, south-east or south.
inline int any_code(int row, int column) {
    return row + column == 0 ? between(0, 2) : between(0, 15);
}

// Diagonal moves keep the parity of row + column.
inline int split_code(int row, int column) { return row + column == 0 ? 1 : between(0, 15) | 1; }

// Red east on the diagonal, blue south beside it, and no other stop in their sight.
inline int stairs_code(int row, int column) {
    if (column > row) return column == row + 1 ? 8 + 2 : 6;
    return column == row ? 0 : 8 + 4;
}

// Scarce blue makes routes long or missing.
inline Maze wild_maze(int rows, int columns) {
    const int scarcity = between(1, 1 + std::min(rows, columns) / 3);
    Maze maze = fill_maze(rows, columns, [&](int row, int column) {
        const int way = any_code(row, column) % 8;
        return way + (between(0, scarcity) == 0 ? 8 : 0);
    });
    if (maze.cells.size() > 1) {
        std::swap(maze.cells.back(), maze.cells[between(1, rows * columns - 1)]);
    }
    return maze;
}

inline Maze make_maze(const std::string& shape, int rows, int columns) {
    if (shape == "random") return fill_maze(rows, columns, any_code);
    if (shape == "split") return fill_maze(rows, columns, split_code);
    if (shape == "stairs") return fill_maze(rows, columns, stairs_code);
    if (shape == "wild") return wild_maze(rows, columns);
    if (shape == "puzzle") return puzzle_maze(rows, columns);
    if (shape == "long" && rows > 1 && columns > 1) return LongMaze(rows, columns).make();
    if (shape != "solvable" && shape != "long") {
        throw std::invalid_argument("unknown shape '" + shape + "'");
    }
    while (true) {
        Maze maze = fill_maze(rows, columns, any_code);
        if (reference::solve(maze) != "No path\n") return maze;
    }
}

}  // namespace generator
