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
#include "lib/base/text.hpp"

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

// The generator's shape "long" keeps its route off the top row, and its mirror off the left column.
enum class Shape { solvable, long_route, long_mirrored };

struct MazePlan {
    const char* purpose;  // It follows the maze's size.
    Shape shape;
    Number rows;
    Number columns;
    char start;  // The colour of the first arrow.
    Moves least_moves;
    std::vector<KindOfMove> needs{};  // Every route has a move of each kind.
};

inline Maze draw_maze(const MazePlan& plan) {
    if (plan.shape == Shape::solvable) {
        return generator::make_maze("solvable", plan.rows, plan.columns);
    }
    if (plan.shape == Shape::long_route) {
        return generator::make_maze("long", plan.rows, plan.columns);
    }
    return transposed(generator::make_maze("long", plan.columns, plan.rows));
}

inline Maze make_maze(const MazePlan& plan) {
    while (true) {
        const Maze maze = draw_maze(plan);
        if (fewest_moves(maze).value_or(0) < plan.least_moves) continue;
        const auto can_do_without = [&](const KindOfMove& kind) {
            return moves_without(maze, kind).has_value();
        };
        if (std::any_of(plan.needs.begin(), plan.needs.end(), can_do_without)) continue;
        return maze.cells[0].colour == plan.start ? maze : colours_swapped(maze);
    }
}

inline KindOfMove at_least(Number steps) {
    return [steps](const MazeMove& move) { return move.steps >= steps; };
}

// That kind of move, in each of the directions.
inline std::vector<KindOfMove> in_each(const Words& directions, const KindOfMove& kind) {
    std::vector<KindOfMove> kinds;
    for (const std::string& direction : directions) {
        kinds.emplace_back([=](const MazeMove& move) {
            return kind(move) && move.arrow.direction() == direction;
        });
    }
    return kinds;
}

inline std::vector<KindOfMove> onto_row(Number row, const Words& directions) {
    return in_each(directions, [row](const MazeMove& move) { return move.row == row; });
}

inline std::vector<KindOfMove> onto_column(Number column, const Words& directions) {
    return in_each(directions, [column](const MazeMove& move) { return move.column == column; });
}

inline std::vector<KindOfMove> both(std::vector<KindOfMove> kinds,
                                    const std::vector<KindOfMove>& more) {
    append(kinds, more);
    return kinds;
}

// For the nine cases after the sample. None is a single move, which would read the same backwards.
// Between them they need a move onto each edge in each direction that leads there.
inline MazePlan maze_plan(std::size_t index) {
    const std::vector<MazePlan> plans{
        {"", Shape::solvable, 2, 2, 'R', 2},
        {"", Shape::long_mirrored, 9, 4, 'R', 10, {at_least(8)}},
        {"", Shape::long_route, 6, 15, 'B', 20,
         both(onto_row(5, {"SW", "S", "SE"}), {at_least(12)})},
        {", whose route must come back to the left edge", Shape::long_route, 9, 8, 'R', 20,
         both(onto_column(0, {"NW", "W", "SW"}), onto_column(7, {"SE"}))},
        {", with a move of 99 cells", Shape::long_route, 2, 100, 'R', 4, {at_least(99)}},
        {", with a move of 99 cells", Shape::long_mirrored, 100, 2, 'R', 4, {at_least(99)}},
        {", that starts on blue, and whose route must come back to the top row",
         Shape::long_mirrored, 24, 36, 'B', 150,
         both(onto_row(0, {"NW", "N", "NE"}), onto_column(35, {"NE", "E"}))},
        {", with very many moves to choose from", Shape::solvable, 100, 100, 'R', 4},
        {", whose route has hundreds of moves", Shape::long_route, 100, 100, 'R', 400},
    };
    return plans.at(index);
}

}  // namespace grader
