// From the words of a request, such as "maze long 8 8 seed=3", to its puzzle.
#pragma once

#include <algorithm>
#include <iostream>
#include <iterator>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "generate/board_facts.hpp"
#include "generate/boards.hpp"
#include "generate/mazes.hpp"
#include "generate/mutant.hpp"
#include "generate/print.hpp"
#include "generate/puzzle_board.hpp"
#include "generate/puzzle_maze.hpp"
#include "generate/random.hpp"

namespace generator {

// A number from "7" or from a range such as "5-10".
inline int pick(const std::string& range, int least, int most) {
    const auto parse = [&](const std::string& text) {
        const bool digits = !text.empty() && text.size() < 10 &&
                            text.find_first_not_of("0123456789") == std::string::npos;
        if (digits && std::stoi(text) >= least && std::stoi(text) <= most) {
            return least = std::stoi(text);
        }
        throw std::invalid_argument("expected " + std::to_string(least) + " to " +
                                    std::to_string(most) + ", found '" + range + "'");
    };
    const int low = parse(range.substr(0, range.find('-')));
    return between(low, parse(range.substr(range.find('-') + 1)));
}

using Settings = std::map<std::string, std::string>;  // Such as "seed" to "3".

inline void generate_boards(const std::string& shape, const std::string& sides,
                            const Settings& settings, std::ostream& out) {
    const bool puzzle = shape == "puzzle";
    const std::string& jumps = settings.at("jumps");
    const std::string& moves = settings.at("moves");
    if (puzzle && !jumps.empty()) throw std::invalid_argument("a puzzle has SIDE jumps");
    const int boards = pick(settings.at("boards"), 1, 100'000'000);
    for (int game = 0; game < boards; ++game) {
        const int side = puzzle ? pick(sides, 8, 20) : pick(sides, 1, 10'000);
        const int count = jumps.empty() ? side + side / 2 : pick(jumps, 0, 100'000'000);
        const Jumps board = moves.empty() ? make_jumps(shape, side, count)
                                          : puzzle_jumps(side, pick(moves, 6, side));
        if (game == 0) out << boards << '\n';
        print_board(out, side, board);
    }
}

inline void generate_maze(const std::string& shape, const std::string& heights,
                          const std::string& widths, const std::string& moves, std::ostream& out) {
    const int least = shape == "puzzle" ? 5 : 1;
    const int most = shape == "puzzle" ? 20 : 100'000;
    const int rows = pick(heights, least, most);
    const int columns = pick(widths, least, std::min(most, 1'000'000'000 / rows));
    if (moves.empty()) {
        print_maze(out, make_maze(shape, rows, columns));
    } else {
        const int sides = rows + columns;
        const int length = pick(moves, sides, 2 * sides - 6);
        print_maze(out, puzzle_maze(rows, columns, length));
    }
}

inline void generate(const std::vector<std::string>& arguments, std::ostream& out) {
    std::vector<std::string> words;
    Settings settings{{"seed", "1"}, {"boards", "1"}, {"jumps", ""}, {"moves", ""}};
    for (const std::string& argument : arguments) {
        const std::string name = argument.substr(0, argument.find('='));
        if (name != argument && settings.count(name) != 0) {
            settings[name] = argument.substr(name.size() + 1);
        } else {
            words.push_back(argument);
        }
    }
    const bool puzzle = words.size() > 1 && words[1] == "puzzle";
    if (!puzzle && !settings["moves"].empty())
        throw std::invalid_argument("only a puzzle takes moves=");
    engine().seed(pick(settings["seed"], 0, 999'999'999));
    if (words.size() == 3 && words[0] == "snl") {
        generate_boards(words[1], words[2], settings, out);
    } else if (words.size() == 4 && words[0] == "maze") {
        generate_maze(words[1], words[2], words[3], settings["moves"], out);
    } else if (words.size() == 1 && words[0] == "mutant") {
        out << mutate({std::istreambuf_iterator<char>(std::cin), {}});
    } else {
        throw std::invalid_argument("expected snl, maze or mutant, and their arguments");
    }
}

}  // namespace generator
