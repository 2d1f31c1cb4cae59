// Seeded puzzles of named shapes, on stdout. docs/generator.md describes each shape.
#include <iostream>
#include <iterator>
#include <map>

#include "boards.hpp"
#include "mazes.hpp"
#include "mutant.hpp"

namespace {

using namespace generator;

constexpr const char* usage =
    R"(usage: generate snl solvable|fair|wild|local|full|chain|slide|race SIDE [boards=T] [jumps=J] [seed=S]
       generate maze puzzle|solvable|long|random|wild|stairs|split ROWS COLUMNS [seed=S]
       generate mutant [seed=S] <FILE
SIDE, J, ROWS and COLUMNS may be ranges, such as 5-10.
)";

// A number from "7" or from a range such as "5-10".
int pick(const std::string& range, int least, int most) {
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

void print_board(int side, const Jumps& jumps) {
    std::array<std::string, 2> lines;
    std::array<int, 2> counts{};
    for (const auto& [from, to] : jumps) {
        const int kind = to > from ? 0 : 1;
        lines[kind] += (counts[kind]++ > 0 ? " " : "") + std::to_string(from) + " " + std::to_string(to);
    }
    std::cout << side << ' ' << counts[0] << ' ' << counts[1] << '\n' << lines[0] << '\n' << lines[1] << '\n';
}

void print_maze(const Maze& maze) {
    std::cout << maze.rows << ' ' << maze.columns << '\n';
    int count = 0;
    for (const Arrow arrow : maze.cells) {
        std::cout << arrow.colour << (arrow.colour == 'O' ? "" : "-") << arrow.direction()
                  << (++count % maze.columns == 0 ? '\n' : ' ');
    }
}

void generate(const std::vector<std::string>& arguments) {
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
            if (game == 0) std::cout << boards << '\n';
            print_board(side, jumps);
        }
    } else if (words.size() == 4 && words[0] == "maze") {
        const int least = words[1] == "puzzle" ? 5 : 1, most = words[1] == "puzzle" ? 20 : 100'000;
        const int rows = pick(words[2], least, most);
        print_maze(make_maze(words[1], rows, pick(words[3], least, std::min(most, 1'000'000'000 / rows))));
    } else if (words.size() == 1 && words[0] == "mutant") {
        std::cout << mutate({std::istreambuf_iterator<char>(std::cin), {}});
    } else {
        throw std::invalid_argument("expected snl, maze or mutant, and their arguments");
    }
}

}  // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    try {
        if (argc == 2 && std::string(argv[1]) == "--help") {
            std::cout << usage;
        } else {
            generate({argv + 1, argv + argc});
        }
    } catch (const std::exception& error) {
        std::cerr << "generate: " << error.what() << '\n' << usage;
        return 2;
    }
    return std::cout.flush() ? 0 : 2;
}
