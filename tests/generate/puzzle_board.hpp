// The board shape "puzzle": the best route needs a snake, and the picture is easy to read.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "generate/board_facts.hpp"
#include "generate/random.hpp"

namespace generator {

// Where a square is drawn, in cells. All arithmetic is on whole numbers, so that every compiler
// gives the same board.
struct Place {
    int x;
    int y;
};

inline Place place_of(Square square, int side) {
    const int row = (square - 1) / side;
    const int along = (square - 1) % side;
    return {row % 2 == 0 ? along : side - 1 - along, row};
}

inline Place operator-(Place one, Place other) { return {one.x - other.x, one.y - other.y}; }
inline int dot(Place one, Place other) { return one.x * other.x + one.y * other.y; }
inline int cross(Place one, Place other) { return one.x * other.y - one.y * other.x; }

// Whether a jump comes within three quarters of a cell of a square's centre. That leaves room for a
// snake's bends.
inline bool passes_over(const Jump& jump, Square square, int side) {
    if (square == jump.first || square == jump.second) return true;
    const Place from = place_of(jump.first, side);
    const Place way = place_of(jump.second, side) - from;
    const Place offset = place_of(square, side) - from;
    const bool alongside = dot(offset, way) > 0 && dot(offset, way) < dot(way, way);
    const int area = cross(way, offset);  // The distance from the line, times the jump's length.
    return alongside && 16 * area * area < 9 * dot(way, way);
}

// Whether the ends of the second lie on both sides of the first one's line.
inline bool divides(const Jump& line, const Jump& ends, int side) {
    const Place from = place_of(line.first, side);
    const Place way = place_of(line.second, side) - from;
    const int first = cross(way, place_of(ends.first, side) - from);
    const int second = cross(way, place_of(ends.second, side) - from);
    return first * second < 0;
}

inline bool collide(const Jump& one, const Jump& other, int side) {
    if (passes_over(one, other.first, side) || passes_over(one, other.second, side)) return true;
    if (passes_over(other, one.first, side) || passes_over(other, one.second, side)) return true;
    return divides(one, other, side) && divides(other, one, side);
}

// It is steep enough to tell up from down, and keeps off the start, the goal and the other jumps.
inline bool fits(const Jump& jump, const Jumps& others, int side) {
    const Place way = place_of(jump.second, side) - place_of(jump.first, side);
    const int rows = std::abs(way.y);
    if (rows == 0 || rows > side / 2 || std::abs(way.x) > 2 * rows || dot(way, way) < 2)
        return false;
    if (passes_over(jump, 1, side) || passes_over(jump, side * side, side)) return false;
    const auto is_in_the_way = [&](const Jump& other) { return collide(jump, other, side); };
    return std::none_of(others.begin(), others.end(), is_in_the_way);
}

// Adds a ladder or a snake, whichever there are fewer of. False if it found no room.
inline bool add_jump(Jumps& jumps, int side) {
    const std::size_t ladders = count_ladders(jumps);
    const bool ladder = 2 * ladders <= jumps.size();
    for (int tries = 0; tries < 1000; ++tries) {
        const Square from = between(2, side * side - 1);
        const Square to = between(2, side * side - 1);
        const Jump jump{from, to};
        if (is_ladder(jump) != ladder || !fits(jump, jumps, side)) continue;
        jumps.push_back(jump);
        return true;
    }
    return false;
}

// How far a board is from being a puzzle: 0 if it is one. Its route may have to be of an exact
// length.
inline int flaws_of(const Jumps& jumps, int side, std::optional<Moves> exact_moves) {
    constexpr Moves least_moves = 6;
    const Distances distances(side * side, jumps);
    if (!distances.is_solvable()) return distances.never();
    const Moves best = distances.best();
    int flaws = exact_moves ? std::abs(*exact_moves - best) : std::max(0, least_moves - best);
    if (Distances(side * side, jumps, Snakes::avoided).best() == best) ++flaws;
    if (distances.greedy() == best) ++flaws;
    if (distances.by_sixes() == best) ++flaws;
    return flaws;
}

// Hill climbing: replace one jump, and keep the change if the board is no worse. A climb that
// stalls starts again.
inline Jumps puzzle_jumps(int side, std::optional<Moves> exact_moves = std::nullopt) {
    while (true) {
        Jumps jumps;
        for (int added = 0; added < side; ++added) add_jump(jumps, side);
        if (static_cast<int>(jumps.size()) < side) continue;
        int flaws = flaws_of(jumps, side, exact_moves);
        for (int steps = 0; steps < 5000 && flaws > 0; ++steps) {
            Jumps changed = jumps;
            changed.erase(changed.begin() + between(0, side - 1));
            if (!add_jump(changed, side)) continue;
            const int after = flaws_of(changed, side, exact_moves);
            if (after > flaws) continue;
            jumps = changed;
            flaws = after;
        }
        if (flaws == 0) return jumps;
    }
}

}  // namespace generator
