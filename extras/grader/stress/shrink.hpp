// Looks for a smaller input on which a solver fails with the same cause.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common.hpp"
#include "grader/cases/maze_cases.hpp"
#include "grader/cases/puzzles.hpp"
#include "grader/cases/standard_cases.hpp"
#include "grader/marking/candidate.hpp"
#include "grader/marking/hang_budget.hpp"
#include "grader/marking/runner.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/result.hpp"
#include "grader/stress/finding.hpp"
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

// All of a list, its halves, its quarters, and so on down to a hundredth or a single item.
inline std::vector<Stretch> stretches(std::size_t count) {
    std::vector<Stretch> all;
    for (std::size_t length = count; length > count / 100; length /= 2) {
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

inline std::vector<Board> simpler(const Board& board) {
    std::vector<Board> boards{{board.side, separate_jumps(board)}};
    for (const Stretch stretch : stretches(board.jumps.size())) {
        boards.push_back({board.side, without(board.jumps, stretch)});
    }
    for (Number side = 1; side < board.side; ++side) boards.push_back(cut_to(board, side));
    return boards;
}

inline std::vector<Boards> simpler(const Boards& boards) {
    std::vector<Boards> inputs;
    for (const Board& board : boards) inputs.push_back({board});
    for (std::size_t index = 0; index < boards.size(); ++index) {
        if (boards.size() > 1) inputs.push_back(without(boards, {index, index + 1}));
        for (const Board& board : simpler(boards[index])) {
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

// Its route has a move from end to end.
inline Maze strip_of(Number length) {
    return make_maze(
        {"", Shape::long_route, 2, std::max(2, length), 'R', 2, {at_least(length - 1)}});
}

// Dropping a row often cuts the only route, so a new strip of each side's length is tried too.
inline std::vector<Maze> simpler(const Maze& maze) {
    std::vector<Maze> mazes{strip_of(maze.columns), transposed(strip_of(maze.rows))};
    const Maze mirror = transposed(maze);
    for (const Stretch rows : stretches(as_size(maze.rows)))
        mazes.push_back(without_rows(maze, rows));
    for (const Stretch columns : stretches(as_size(maze.columns))) {
        mazes.push_back(transposed(without_rows(mirror, columns)));
    }
    return mazes;
}

inline Number size_of(const Maze& maze) { return maze.rows * maze.columns; }

// ---- The search ----

inline bool has_only_lines_of(const std::string& part, const std::string& whole) {
    const Words lines = lines_of(part);
    const Words known = lines_of(whole);
    return std::all_of(lines.begin(), lines.end(),
                       [&](const std::string& line) { return is_among(line, known); });
}

// Input is Boards or Maze.
template <typename Input>
class Shrinker {
  public:
    Shrinker(Runner& runner, const Candidate& solver, Rules rules, Finding finding, Input input)
        : runner_(runner),
          solver_(solver),
          rules_(rules),
          finding_(std::move(finding)),
          input_(std::move(input)) {}

    // More rounds of the smallest sizes get half the time, and then it drops parts for as long as
    // one can go.
    Finding shrink(Input (*draw)(Rules, Number round, Number growth)) {
        constexpr Seconds time = 5;
        std::vector<Input> fresh;
        for (Number round = 1; round <= 200; ++round) {
            const Number growth = round / 70;  // Sides grow by two at most.
            fresh.push_back(draw(rules_, round, growth));
        }
        take_smallest_failure(fresh, time / 2);
        const Seconds end = std::max(time, spent_ + time / 2);
        bool shrank = true;
        while (shrank) shrank = take_smallest_failure(simpler(input_), end);
        return finding_;
    }

  private:
    static constexpr Seconds usual_judging = 0.002;

    bool keeps_to_rules(const Input& input) const {
        return rules_ == Rules::edge || keeps_to_handout(input);
    }

    // The sample breaks the handout's rules, as with a chain. So may a part of it, if that brings
    // no new line into the right answer or the solver's.
    std::optional<Finding> like_failure(const Input& input, const std::string& text) {
        const bool breaks_rules = !keeps_to_rules(input);
        if (breaks_rules && keeps_to_rules(input_)) return std::nullopt;
        const Case task = make_case(runner_.judge(), text);
        if (breaks_rules && !has_only_lines_of(task.right_answer, finding_.task.right_answer))
            return std::nullopt;
        const Result result = runner_.run(solver_.program, solver_.call, task, Purpose::mark);
        spent_ += result.spent + usual_judging;
        std::optional<Finding> found = finding_in(task, result, rules_);
        if (!found || found->cause() != finding_.cause()) return std::nullopt;
        if (breaks_rules && !has_only_lines_of(result.answer, finding_.result.answer))
            return std::nullopt;
        return found;
    }

    bool take_smallest_failure(std::vector<Input> inputs, Seconds end) {
        const auto is_smaller = [](const Input& one, const Input& other) {
            return size_of(one) < size_of(other);
        };
        std::stable_sort(inputs.begin(), inputs.end(), is_smaller);
        for (const Input& input : inputs) {
            if (spent_ > end || !is_smaller(input, input_)) return false;
            const std::string text = text_of(input);
            if (size_of(input) == 0 || tried_.count(text) != 0) continue;
            tried_.insert(text);
            const std::optional<Finding> found = like_failure(input, text);
            if (!found) continue;
            finding_ = *found;
            input_ = input;
            return true;
        }
        return false;
    }

    Runner& runner_;
    const Candidate& solver_;
    Rules rules_;
    Finding finding_;
    Input input_;
    std::set<std::string> tried_;
    Seconds spent_ = 0;  // Unlike the time of day, it passes no faster on a busy machine.
};

inline Finding shrink(Runner& runner, const Candidate& solver, const Rounds& rounds,
                      const Finding& finding) {
    const std::string& input = finding.task.input;
    if (rounds.puzzle == Puzzle::snl) {
        return Shrinker<Boards>(runner, solver, rounds.rules, finding, boards_in(input))
            .shrink(draw_boards);
    }
    return Shrinker<Maze>(runner, solver, rounds.rules, finding, maze_in(input)).shrink(draw_maze);
}

}  // namespace grader
