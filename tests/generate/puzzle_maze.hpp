// The maze shape "puzzle": one long shortest route, no dead arrow, and most cells within reach.
#pragma once

#include <algorithm>
#include <climits>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <vector>

#include "generate/arrows.hpp"
#include "generate/long_maze.hpp"
#include "generate/random.hpp"

namespace generator {

// How far a maze is from being a puzzle: 0 if it is one. Its route may have to be of an exact
// length.
inline int flaws_of(const Maze& maze, std::optional<int> exact_moves) {
    const int cells = static_cast<int>(maze.cells.size());
    const int goal = cells - 1;
    const auto for_each_move = [&](int from, auto visit) {
        maze.look(from, maze.cells[from], [&](int to, int) {
            if (maze.cells[to].colour != maze.cells[from].colour) visit(to);
        });
    };
    int dead = 0;
    for (int from = 0; from < goal; ++from) {
        bool alive = false;
        for_each_move(from, [&](int) { alive = true; });
        dead += alive ? 0 : 1;
    }

    constexpr int many = 50;  // Routes are counted only so far.
    std::vector<int> moves(cells, -1);
    std::vector<int> routes(cells);
    std::vector<int> reached{0};
    moves[0] = 0;
    routes[0] = 1;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const int from = reached[next];
        if (from == goal) continue;
        for_each_move(from, [&](int to) {
            if (moves[to] == -1) {
                moves[to] = moves[from] + 1;
                reached.push_back(to);
            }
            if (moves[to] == moves[from] + 1) {
                routes[to] = std::min(many, routes[to] + routes[from]);
            }
        });
    }
    if (moves[goal] == -1) return INT_MAX;

    // The second term gives 8 × 8 the handout's 25 moves, and its neighbours in size about as many.
    const int wanted = std::max(maze.rows + maze.columns, std::min(25, cells * 25 / 64));
    const int unreached = (3 * cells + 3) / 4 - static_cast<int>(reached.size());
    const int moves_off =
        exact_moves ? std::abs(*exact_moves - moves[goal]) : std::max(0, wanted - moves[goal]);
    return dead + std::max(0, unreached) + 4 * (routes[goal] - 1) + 4 * moves_off;
}

// Hill climbing from a long maze: change one arrow, and keep the change if the maze is no worse.
// A climb that stalls seldom recovers, so it starts again.
inline Maze puzzle_maze(int rows, int columns, std::optional<int> exact_moves = std::nullopt) {
    const int cells = rows * columns;
    while (true) {
        Maze maze = LongMaze(rows, columns).make();
        int flaws = flaws_of(maze, exact_moves);
        for (int tries = 12'000; tries > 0 && flaws > 0; --tries) {
            Arrow& arrow = maze.cells[between(0, cells - 2)];
            const Arrow before = arrow;
            arrow = arrow_of(between(0, 15));
            const int after = flaws_of(maze, exact_moves);
            if (after > flaws) arrow = before;
            flaws = std::min(flaws, after);
        }
        if (flaws == 0) return maze;
    }
}

}  // namespace generator
