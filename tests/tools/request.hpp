// From the words of a request, such as "maze long 8 8 seed=3", to its puzzle.
#pragma once

#include <iostream>
#include <iterator>
#include <map>

#include "boards.hpp"
#include "mazes.hpp"
#include "mutant.hpp"
#include "print.hpp"

namespace generator {

// A number from "7" or from a range such as "5-10".
inline int pick(const std::string& range, int least, int most) {
    const auto parse = [&](const std::string& text) {
        const bool digits =
            !text.empty() && text.size() < 10 && text.find_first_not_of("0123456789") == std::string::npos;
        if (digits && std::stoi(text) >= least && std::stoi(text) <= most) return least = std::stoi(text);
        throw std::invalid_argument("expected " + std::to_string(least) + " to " + std::to_string(most) + ", found '" +
                                    range + "'");
    };
    const int low = parse(range.substr(0, range.find('-')));
    return between(low, parse(range.substr(range.find('-') + 1)));
}

inline void generate(const std::vector<std::string>& arguments, std::ostream& out) {
    std::vector<std::string> words;
    std::map<std::string, std::string> settings{{"seed", "1"}, {"boards", "1"}, {"jumps", ""}};
    for (const std::string& argument : arguments) {
        const std::string name = argument.substr(0, argument.find('='));
        if (name != argument && settings.count(name) != 0) {
            settings[name] = argument.substr(name.size() + 1);
        } else {
            words.push_back(argument);
        }
    }
    engine().seed(pick(settings["seed"], 0, 999'999'999));
    if (words.size() == 3 && words[0] == "snl") {
        const int boards = pick(settings["boards"], 1, 100'000'000);
        for (int game = 0; game < boards; ++game) {
            const int side = pick(words[2], 1, 10'000);
            const int count = settings["jumps"].empty() ? side + side / 2 : pick(settings["jumps"], 0, 100'000'000);
            const Jumps jumps = make_jumps(words[1], side, count);
            if (game == 0) out << boards << '\n';
            print_board(out, side, jumps);
        }
    } else if (words.size() == 4 && words[0] == "maze") {
        const int least = words[1] == "puzzle" ? 5 : 1, most = words[1] == "puzzle" ? 20 : 100'000;
        const int rows = pick(words[2], least, most);
        print_maze(out, make_maze(words[1], rows, pick(words[3], least, std::min(most, 1'000'000'000 / rows))));
    } else if (words.size() == 1 && words[0] == "mutant") {
        out << mutate({std::istreambuf_iterator<char>(std::cin), {}});
    } else {
        throw std::invalid_argument("expected snl, maze or mutant, and their arguments");
    }
}

}  // namespace generator
