// The shapes of Snakes and Ladders boards.
#pragma once

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "generate/board_facts.hpp"
#include "generate/puzzle_board.hpp"
#include "generate/random.hpp"
#include "reference/reference.hpp"

namespace generator {

// No square is used twice, and neither the first nor the last at all.
inline Jumps separate_jumps(int goal, int count) {
    std::vector<int> squares(std::max(goal - 2, 0));
    std::iota(squares.begin(), squares.end(), 2);
    const auto draw = [&] {
        std::swap(squares[between(0, static_cast<int>(squares.size()) - 1)], squares.back());
        const int square = squares.back();
        squares.pop_back();
        return square;
    };
    Jumps jumps;
    while (static_cast<int>(jumps.size()) < count && squares.size() >= 2) {
        jumps.push_back({draw(), draw()});
    }
    return jumps;
}

inline Jumps solvable_jumps(int goal, int count) {
    while (true) {
        Jumps jumps = separate_jumps(goal, count);
        reference::Board board{goal, std::vector<int>(goal + 1)};
        for (const auto& [from, to] : jumps) board.jump[from] = to;
        if (reference::solve(board, "count")[0] != '-') return jumps;
        count -= count / 10;  // Crowded boards are often blocked.
    }
}

// With a ladder and a snake, so that no line of the input is empty.
inline Jumps fair_jumps(int goal, int count) {
    if (goal < 25 || count < 2) {
        throw std::invalid_argument("fair needs a side of 5 or more, and 2 jumps or more");
    }
    while (true) {
        Jumps jumps = solvable_jumps(goal, count);
        if (!has_both_kinds(jumps)) continue;
        if (Distances(goal, jumps).is_settled(EqualEnds::allowed)) return jumps;
    }
}

// Each starts at least `margin` from the board's ends, and goes at most `reach` either way.
inline Jumps scattered_jumps(int goal, int count, int reach, int margin) {
    Jumps jumps;
    for (int i = 0; i < count && goal > 2 * margin; ++i) {
        const int from = between(1 + margin, goal - margin);
        const int to = between(std::max(1, from - reach), std::min(goal, from + reach));
        if (to != from) jumps.emplace_back(from, to);
    }
    return jumps;
}

// A tree of ladders spreads `count` landings over the board, where they race each other on open
// road. Some start side by side, as a pack that fills every square.
inline Jumps racing_jumps(int goal, int count) {
    Jumps jumps;
    int foot = 2;
    int forks = 1;
    const int start = 8 * (count / 4 + 2);
    const int track = goal / 2;
    if (start >= track) return jumps;
    for (int racers = 0, top = start; racers < count; ++foot) {
        if (foot % 8 == 0) foot += 2;  // Fork k stands on square 8k + 1, with six ladders in reach.
        const bool fork = forks <= count / 5 && foot % 8 < 5;
        top = between(0, 1) == 0 && top < track ? top + 1 : between(start, track);
        jumps.emplace_back(foot, fork ? 8 * forks++ + 1 : top);
        racers += fork ? 0 : 1;
    }
    return jumps;
}

inline Jumps make_jumps(const std::string& shape, int side, int count) {
    const int goal = side * side;
    if (shape == "solvable") return solvable_jumps(goal, count);
    if (shape == "puzzle") return puzzle_jumps(side);
    if (shape == "fair") return fair_jumps(goal, count);
    if (shape == "wild") return scattered_jumps(goal, count, between(1, goal), 0);
    if (shape == "race") return racing_jumps(goal, count);
    if (shape == "local") return scattered_jumps(goal, count, 3 * side, 1);
    Jumps jumps;
    const auto add = [&](int from, int to) {
        if (from != to && to >= 1 && std::max(from, to) <= goal) jumps.emplace_back(from, to);
    };
    if (shape == "full") {
        for (int from = 2; from < goal; ++from) {
            add(from, between(0, 19) == 0 ? from : from + between(-side, 2 * side));
        }
    } else if (shape == "chain") {
        for (int link = 1; link <= count; ++link) add(link + 1, link + 2);
    } else if (shape == "slide") {
        for (int link = 1; link <= count && 2 * link + 2 < goal; ++link) {
            add(2 * link + 2, 2 * link);
        }
    } else {
        throw std::invalid_argument("unknown shape '" + shape + "'");
    }
    return jumps;
}

}  // namespace generator
