// Seeded puzzles of named shapes, on stdout. docs/generator.md describes each shape.
#include <array>
#include <climits>
#include <iostream>
#include <iterator>
#include <map>
#include <numeric>
#include <random>
#include <stdexcept>

#include "reference.hpp"

namespace {

using reference::Arrow;
using reference::Maze;

constexpr const char* usage =
    R"(usage: generate snl solvable|wild|local|full|chain|slide SIDE [boards=T] [jumps=J] [seed=S]
       generate maze solvable|long|random|wild|stairs|split ROWS COLUMNS [seed=S]
       generate mutant [seed=S] <FILE
SIDE, J, ROWS and COLUMNS may be ranges, such as 5-10.
)";

std::mt19937_64& engine() {
    static std::mt19937_64 generator;
    return generator;
}

// The standard fixes the engine's output but not its distributions', so this gives one result everywhere.
int between(int least, int most) { return least + static_cast<int>(engine()() % (most - least + 1U)); }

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

// ---- Boards ----

using Jumps = std::vector<std::pair<int, int>>;

// No square is used twice, and neither the first nor the last at all.
Jumps separate_jumps(int goal, int count) {
    std::vector<int> squares(std::max(goal - 2, 0));
    std::iota(squares.begin(), squares.end(), 2);
    const auto draw = [&] {
        std::swap(squares[between(0, static_cast<int>(squares.size()) - 1)], squares.back());
        const int square = squares.back();
        squares.pop_back();
        return square;
    };
    Jumps jumps;
    while (static_cast<int>(jumps.size()) < count && squares.size() >= 2) jumps.push_back({draw(), draw()});
    return jumps;
}

Jumps solvable_jumps(int goal, int count) {
    while (true) {
        Jumps jumps = separate_jumps(goal, count);
        reference::Board board{goal, std::vector<int>(goal + 1)};
        for (const auto& [from, to] : jumps) board.jump[from] = to;
        if (reference::solve(board, "count")[0] != '-') return jumps;
        count -= count / 10;  // Crowded boards are often blocked.
    }
}

// Each starts at least `margin` from the board's ends, and goes at most `reach` either way.
Jumps scattered_jumps(int goal, int count, int reach, int margin) {
    Jumps jumps;
    for (int i = 0; i < count && goal > 2 * margin; ++i) {
        const int from = between(1 + margin, goal - margin);
        const int to = between(std::max(1, from - reach), std::min(goal, from + reach));
        if (to != from) jumps.emplace_back(from, to);
    }
    return jumps;
}

