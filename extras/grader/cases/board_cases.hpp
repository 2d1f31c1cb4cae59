// The graded boards. Each has a ladder and a snake, uses no square twice, and has one answer by the
// handout alone.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "common.hpp"
#include "generate/board_facts.hpp"
#include "generate/boards.hpp"
#include "generate/random.hpp"
#include "grader/cases/puzzles.hpp"

namespace grader {

using generator::between;
using generator::Distances;

enum class Trait {
    ordinary,
    needs_snake,  // Every route without a snake is longer.
    trap,         // Taking the first ladder is slower, and so is going as far as one can.
    crowded,      // Nearly every square is an end of a jump.
    open_road,    // Two short jumps, so the route is a sixth of the board.
    long_jumps,   // A ladder and a snake span the board.
    gauntlet,     // Snakes on half of all squares hold it to four squares a move.
    narrows,      // Rows of snakes force each roll from 1 to 6. The side is at least 12.
    descent,      // The way is up one ladder and down many snakes. The side is at least 15.
    ends,         // A snake takes the first six back to square 1, and a ladder ends on the goal.
    one_move,     // Likewise, with that ladder in reach of the start.
};

struct BoardPlan {
    Trait trait;
    Number side;
    std::optional<Number> jumps{};  // Or else one and a half times the side, or the trait decides.
};

inline Jumps gauntlet_jumps(Square goal) {
    Jumps jumps{{2, between(4, 5)}};
    for (Square head = 21; head < goal - 4; ++head) {
        if (head % 4 == 1 || head % 4 == 2) jumps.emplace_back(head, head - 10);
    }
    for (std::size_t left = jumps.size(); left > 1; --left) {
        std::swap(jumps[left - 1], jumps[as_size(between(0, static_cast<Number>(left) - 1))]);
    }
    return jumps;
}

inline Jumps open_road_jumps(Square goal) {
    const Square foot = between(2, goal / 2 - 9);
    const Square head = between(goal / 2 + 9, goal - 1);
    return {{foot, foot + between(1, 8)}, {head, head - between(1, 8)}};
}

// Lone plain squares among snakes. From each, just one roll reaches another plain square.
inline Jumps narrows_jumps(Square goal) {
    Jumps jumps{{2, between(4, 5)}};
    Square tail = 10;
    Square plain = between(60, goal - 70);
    for (const Number roll : {6, 1, 6, 2, 6, 3, 6, 4, 6, 5, 6}) {
        for (Square head = plain + 1; head < plain + roll; ++head) {
            jumps.emplace_back(head, tail);
            ++tail;
        }
        plain += roll;
    }
    return jumps;
}

// Each snake's tail is two moves from the next one's head, and the last is near a ladder to the
// end. Walking from the start to the bottom, or from the top to the goal, takes longer than all
// that.
inline Jumps descent_jumps(Square goal) {
    const Number snakes = (goal - 100) / 50;
    Square square = goal - 12 * snakes - 50;
    Jumps jumps{{between(2, 7), square}};
    for (Number snake = 0; snake < snakes; ++snake) {
        jumps.emplace_back(square + between(7, 12), square - 20);
        square -= 20;
    }
    const Square foot = square + between(1, 6);
    jumps.emplace_back(foot, goal - between(1, 6));
    return jumps;
}

inline Jumps draw_jumps(BoardPlan plan) {
    const Square goal = plan.side * plan.side;
    if (plan.trait == Trait::gauntlet) return gauntlet_jumps(goal);
    if (plan.trait == Trait::narrows) return narrows_jumps(goal);
    if (plan.trait == Trait::descent) return descent_jumps(goal);
    if (plan.trait == Trait::open_road) return open_road_jumps(goal);
    if (plan.trait == Trait::ends) return {{between(8, goal / 2), goal}, {7, 1}};
    if (plan.trait == Trait::one_move) return {{between(2, 6), goal}, {7, 1}};
    if (plan.trait == Trait::crowded) {
        return generator::separate_jumps(goal, std::min(goal / 2, 2500));
    }
    if (plan.trait == Trait::long_jumps) {
        return {{between(2, 7), goal - between(2, 6)}, {goal - 1, between(8, 12)}};
    }
    const Number jumps = plan.jumps.value_or(plan.side + plan.side / 2);
    return generator::separate_jumps(goal, jumps);
}

inline bool is_fair(const Board& board, const Distances& distances) {
    if (!generator::has_both_kinds(board.jumps)) return false;
    return distances.is_solvable() && distances.is_settled(generator::EqualEnds::refused);
}

inline bool has_trait(const Board& board, const Distances& distances, Trait trait) {
    const Moves best = distances.best();
    if (trait == Trait::needs_snake) {
        return Distances(board.goal(), board.jumps, generator::Snakes::avoided).best() > best;
    }
    if (trait == Trait::trap) {
        return distances.greedy() > best && distances.by_first_ladder() > best;
    }
    return true;
}

inline Board make_board(BoardPlan plan) {
    while (true) {
        Board board{plan.side, draw_jumps(plan)};
        const Distances distances(board.goal(), board.jumps);
        if (is_fair(board, distances) && has_trait(board, distances, plan.trait)) return board;
    }
}

struct BoardsPlan {
    const char* purpose;  // It follows the number and the sides of the boards.
    std::vector<BoardPlan> boards;
};

inline Boards make_boards(const BoardsPlan& plan) {
    Boards boards;
    for (const BoardPlan board : plan.boards) boards.push_back(make_board(board));
    return boards;
}

// For the nine cases after the sample. Sides go down as well as up, which shows what is left over
// from a board.
inline BoardsPlan boards_plan(std::size_t index) {
    using T = Trait;
    const std::vector<BoardsPlan> plans{
        {"",
         {{T::ordinary, 5}, {T::open_road, 5}, {T::one_move, 5}, {T::crowded, 5}, {T::trap, 6}}},
        {"",
         {{T::trap, 10}, {T::needs_snake, 8}, {T::crowded, 7}, {T::ends, 9}, {T::needs_snake, 10}}},
        {"",
         {{T::descent, 20}, {T::open_road, 45}, {T::narrows, 12}, {T::trap, 20}, {T::gauntlet, 8}}},
        {", whose best route takes a snake", {{T::needs_snake, 20}}},
        {", some with rows of snakes that leave one roll only",
         {{T::ordinary, 30},
          {T::trap, 25},
          {T::crowded, 20},
          {T::needs_snake, 17},
          {T::one_move, 5},
          {T::gauntlet, 16},
          {T::narrows, 14},
          {T::long_jumps, 23},
          {T::open_road, 29},
          {T::crowded, 10}}},
        {", some with a jump on nearly every square",
         {{T::crowded, 50}, {T::trap, 40}, {T::needs_snake, 33}, {T::crowded, 31}, {T::ends, 47}}},
        {", one with a best route that takes many snakes",
         {{T::needs_snake, 75},
          {T::open_road, 70},
          {T::trap, 64},
          {T::descent, 81},
          {T::long_jumps, 57}}},
        {", one with a route of over a thousand moves",
         {{T::ordinary, 100},
          {T::needs_snake, 100},
          {T::trap, 99},
          {T::open_road, 100},
          {T::long_jumps, 100}}},
        {", some with thousands of jumps",
         {{T::crowded, 100},
          {T::trap, 100},
          {T::gauntlet, 100},
          {T::ordinary, 5},
          {T::needs_snake, 90}}},
    };
    return plans.at(index);
}

}  // namespace grader
