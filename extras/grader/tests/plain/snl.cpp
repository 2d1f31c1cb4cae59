// A student's solver for the boards, with typical mistakes that MISTAKE=NAME switches on. The
// graded cases must catch each. Run with no argument, it lists them.
#include <algorithm>
#include <deque>
#include <iostream>
#include <sstream>
#include <vector>

#include "mistake.hpp"

namespace {

using Square = int;
using Ends = std::vector<Square>;  // By the square that a roll lands on.
using Path = std::vector<Square>;  // Where each move lands.

Mistake chosen_mistake() {
    return Mistake({"count-in-a-byte",
                    "path-of-100",
                    "path-of-2000",
                    "room-for-100-jumps",
                    "room-for-1000-jumps",
                    "squares-below-10000",
                    "queue-of-5000",
                    "never-takes-a-snake",
                    "ignores-snakes",
                    "takes-any-ladder-in-reach",
                    "goes-as-far-as-it-can",
                    "depth-first",
                    "smallest-roll-first",
                    "die-of-five",
                    "rolls-past-the-goal",
                    "keeps-the-last-board",
                    "one-digit-board-number",
                    "never-rolls-1-onto-a-plain-square",
                    "three-sweeps",
                    "no-ladder-onto-the-goal",
                    "no-snake-onto-the-start",
                    "no-route-of-one-move",
                    "start-is-never-seen"});
}

void read_jumps(std::istream& in, Ends& ends, const Mistake& mistake) {
    int ladders = 0;
    int snakes = 0;
    in >> ladders >> snakes;
    for (int index = 0; index < ladders + snakes; ++index) {
        Square from = 0;
        Square to = 0;
        in >> from >> to;
        if (mistake.is("room-for-100-jumps") && index >= 100) continue;
        if (mistake.is("room-for-1000-jumps") && index >= 1000) continue;
        if (mistake.is("ignores-snakes") && to < from) continue;
        if (mistake.is("no-snake-onto-the-start") && to == 1) continue;
        ends.at(from) = to;
    }
}

bool is_overlooked(Square from, Square landing, Square end, Square goal, const Mistake& mistake) {
    if (end < landing) return mistake.is("never-takes-a-snake");
    if (landing == goal) return false;
    if (end == goal && from == 1 && mistake.is("no-route-of-one-move")) return true;
    if (end == goal) return mistake.is("no-ladder-onto-the-goal");
    return end == from + 1 && mistake.is("never-rolls-1-onto-a-plain-square");
}

// In order of preference.
Path landings_from(Square square, Square goal, const Ends& ends, const Mistake& mistake) {
    Path landings;
    for (int roll = mistake.is("die-of-five") ? 5 : 6; roll >= 1; --roll) {
        const Square landing = square + roll;
        if (landing > goal && !mistake.is("rolls-past-the-goal")) continue;
        if (ends.at(landing) > landing && mistake.is("takes-any-ladder-in-reach")) return {landing};
        if (is_overlooked(square, landing, ends[landing], goal, mistake)) continue;
        landings.push_back(landing);
    }
    const auto ends_nearer = [&](Square one, Square other) { return ends[one] < ends[other]; };
    if (mistake.is("goes-as-far-as-it-can")) {
        return {*std::max_element(landings.begin(), landings.end(), ends_nearer)};
    }
    if (mistake.is("smallest-roll-first")) std::reverse(landings.begin(), landings.end());
    if (mistake.is("farthest-end-first")) {  // Not listed: the handout can be read this way.
        std::stable_sort(landings.begin(), landings.end(), ends_nearer);
        std::reverse(landings.begin(), landings.end());
    }
    return landings;
}

// Empty if there is no route.
Path solve(Square goal, const Ends& ends, const Mistake& mistake) {
    std::vector<Square> parent(ends.size());
    std::vector<Square> landed_on(ends.size());
    std::deque<Square> queue{1};
    int queued = 0;
    while (!queue.empty() && queue.front() < goal) {
        const Square square = queue.front();
        queue.pop_front();
        const bool forced = square != 1 && ends[square] != square;
        for (const Square landing :
             forced ? Path{square} : landings_from(square, goal, ends, mistake)) {
            const Square end = ends[landing];
            if (parent[end] != 0 || (end == 1 && !mistake.is("start-is-never-seen"))) continue;
            if (mistake.is("queue-of-5000") && queued == 5000) continue;
            ++queued;
            parent[end] = square;
            landed_on[end] = landing;
            queue.insert(mistake.is("depth-first") ? queue.begin() : queue.end(), end);
        }
    }
    Path path;
    if (queue.empty()) return path;
    for (Square square = queue.front(); square != 1; square = parent[square]) {
        path.push_back(landed_on[square]);
    }
    if (parent[1] != 0) path.push_back(landed_on[1]);
    std::reverse(path.begin(), path.end());
    return path;
}

// In place of a search. It is right only if the best route takes at most two snakes.
Path solve_by_sweeps(Square goal, const Ends& ends, const Mistake& mistake) {
    std::vector<int> moves(ends.size(), goal);
    std::vector<Square> best_landing(ends.size());
    moves[goal] = 0;
    for (int sweep = 0; sweep < 3; ++sweep) {
        for (Square square = goal - 1; square >= 1; --square) {
            const Path landings = landings_from(square, goal, ends, mistake);
            const auto is_nearer = [&](Square one, Square other) {
                return moves[ends[one]] < moves[ends[other]];
            };
            best_landing[square] = *std::min_element(landings.begin(), landings.end(), is_nearer);
            moves[square] = std::min(goal, 1 + moves[ends[best_landing[square]]]);
        }
    }
    Path path;
    for (Square square = 1; moves[square] > 0 && moves[square] < goal; square = ends[path.back()]) {
        path.push_back(best_landing[square]);
    }
    return path;
}

void print(Path path, const Ends& ends, const Mistake& mistake) {
    std::cout << (mistake.is("count-in-a-byte") ? path.size() % 256 : path.size()) << "\n1";
    if (mistake.is("path-of-100") && path.size() > 100) path.resize(100);
    if (mistake.is("path-of-2000") && path.size() > 2000) path.resize(2000);
    for (const Square landing : path) {
        std::cout << ' ' << landing;
        if (ends[landing] != landing) {
            std::cout << (ends[landing] > landing ? '+' : '-') << ends[landing];
        }
    }
    std::cout << '\n';
}

void solve_all(std::istream& in, const Mistake& mistake) {
    int boards = 0;
    in >> boards;
    Ends ends(10'007);
    for (int board = 1; board <= boards; ++board) {
        int side = 0;
        in >> side;
        if (board == 1 || !mistake.is("keeps-the-last-board")) {
            for (Square square = 0; square < static_cast<Square>(ends.size()); ++square) {
                ends[square] = square;
            }
        }
        read_jumps(in, ends, mistake);
        const Square goal =
            mistake.is("squares-below-10000") ? std::min(side * side, 9999) : side * side;
        std::cout << "Board Game #" << (mistake.is("one-digit-board-number") ? board % 10 : board)
                  << ":\n";
        const auto method = mistake.is("three-sweeps") ? solve_by_sweeps : solve;
        print(method(goal, ends, mistake), ends, mistake);
    }
}

}  // namespace

int main(int argc, char** argv) {
    const Mistake mistake = chosen_mistake();
    if (argc != 2) return mistake.list();
    std::istringstream in(argv[1]);
    solve_all(in, mistake);
}
