// Looks for a smaller input on which a solver fails with the same cause.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common.hpp"
#include "generate/boards.hpp"
#include "generate/mazes.hpp"
#include "generate/random.hpp"
#include "grader/cases/board_cases.hpp"
#include "grader/cases/maze_cases.hpp"
#include "grader/cases/puzzles.hpp"
#include "grader/model/cases.hpp"
#include "grader/stress/probe.hpp"
#include "grader/stress/stress_cases.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

// A run of boards, jumps, rows or columns to drop.
struct Stretch {
    std::size_t first;
    std::size_t end;

    bool holds(std::size_t index) const { return index >= first && index < end; }
};

// All of a list, its halves, its quarters, and so on down to each single item.
inline std::vector<Stretch> stretches(std::size_t count) {
    std::vector<Stretch> all;
    for (std::size_t length = count; length > 0; length /= 2) {
        for (std::size_t first = 0; first < count; first += length) {
            all.push_back({first, std::min(count, first + length)});
        }
    }
    return all;
}

template <typename Item>
std::vector<Item> without(const std::vector<Item>& items, Stretch stretch) {
    std::vector<Item> rest;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!stretch.holds(index)) rest.push_back(items[index]);
    }
    return rest;
}

// ---- Boards ----

// Less the jumps that no longer fit.
inline Board cut_to(const Board& board, Number side) {
    Board smaller{side, {}};
    for (const Jump& jump : board.jumps) {
        if (std::max(jump.first, jump.second) <= smaller.goal()) smaller.jumps.push_back(jump);
    }
    return smaller;
}

// With each stretch of open road shortened by whole sixes, as far as the side allows. The jumps
// keep their order.
inline Board squeezed_to(const Board& board, Number side) {
    std::set<Square> marks{1, board.goal()};
    for (const Jump& jump : board.jumps) marks.insert({jump.first, jump.second});
    std::map<Square, Square> moved;
    Square surplus = board.goal() - side * side;
    Square shift = 0;
    Square previous = 1;
    for (const Square mark : marks) {
        const Square cut = std::min(surplus + 5, std::max(0, mark - previous - 7)) / 6 * 6;
        surplus = std::max(0, surplus - cut);
        shift += cut;
        moved[mark] = mark - shift;
        previous = mark;
    }
    Board smaller = board;
    for (Jump& jump : smaller.jumps) jump = {moved[jump.first], moved[jump.second]};
    return cut_to(smaller, side);
}

inline std::vector<Board> simpler(const Board& board) {
    std::vector<Board> boards{{board.side, separate_jumps(board)}};
    for (const Stretch stretch : stretches(board.jumps.size())) {
        boards.push_back({board.side, without(board.jumps, stretch)});
    }
    for (Number side = 1; side < board.side; ++side) {
        append(boards, {cut_to(board, side), squeezed_to(board, side)});
    }
    return boards;
}

// Dropping whole boards keeps to any rules. The sample's own boards count as the handout's.
inline std::vector<Boards> simpler(const Boards& boards, Rules rules) {
    std::vector<Boards> inputs;
    for (const Board& board : boards) inputs.push_back({board});
    for (std::size_t index = 0; index < boards.size(); ++index) {
        if (boards.size() > 1) inputs.push_back(without(boards, {index, index + 1}));
    }
    for (std::size_t index = 0; index < boards.size(); ++index) {
        for (const Board& board : simpler(boards[index])) {
            if (rules == Rules::handout && !keeps_to_handout(board)) continue;
            inputs.push_back(boards);
            inputs.back()[index] = board;
        }
    }
    return inputs;
}

// A jump weighs as much as two rows.
inline Number size_of(const Boards& boards) {
    Number size = 0;
    for (const Board& board : boards) {
        size += board.side + 2 * static_cast<Number>(board.jumps.size());
    }
    return size;
}

// No board below a side of 7 needs a snake with only three jumps.
inline std::vector<Boards> small_boards(Rules rules) {
    std::vector<Boards> inputs;
    for (Number side = 5; side <= 8; ++side) {
        for (Number jumps = 0; jumps < 12; ++jumps) {
            inputs.push_back({{side, generator::solvable_jumps(side * side, jumps)}});
            if (rules == Rules::edge) {
                inputs.push_back({{side - 3, generator::make_jumps("wild", side - 3, jumps)}});
            }
        }
        for (const Trait trait :
             {Trait::needs_snake, Trait::trap, Trait::crowded, Trait::long_jumps}) {
            inputs.push_back({make_board({trait, side + 2, 3})});
        }
        inputs.push_back({make_board({Trait::ordinary, side}), make_board({Trait::ordinary, 5})});
    }
    return inputs;
}

// ---- Mazes ----

// If the bullseye goes, the new corner takes its place.
inline Maze without_rows(const Maze& maze, Stretch rows) {
    const std::size_t width = as_size(maze.columns);
    Maze smaller = maze;
    smaller.rows -= static_cast<Number>(rows.end - rows.first);
    smaller.cells = without(maze.cells, {rows.first * width, rows.end * width});
    const auto is_bullseye = [](Arrow arrow) { return arrow.colour == 'O'; };
    const bool lost = std::none_of(smaller.cells.begin(), smaller.cells.end(), is_bullseye);
    if (lost && smaller.rows > 0) smaller.cells.back() = Arrow{};
    return smaller;
}

