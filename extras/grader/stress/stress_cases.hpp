// The inputs that make stress tries, and the rules that they keep to.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "common.hpp"
#include "generate/board_facts.hpp"
#include "generate/boards.hpp"
#include "generate/mazes.hpp"
#include "generate/random.hpp"
#include "grader/cases/board_cases.hpp"
#include "grader/cases/maze_cases.hpp"
#include "grader/cases/puzzles.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/puzzle.hpp"

namespace grader {

enum class Rules { handout, edge };

struct Rounds {
    Puzzle puzzle;
    Rules rules;
    Number count;
    Number seed;
};

inline Rounds read_rounds(const Settings& settings) {
    const std::string rules = word_setting("RULES", "handout");
    if (rules != "handout" && rules != "edge") throw Failure("RULES is handout or edge");
    return {settings.puzzle, rules == "edge" ? Rules::edge : Rules::handout,
            count_setting("ROUNDS", 300), settings.seed};
}

// Every other round has one of the graded boards' traits, on a board that is large enough for it.
inline Board draw_board(Rules rules, Number round, Number growth) {
    using T = Trait;
    const std::vector<BoardPlan> smallest{{T::ends, 5},     {T::one_move, 5},    {T::crowded, 5},
                                          {T::trap, 7},     {T::needs_snake, 7}, {T::open_road, 5},
                                          {T::narrows, 12}, {T::descent, 15}};
    if (round % 2 == 0) {
        const BoardPlan plan = smallest[as_size(round / 2) % smallest.size()];
        return make_board({plan.trait, std::max(plan.side, 5 + growth), 3 + growth});
    }
    const bool edge = rules == Rules::edge;
    const Number side = growth + between(edge ? 1 : 5, 5);
    const Number jumps = between(0, std::min(999, 2 + round / 8 + growth));
    return {side, generator::make_jumps(edge ? "wild" : "solvable", side, jumps)};
}

inline Boards draw_boards(Rules rules, Number round, Number growth) {
    Boards boards(round % 10 == 5 ? 3 : 1);
    for (Board& board : boards) board = draw_board(rules, round, growth);
    return boards;
}

// Half are mirrored, since the shape "long" keeps its route off the top row.
inline Maze draw_maze(Rules rules, Number round, Number growth) {
    const bool edge = rules == Rules::edge;
    const Words shapes = edge ? Words{"wild", "long", "random"} : Words{"solvable", "long"};
    const Number least = (edge ? 1 : 2) + growth / 2;
    const Number most = (round < 10 ? 3 : 5) + growth;
    const Number rows = between(least, most);
    const Number columns = between(least, most);
    const Maze maze = generator::make_maze(shapes[as_size(round) % shapes.size()], rows, columns);
    return between(0, 1) == 0 ? maze : transposed(maze);
}

// Sizes grow slowly at first, so that the first failure is a small one, and reach 100 in the last
// round.
inline std::string round_input(const Rounds& rounds, Number round) {
    const std::int64_t square = std::int64_t{round} * round;
    const auto growth =
        static_cast<Number>(95 * square / (std::int64_t{rounds.count} * rounds.count));
    generator::engine().seed(as_size(rounds.seed + round));
    if (rounds.puzzle == Puzzle::snl) return text_of(draw_boards(rounds.rules, round, growth));
    return text_of(draw_maze(rounds.rules, round, growth));
}

// The jumps that start on neither the first square nor the last, and use none that an earlier uses.
inline Jumps separate_jumps(const Board& board) {
    std::set<Square> used;
    Jumps jumps;
    for (const Jump& jump : board.jumps) {
        if (jump.first == 1 || jump.first == board.goal()) continue;
        if (used.count(jump.first) != 0 || used.count(jump.second) != 0) continue;
        used.insert({jump.first, jump.second});
        jumps.push_back(jump);
    }
    return jumps;
}

inline bool keeps_to_handout(const Board& board) {
    if (board.side < 5 || separate_jumps(board).size() < board.jumps.size()) return false;
    return generator::Distances(board.goal(), board.jumps).is_solvable();
}

inline bool keeps_to_handout(const Boards& boards) {
    return std::all_of(boards.begin(), boards.end(),
                       [](const Board& board) { return keeps_to_handout(board); });
}

inline bool keeps_to_handout(const Maze& maze) {
    return maze.rows >= 2 && maze.columns >= 2 && maze.cells.back().colour == 'O' &&
           fewest_moves(maze);
}

// The handout does not say whether its "largest leap" is the roll or the square where the move
// ends.
inline bool has_open_tie(const Board& board) {
    return keeps_to_handout(board) && !generator::Distances(board.goal(), board.jumps)
                                           .is_settled(generator::EqualEnds::refused);
}

}  // namespace grader
