// Fuzzes GraphTraversal --check. The bytes are tried as an answer, and as a puzzle.
#include "fuzz/harness.hpp"
#include "reference/reference.hpp"

#define main product_main
#include "../../graph_traversal.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace {

bool reaches_bullseye(const reference::Maze& maze, const std::vector<std::string>& moves) {
    int cell = 0;
    for (const std::string& move : moves) {
        const reference::Arrow arrow = maze.cells[cell];
        const std::string unpadded =
            move.substr(std::min(move.find_first_not_of('0'), move.size()));
        if (arrow.colour == 'O' || move.size() >= 32) return false;
        int next = -1;
        maze.look(cell, arrow, [&](int to, int steps) {
            if (maze.cells[to].colour != arrow.colour &&
                unpadded == std::to_string(steps) + arrow.direction())
                next = to;
        });
        if (next == -1) return false;
        cell = next;
    }
    return maze.cells[cell].colour == 'O';
}

void try_answer(const std::string& text) {
    static std::istringstream handout(fuzz::sample("inputs/maze/handout.txt"));
    static const reference::Maze maze = reference::read_maze(handout);
    fuzz::save("answer", fuzz::shifted(text));
    const int wanted = reaches_bullseye(maze, fuzz::words_of(text, false)) ? 0 : 1;
    fuzz::require(fuzz::run({"--check", "project/inputs/maze/handout.txt", "answer"}) == wanted);
}

void try_own_answer(const std::string& puzzle) {
    fuzz::save("in", puzzle);
    if (fuzz::run({"in", "answer"}) == 2) return;
    fuzz::require(fuzz::run({"--check", "in", "answer"}) == 0);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_answer({data, data + size});
    try_own_answer({data, data + size});
    return 0;
}
