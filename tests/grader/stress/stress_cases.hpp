// The inputs that make stress tries, and the rules that they keep to.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <sstream>
#include <string>

#include "common.hpp"
#include "generate/board_facts.hpp"
#include "generate/random.hpp"
#include "generate/request.hpp"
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

inline Words board_request(Rules rules, Number round, Number growth) {
    Words words{"snl", "solvable", std::to_string(5 + growth)};
    if (rules == Rules::edge) words = {"snl", "wild", format("{}-{}", 1 + growth, 5 + growth)};
    words.push_back(format("jumps=0-{}", std::min(999, 2 + round / 8 + growth)));
    words.emplace_back(round % 5 == 0 ? "boards=3" : "boards=1");
    return words;
}

inline Words maze_request(Rules rules, Number round, Number growth) {
    const Words shapes =
        rules == Rules::edge ? Words{"wild", "long", "random"} : Words{"solvable", "long"};
    const Number least = rules == Rules::edge ? 1 : 2;
    const Number most = round < 10 ? 3 : 5;
    const std::string sides = format("{}-{}", least + growth / 2, most + growth);
    return {"maze", shapes[as_size(round) % shapes.size()], sides, sides};
}

// Sizes grow slowly at first, so that the first failure is a small one, and reach 100 in the last
// round.
inline std::string round_input(const Rounds& rounds, Number round) {
    const std::int64_t square = std::int64_t{round} * round;
    const auto growth =
        static_cast<Number>(95 * square / (std::int64_t{rounds.count} * rounds.count));
    if (rounds.puzzle == Puzzle::snl && round % 10 == 9) {
        generator::engine().seed(as_size(rounds.seed + round));
        return text_of(
            Boards{make_board({round % 20 == 9 ? Trait::ends : Trait::one_move, 5 + growth})});
    }
    Words request = rounds.puzzle == Puzzle::snl ? board_request(rounds.rules, round, growth)
                                                 : maze_request(rounds.rules, round, growth);
    request.push_back(format("seed={}", rounds.seed + round));
    std::ostringstream text;
    generator::generate(request, text);
    return text.str();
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
