// A student's solver for the maze, with typical mistakes that MISTAKE=NAME switches on. The graded
// cases must catch each. Run with no arguments, it lists them.
#include <algorithm>
#include <cstddef>
#include <fstream>
#include <istream>
#include <ostream>
#include <queue>
#include <string>
#include <vector>

#include "mistake.hpp"

namespace {

using Cell = int;  // Counted row by row, from 0.
using Route = std::vector<std::string>;

Mistake chosen_mistake() {
    return Mistake({"reach-of-columns",
                    "reach-of-rows",
                    "reach-one-short",
                    "printed-backwards",
                    "path-of-100",
                    "count-in-a-byte",
                    "one-digit-steps",
                    "nearest-stop-only",
                    "cannot-pass-its-own-colour",
                    "ignores-colours",
                    "bullseye-is-blue",
                    "never-returns-to-the-top-row",
                    "never-returns-to-the-left-column",
                    "rows-and-columns-swapped",
                    "never-goes-north-west",
                    "room-for-64-a-side",
                    "wraps-around-rows",
                    "drops-the-last-move",
                    "starts-on-red",
                    "north-west-stops-short-of-the-left-column",
                    "north-east-stops-short-of-the-top-row"});
}

struct Maze {
    int rows = 0;
    int columns = 0;
    std::vector<std::string> cells;
};

struct Stop {
    Cell cell;
    int steps;
};

Maze read_maze(std::istream& in, const Mistake& mistake) {
    Maze maze;
    in >> maze.rows >> maze.columns;
    if (mistake.is("rows-and-columns-swapped")) std::swap(maze.rows, maze.columns);
    for (std::string cell; in >> cell;) maze.cells.push_back(cell);
    if (mistake.is("bullseye-is-blue")) maze.cells.back() = "B";
    if (mistake.is("starts-on-red")) maze.cells[0][0] = 'R';
    return maze;
}

int reach(const Maze& maze, const Mistake& mistake) {
    if (mistake.is("reach-of-columns")) return maze.columns - 1;
    if (mistake.is("reach-of-rows")) return maze.rows - 1;
    if (mistake.is("reach-one-short")) return std::max(maze.rows, maze.columns) - 2;
    return std::max(maze.rows, maze.columns) - 1;
}

bool is_on_grid(const Maze& maze, int row, int column, const Mistake& mistake) {
    const Cell cell = row * maze.columns + column;
    if (mistake.is("wraps-around-rows")) return cell >= 0 && cell < maze.rows * maze.columns;
    if (mistake.is("room-for-64-a-side") && std::max(row, column) >= 64) return false;
    return row >= 0 && row < maze.rows && column >= 0 && column < maze.columns;
}

// -1, 0 or 1.
int step_of(const std::string& arrow, char back, char forward) {
    if (arrow.find(back) != std::string::npos) return -1;
    return arrow.find(forward) != std::string::npos ? 1 : 0;
}

// Whether a move in a direction such as "NW" fails to end on that cell.
bool stops_short(const std::string& direction, int row, int column, const Mistake& mistake) {
    if (mistake.is("never-goes-north-west")) return direction == "NW";
    if (mistake.is("never-returns-to-the-top-row")) return direction.front() == 'N' && row == 0;
    if (mistake.is("never-returns-to-the-left-column"))
        return direction.back() == 'W' && column == 0;
    if (mistake.is("north-west-stops-short-of-the-left-column"))
        return direction == "NW" && column == 0;
    return mistake.is("north-east-stops-short-of-the-top-row") && direction == "NE" && row == 0;
}

std::vector<Stop> stops_from(const Maze& maze, Cell from, const Mistake& mistake) {
    const std::string& arrow = maze.cells[from];
    const std::string direction = arrow.substr(2);
    const int down = step_of(arrow, 'N', 'S');
    const int right = step_of(arrow, 'W', 'E');
    std::vector<Stop> stops;
    for (int steps = 1; steps <= reach(maze, mistake); ++steps) {
        const int row = from / maze.columns + steps * down;
        const int column = from % maze.columns + steps * right;
        if (!is_on_grid(maze, row, column, mistake)) break;
        if (stops_short(direction, row, column, mistake)) break;
        const Cell to = row * maze.columns + column;
        const bool same_colour = maze.cells[to][0] == arrow[0] && !mistake.is("ignores-colours");
        if (same_colour && mistake.is("cannot-pass-its-own-colour")) break;
        if (!same_colour) stops.push_back({to, steps});
    }
    if (mistake.is("nearest-stop-only") && !stops.empty()) stops.resize(1);
    return stops;
}

// Empty if there is no route.
Route solve(const Maze& maze, const Mistake& mistake) {
    const Cell goal = maze.rows * maze.columns - 1;
    std::vector<Stop> came_by(maze.cells.size(), {-1, 0});
    came_by[0].cell = 0;
    for (std::queue<Cell> queue({0}); !queue.empty() && queue.front() != goal; queue.pop()) {
        for (const Stop stop : stops_from(maze, queue.front(), mistake)) {
            if (came_by[stop.cell].cell != -1) continue;
            came_by[stop.cell] = {queue.front(), stop.steps};
            queue.push(stop.cell);
        }
    }
    Route route;
    if (came_by[goal].cell == -1) return route;
    for (Cell cell = goal; cell != 0; cell = came_by[cell].cell) {
        const Stop before = came_by[cell];
        const int steps = mistake.is("one-digit-steps") ? before.steps % 10 : before.steps;
        route.push_back(std::to_string(steps) + maze.cells[before.cell].substr(2));
    }
    if (!mistake.is("printed-backwards")) std::reverse(route.begin(), route.end());
    return route;
}

void print(std::ostream& out, Route route, const Mistake& mistake) {
    if (route.empty()) route = {"No", "path"};
    if (mistake.is("path-of-100") && route.size() > 100) route.resize(100);
    if (mistake.is("count-in-a-byte")) route.resize(route.size() % 256);
    if (mistake.is("drops-the-last-move")) route.pop_back();
    for (std::size_t index = 0; index < route.size(); ++index) {
        out << (index > 0 ? " " : "") << route[index];
    }
    out << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    const Mistake mistake = chosen_mistake();
    if (argc != 3) return mistake.list();
    std::ifstream in(argv[1]);
    std::ofstream out(argv[2]);
    print(out, solve(read_maze(in, mistake), mistake), mistake);
}