inline std::vector<Maze> simpler(const Maze& maze, Rules rules) {
    std::vector<Maze> mazes;
    const auto add = [&](const Maze& smaller) {
        if (!smaller.cells.empty() && (rules == Rules::edge || keeps_to_handout(smaller))) {
            mazes.push_back(smaller);
        }
    };
    const Maze mirror = transposed(maze);
    for (const Stretch rows : stretches(as_size(maze.rows))) add(without_rows(maze, rows));
    for (const Stretch columns : stretches(as_size(maze.columns))) {
        add(transposed(without_rows(mirror, columns)));
    }
    return mazes;
}

inline Number size_of(const Maze& maze) { return maze.rows * maze.columns; }

inline std::vector<Maze> small_mazes(Rules rules) {
    std::vector<Maze> mazes;
    for (Number rows = 2; rows <= 5; ++rows) {
        for (Number columns = 2; columns <= 5; ++columns) {
            for (int draws = 0; draws < 2; ++draws) {
                mazes.push_back(generator::make_maze(rules == Rules::edge ? "wild" : "solvable",
                                                     rows, columns));
                mazes.push_back(generator::make_maze("long", rows, columns));
                mazes.push_back(transposed(generator::make_maze("long", rows, columns)));
            }
        }
    }
    for (Number length = 6; length <= 12; ++length) {
        const Maze strip =
            make_maze({"", Shape::long_route, 2, length, 'R', 2, {at_least(length - 1)}});
        append(mazes, {strip, transposed(strip)});
    }
    return mazes;
}

// ---- The search ----

// Input is Boards or Maze.
template <typename Input>
class Shrinker {
  public:
    Shrinker(Probe& probe, Rules rules, Finding finding, Input input)
        : probe_(probe), rules_(rules), finding_(std::move(finding)), input_(std::move(input)) {}

    // Fresh small inputs get half the time, and then it drops parts for as long as one can go.
    Finding shrink(const std::vector<Input>& small_inputs) {
        constexpr Seconds time = 5;
        const Seconds start = probe_.spent();
        take_smallest_failure(small_inputs, Likeness::cause, start + time / 2);
        const Seconds end = std::max(start + time, probe_.spent() + time / 2);
        drop_parts(rules_, Likeness::cause, end);
        // A board of the sample's may have a chain, and then so may a part with the same answers.
        if (rules_ == Rules::handout && !keeps_to_handout(input_)) {
            drop_parts(Rules::edge, Likeness::answers, end);
        }
        return finding_;
    }

  private:
    // What a smaller failure must share with the one in hand.
    enum class Likeness { cause, answers };

    // None unless the input fails in a like way. The solver is run only if that is possible.
    std::optional<Finding> like_failure(const std::string& input, Likeness likeness) {
        const bool same_answers = likeness == Likeness::answers;
        const Case task = probe_.case_of(input);
        if (same_answers && task.right_answer != finding_.task.right_answer) return std::nullopt;
        std::optional<Finding> found = probe_.try_case(task);
        if (!found || found->cause() != finding_.cause()) return std::nullopt;
        if (same_answers && found->result.answer != finding_.result.answer) return std::nullopt;
        return found;
    }

    void drop_parts(Rules rules, Likeness likeness, Seconds end) {
        while (probe_.spent() < end) {
            const bool shrank = take_smallest_failure(simpler(input_, rules), likeness, end);
            if (!shrank) return;
        }
    }

    bool take_smallest_failure(std::vector<Input> inputs, Likeness likeness, Seconds end) {
        const auto is_smaller = [](const Input& one, const Input& other) {
            return size_of(one) < size_of(other);
        };
        std::stable_sort(inputs.begin(), inputs.end(), is_smaller);
        for (const Input& input : inputs) {
            if (probe_.spent() > end || !is_smaller(input, input_)) return false;
            const std::string text = text_of(input);
            if (tried_.count(text) != 0) continue;
            tried_.insert(text);
            const std::optional<Finding> found = like_failure(text, likeness);
            if (!found) continue;
            finding_ = *found;
            input_ = input;
            return true;
        }
        return false;
    }

    Probe& probe_;
    Rules rules_;
    Finding finding_;
    Input input_;
    std::set<std::string> tried_;
};

inline Finding shrink(Probe& probe, const Rounds& rounds, const Finding& finding) {
    generator::engine().seed(as_size(rounds.seed));
    const Rules rules = rounds.rules;
    const std::string& input = finding.task.input;
    if (rounds.puzzle == Puzzle::snl) {
        return Shrinker<Boards>(probe, rules, finding, boards_in(input))
            .shrink(small_boards(rules));
    }
    return Shrinker<Maze>(probe, rules, finding, maze_in(input)).shrink(small_mazes(rules));
}

}  // namespace grader
