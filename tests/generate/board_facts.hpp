// What makes a board fair or hard. These hold for boards on which no square is used twice.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace generator {

using Square = int;
using Moves = int;
using Jump = std::pair<Square, Square>;  // From, and to.
using Jumps = std::vector<Jump>;

inline bool is_ladder(const Jump& jump) { return jump.second > jump.first; }
inline std::size_t count_ladders(const Jumps& jumps) {
    return static_cast<std::size_t>(std::count_if(jumps.begin(), jumps.end(), is_ladder));
}
inline bool has_both_kinds(const Jumps& jumps) {
    const std::size_t ladders = count_ladders(jumps);
    return ladders > 0 && ladders < jumps.size();
}

enum class Snakes { taken, avoided };
enum class EqualEnds {
    allowed,
    refused
};  // Two rolls that end on one square, one of them by a jump.

// The fewest moves from each square to the goal.
class Distances {
  public:
    Distances(Square goal, const Jumps& jumps, Snakes snakes = Snakes::taken)
        : goal_(goal), end_(goal + 1), moves_(goal + 1, never()) {
        std::iota(end_.begin(), end_.end(), 0);
        for (const Jump& jump : jumps) end_[jump.first] = jump.second;
        moves_[goal] = 0;
        std::vector<Moves> before;
        while (before != moves_) {
            before = moves_;
            improve(snakes);
        }
    }

    Moves never() const { return goal_; }  // More than any route takes.
    Moves best() const { return moves_[1]; }
    bool is_solvable() const { return best() < never(); }

    // Whether the handout alone settles the answer: of the shortest ways on, the largest roll also
    // ends farthest.
    bool is_settled(EqualEnds equal_ends) const {
        Square square = 1;
        while (square != goal_) {
            const std::vector<Square> ends = best_ends(square);
            for (std::size_t other = 1; other < ends.size(); ++other) {
                if (ends[other] > ends[0]) return false;
                if (ends[other] == ends[0] && equal_ends == EqualEnds::refused) return false;
            }
            square = ends.at(0);
        }
        return true;
    }

    // The moves of a player who always goes as far as one move can.
    Moves greedy() const {
        Square square = 1;
        Moves moves = 0;
        while (square != goal_ && moves < never()) {
            square = *std::max_element(&end_[square + 1], &end_[reach(square)] + 1);
            ++moves;
        }
        return moves;
    }

    // The moves of a player who always rolls as high as the board allows.
    Moves by_sixes() const {
        Square square = 1;
        Moves moves = 0;
        while (square != goal_ && moves < never()) {
            square = end_[reach(square)];
            ++moves;
        }
        return moves;
    }

    // The fewest moves for a player who heads for the lowest ladder, and plays well from its top.
    Moves by_first_ladder() const {
        for (Square foot = 2; foot < goal_; ++foot) {
            const Moves to_foot = (foot + 4) / 6;
            if (end_[foot] > foot) return to_foot + moves_[end_[foot]];
        }
        return best();
    }

  private:
    Square reach(Square square) const { return std::min(goal_, square + 6); }

    void improve(Snakes snakes) {
        for (Square square = goal_ - 1; square >= 1; --square) {
            for (Square landing = square + 1; landing <= reach(square); ++landing) {
                if (snakes == Snakes::avoided && end_[landing] < landing) continue;
                moves_[square] = std::min(moves_[square], 1 + moves_[end_[landing]]);
            }
        }
    }

    // Where the moves end that keep to a shortest route, largest roll first.
    std::vector<Square> best_ends(Square square) const {
        std::vector<Square> ends;
        for (Square landing = reach(square); landing > square; --landing) {
            if (moves_[end_[landing]] == moves_[square] - 1) ends.push_back(end_[landing]);
        }
        return ends;
    }

    Square goal_;
    std::vector<Square> end_;  // By the square that a roll lands on.
    std::vector<Moves> moves_;
};

}  // namespace generator
