// Both puzzles solved the plain way: every move is tried, one at a time, in order of preference.
// It shares no code with the product, and trusts its input to be clean and valid.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <istream>
#include <queue>
#include <string>
#include <vector>

namespace reference {

struct Board {
    int goal = 0;
    std::vector<int> jump;  // By square: where its jump ends, or 0.
};

inline Board read_board(std::istream& in) {
    int side = 0;
    int ladders = 0;
    int snakes = 0;
    in >> side >> ladders >> snakes;
    Board board{side * side, std::vector<int>(side * side + 1)};
    for (int i = 0; i < ladders + snakes; ++i) {
        int from = 0;
        int to = 0;
        in >> from >> to;
        board.jump[from] = to;
    }
    return board;
}

// Where a move that lands on `square` ends, or 0 in a loop. Spells its jumps onto `word`, if given.
inline int slide(const Board& board, int square, bool whole_chain, std::string* word = nullptr) {
    for (int links = 0; board.jump[square] != 0 && (whole_chain || links == 0); ++links) {
        if (links > board.goal) return 0;
        if (word != nullptr) {
            *word += (board.jump[square] > square ? "+" : "-") + std::to_string(board.jump[square]);
        }
        square = board.jump[square];
    }
    return square;
}

// The count and the path, as two lines. State 0 is square 1 before any move.
inline std::string solve(const Board& board, const std::string& chains) {
    const bool counted = chains == "count";
    const bool free = chains == "free";
    std::vector<int> parent(board.goal + 1, -1);
    std::vector<int> landing(board.goal + 1);
    std::queue<int> queue({0});
    for (; !queue.empty(); queue.pop()) {
        const int state = queue.front();
        const int square = std::max(state, 1);
        const bool forced = counted && state != 0 && board.jump[square] != 0;
        if (square == board.goal && !forced) break;
        const auto land = [&](int on) {
            const int end = slide(board, on, free);
            if (end == 0 || parent[end] != -1) return;
            parent[end] = state;
            landing[end] = on;
            queue.push(end);
        };
        for (int roll = 6; roll >= 1 && !forced; --roll) {
            if (square + roll <= board.goal) land(square + roll);
        }
        if (forced || (state == 0 && board.jump[1] != 0)) land(square);
    }
    if (queue.empty()) return "-1\nNo path\n";
    std::vector<int> landings;
    for (int state = queue.front(); state != 0; state = parent[state]) {
        landings.push_back(landing[state]);
    }
    std::string answer = std::to_string(landings.size()) + "\n1";
    for (auto on = landings.rbegin(); on != landings.rend(); ++on) {
        answer += " " + std::to_string(*on);
        slide(board, *on, free, &answer);
    }
    return answer + "\n";
}

inline std::string solve_boards(std::istream& in, const std::string& chains) {
    int count = 0;
    in >> count;
    std::string answers;
    for (int game = 1; game <= count; ++game) {
        answers += "Board Game #" + std::to_string(game) + ":\n" + solve(read_board(in), chains);
    }
    return answers;
}

struct Arrow {
    char colour = 'O';  // R, B, or O for the bullseye.
    signed char down = 0;
    signed char right = 0;

    std::string direction() const {
        std::string name;
        if (down != 0) name += down < 0 ? 'N' : 'S';
        if (right != 0) name += right < 0 ? 'W' : 'E';
        return name;
    }
};

struct Maze {
    int rows = 0;
    int columns = 0;
    std::vector<Arrow> cells;

    // Calls visit(cell, steps) on each cell that an arrow at `from` points over, nearest first.
    template <typename Visit>
    void look(int from, Arrow arrow, Visit visit) const {
        for (int steps = 1;; ++steps) {
            const int row = from / columns + steps * arrow.down;
            const int column = from % columns + steps * arrow.right;
            if (row < 0 || row >= rows || column < 0 || column >= columns) return;
            visit(row * columns + column, steps);
        }
    }
};

inline Maze read_maze(std::istream& in) {
    Maze maze;
    in >> maze.rows >> maze.columns;
    for (std::string word; in >> word;) {
        const auto has = [&](char letter) {
            return static_cast<int>(word.find(letter) != std::string::npos);
        };
        maze.cells.push_back({word[0], static_cast<signed char>(has('S') - has('N')),
                              static_cast<signed char>(has('E') - has('W'))});
    }
    return maze;
}

inline std::string solve(const Maze& maze) {
    std::vector<int> parent(maze.cells.size(), -1);
    std::vector<int> length(maze.cells.size());
    std::queue<int> queue({0});
    parent[0] = 0;
    int goal = maze.cells[0].colour == 'O' ? 0 : -1;
    for (; goal == -1 && !queue.empty(); queue.pop()) {
        const int from = queue.front();
        maze.look(from, maze.cells[from], [&](int to, int steps) {
            if (maze.cells[to].colour == maze.cells[from].colour || parent[to] != -1) return;
            parent[to] = from;
            length[to] = steps;
            queue.push(to);
            if (maze.cells[to].colour == 'O') goal = to;
        });
    }
    if (goal == -1) return "No path\n";
    std::vector<int> stops;
    for (int cell = goal; cell != 0; cell = parent[cell]) stops.push_back(cell);
    std::string answer;
    for (auto stop = stops.rbegin(); stop != stops.rend(); ++stop) {
        answer += (answer.empty() ? "" : " ") + std::to_string(length[*stop]) +
                  maze.cells[parent[*stop]].direction();
    }
    return answer + "\n";
}

}  // namespace reference
