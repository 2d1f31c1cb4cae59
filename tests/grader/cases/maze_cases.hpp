// The graded mazes. Any legal route is right, so a maze tests only what every route through it
// needs.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "generate/mazes.hpp"
#include "grader/cases/puzzles.hpp"

namespace grader {

using Cell = int;  // Counted row by row, from 0.

struct MazeMove {
    Arrow arrow;
    Number steps;
    Number row;  // Where it ends.
    Number column;
};
using KindOfMove = std::function<bool(const MazeMove&)>;

// The fewest moves to the bullseye without any of a kind.
inline std::optional<Moves> moves_without(const Maze& maze, const KindOfMove& is_banned) {
    std::vector<std::optional<Moves>> moves(maze.cells.size());
    std::vector<Cell> reached{0};
    moves[0] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Cell from = reached[next];
        const Arrow arrow = maze.cells[from];
        if (arrow.colour == 'O') return moves[from];
        maze.look(from, arrow, [&](Cell to, Number steps) {
            if (moves[to] || maze.cells[to].colour == arrow.colour) return;
            if (is_banned({arrow, steps, to / maze.columns, to % maze.columns})) return;
            moves[to] = *moves[from] + 1;
            reached.push_back(to);
        });
    }
    return std::nullopt;
}

inline std::optional<Moves> fewest_moves(const Maze& maze) {
    return moves_without(maze, [](const MazeMove&) { return false; });
}

// Mirrored in the diagonal through the start.
inline Maze transposed(const Maze& maze) {
    Maze mirror{maze.columns, maze.rows, {}};
    for (Number column = 0; column < maze.columns; ++column) {
        for (Number row = 0; row < maze.rows; ++row) {
            const Arrow arrow = maze.cells[row * maze.columns + column];
            mirror.cells.push_back({arrow.colour, arrow.right, arrow.down});
        }
    }
    return mirror;
}

inline Maze colours_swapped(Maze maze) {
    for (Arrow& arrow : maze.cells) {
        if (arrow.colour != 'O') arrow.colour = arrow.colour == 'R' ? 'B' : 'R';
    }
    return maze;
}

struct MazePlan {
    const char* shape;  // The generator's.
    Number rows;
    Number columns;
    Moves least_moves;
    std::vector<KindOfMove> needs{};  // Every route has a move of each kind.
};

// It starts on red, as the handout's does.
inline Maze make_maze(const MazePlan& plan) {
    while (true) {
        const Maze maze = generator::make_maze(plan.shape, plan.rows, plan.columns);
        if (fewest_moves(maze).value_or(0) < plan.least_moves) continue;
        const auto can_do_without = [&](const KindOfMove& kind) {
            return moves_without(maze, kind).has_value();
        };
        if (std::any_of(plan.needs.begin(), plan.needs.end(), can_do_without)) continue;
        return maze.cells[0].colour == 'R' ? maze : colours_swapped(maze);
    }
}

inline KindOfMove at_least(Number steps) {
    return [steps](const MazeMove& move) { return move.steps >= steps; };
}

// A move in each direction, and one onto each edge from further in.
inline std::vector<KindOfMove> every_way(Number rows, Number columns) {
    std::vector<KindOfMove> kinds;
    for (const std::string direction : {"N", "NE", "E", "SE", "S", "SW", "W", "NW"}) {
        kinds.emplace_back(
            [direction](const MazeMove& move) { return move.arrow.direction() == direction; });
    }
    kinds.emplace_back([](const MazeMove& move) { return move.row == 0 && move.arrow.down < 0; });
    kinds.emplace_back(
        [](const MazeMove& move) { return move.column == 0 && move.arrow.right < 0; });
    kinds.emplace_back(
        [=](const MazeMove& move) { return move.row == rows - 1 && move.column < columns - 1; });
    kinds.emplace_back(
        [=](const MazeMove& move) { return move.column == columns - 1 && move.row < rows - 1; });
    return kinds;
}

// For the nine cases after the sample. None is a single move, which would read the same backwards.
inline Maze maze_case(std::size_t index) {
    switch (index) {
        case 0:
            return make_maze({"solvable", 2, 2, 2});
        case 1:
            return transposed(make_maze({"long", 4, 9, 10, {at_least(8)}}));
        case 2:
            return make_maze({"long", 6, 15, 20, {at_least(12)}});
        case 3:
            return make_maze({"puzzle", 9, 8, 25, every_way(9, 8)});
        case 4:
            return make_maze({"long", 2, 100, 4, {at_least(99)}});
        case 5:
            return transposed(make_maze({"long", 2, 100, 4, {at_least(99)}}));
        case 6:
            return transposed(make_maze({"long", 60, 40, 150}));
        case 7:
            return make_maze({"solvable", 100, 100, 4});  // The most moves to choose from.
        default:
            return make_maze({"long", 100, 100, 400});
    }
}

}  // namespace grader