Jumps make_jumps(const std::string& shape, int side, int count) {
    const int goal = side * side;
    if (shape == "solvable") return solvable_jumps(goal, count);
    if (shape == "wild") return scattered_jumps(goal, count, between(1, goal), 0);
    if (shape == "local") return scattered_jumps(goal, count, 3 * side, 1);
    Jumps jumps;
    const auto add = [&](int from, int to) {
        if (from != to && to >= 1 && std::max(from, to) <= goal) jumps.emplace_back(from, to);
    };
    if (shape == "full") {
        for (int from = 2; from < goal; ++from) add(from, between(0, 19) == 0 ? from : from + between(-side, 2 * side));
    } else if (shape == "chain") {
        for (int link = 1; link <= count; ++link) add(link + 1, link + 2);
    } else if (shape == "slide") {
        for (int link = 1; link <= count && 2 * link + 2 < goal; ++link) add(2 * link + 2, 2 * link);
    } else {
        throw std::invalid_argument("unknown shape '" + shape + "'");
    }
    return jumps;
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

// ---- Mazes ----

// Codes 0 to 7 are red and 8 to 15 blue, clockwise from east. Odd ones are diagonal.
Arrow arrow_of(int code) {
    constexpr std::array<signed char, 8> down{0, 1, 1, 1, 0, -1, -1, -1};
    return {code < 8 ? 'R' : 'B', down[code % 8], down[(code + 2) % 8]};
}

template <typename Code>
Maze fill_maze(int rows, int columns, Code code) {
    Maze maze{rows, columns, {}};
    for (int cell = 0; cell + 1 < rows * columns; ++cell) {
        maze.cells.push_back(arrow_of(code(cell / columns, cell % columns)));
    }
    maze.cells.emplace_back();
    return maze;
}

// Lays a route backwards from the bullseye so that no cell of it sees a shortcut, then turns the other
// cells away from it. The top row is kept clear, for the start to join the route at its far end.
class LongMaze {
  public:
    LongMaze(int rows, int columns)
        : maze_{rows, columns, std::vector<Arrow>(static_cast<std::size_t>(rows) * columns)},
          rank_(maze_.cells.size(), INT_MAX) {}

    Maze make() {
        add(static_cast<int>(maze_.cells.size()) - 1, Arrow{});
        while (extend(false)) continue;
        while (!extend(true)) {
            rank_[route_.back()] = INT_MAX;
            route_.pop_back();
        }
        add(0, arrow_of(maze_.cells[route_.back()].colour == 'R' ? 8 : 0));
        for (int cell = 0; cell < static_cast<int>(maze_.cells.size()); ++cell) {
            int best = rank_[cell] == INT_MAX ? -1 : INT_MAX;
            for (int tried = 0, code = between(0, 15); tried < 16 && best != INT_MAX; ++tried, code = (code + 5) % 16) {
                const int seen = least_rank_seen(cell, arrow_of(code));
                if (seen > best) maze_.cells[cell] = arrow_of(code);
                best = std::max(best, seen);
            }
        }
        return maze_;
    }

  private:
    void add(int cell, Arrow arrow) {
        maze_.cells[cell] = arrow;
        rank_[cell] = static_cast<int>(route_.size());
        route_.push_back(cell);
    }

    int least_rank_seen(int cell, Arrow arrow) const {
        int least = INT_MAX;
        maze_.look(cell, arrow, [&](int seen, int) {
            if (maze_.cells[seen].colour != arrow.colour) least = std::min(least, rank_[seen]);
        });
        return least;
    }

    // Adds a cell that sees the route's last cell and no earlier one. False if there is none.
    bool extend(bool on_top_row) {
        const int last = route_.back(), colour = maze_.cells[last].colour == 'R' ? 8 : 0;
        std::vector<std::pair<int, int>> choices;
        for (int way = 0; way < 8; ++way) {
            maze_.look(last, arrow_of((way + 4) % 8), [&](int cell, int) {
                const bool free = cell != 0 && rank_[cell] == INT_MAX && (cell < maze_.columns) == on_top_row;
                if (free) choices.emplace_back(cell, colour + way);
            });
        }
        for (; !choices.empty(); choices.pop_back()) {
            std::swap(choices[between(0, static_cast<int>(choices.size()) - 1)], choices.back());
            const auto [cell, code] = choices.back();
            if (least_rank_seen(cell, arrow_of(code)) != rank_[last]) continue;
            add(cell, arrow_of(code));
            return true;
        }
        return false;
    }

    Maze maze_;
    std::vector<int> rank_;  // Moves from the bullseye, for the cells of the route.
    std::vector<int> route_;
};

// The start points into the grid: east, south-east or south.
int any_code(int row, int column) { return row + column == 0 ? between(0, 2) : between(0, 15); }

// Diagonal moves keep the parity of row + column.
int split_code(int row, int column) { return row + column == 0 ? 1 : between(0, 15) | 1; }

// Red east on the diagonal, blue south beside it, and no other stop in their sight.
int stairs_code(int row, int column) {
    if (column > row) return column == row + 1 ? 8 + 2 : 6;
    return column == row ? 0 : 8 + 4;
}

// Scarce blue makes routes long or missing.
Maze wild_maze(int rows, int columns) {
    const int scarcity = between(1, 1 + std::min(rows, columns) / 3);
    Maze maze = fill_maze(rows, columns, [&](int row, int column) {
        const int way = any_code(row, column) % 8;
        return way + (between(0, scarcity) == 0 ? 8 : 0);
    });
    if (maze.cells.size() > 1) std::swap(maze.cells.back(), maze.cells[between(1, rows * columns - 1)]);
    return maze;
}

Maze make_maze(const std::string& shape, int rows, int columns) {
    if (shape == "random") return fill_maze(rows, columns, any_code);
    if (shape == "split") return fill_maze(rows, columns, split_code);
    if (shape == "stairs") return fill_maze(rows, columns, stairs_code);
    if (shape == "wild") return wild_maze(rows, columns);
    if (shape == "long" && rows > 1 && columns > 1) return LongMaze(rows, columns).make();
    if (shape != "solvable" && shape != "long") throw std::invalid_argument("unknown shape '" + shape + "'");
    while (true) {
        Maze maze = fill_maze(rows, columns, any_code);
        if (reference::solve(maze) != "No path\n") return maze;
    }
}

void print_maze(const Maze& maze) {
    std::cout << maze.rows << ' ' << maze.columns << '\n';
    int count = 0;
    for (const Arrow arrow : maze.cells) {
        std::cout << arrow.colour << (arrow.colour == 'O' ? "" : "-") << arrow.direction()
                  << (++count % maze.columns == 0 ? '\n' : ' ');
    }
}

// ---- Damaged files ----

std::string mutate(std::string text) {
    const std::string alphabet = std::string("0123456789 \n\r,+-#RBONESW\xC2\xA0\xFF") + '\0';
    for (int edits = between(1, 3); edits > 0; --edits) {
        const int at = between(0, static_cast<int>(text.size()));
        const int cut = between(0, 9) == 0 ? between(2, 400) : between(0, 1);
        const int copies = between(0, 9) == 0 ? between(2, 50) : between(0, 1);
        text.replace(at, cut, copies, alphabet[between(0, static_cast<int>(alphabet.size()) - 1)]);
    }
    return text;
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
        const int rows = pick(words[2], 1, 100'000);
        print_maze(make_maze(words[1], rows, pick(words[3], 1, std::min(100'000, 1'000'000'000 / rows))));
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
