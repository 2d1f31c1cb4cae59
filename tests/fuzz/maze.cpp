// Fuzzes GraphTraversal's reader of mazes, or of answers.
#include "fuzz/harness.hpp"
#include "reference/reference.hpp"

#define main product_main
#include "../../graph_traversal.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace {

void try_puzzle(const std::string& text) {
    fuzz::save("in", fuzz::shifted(text));
    if (fuzz::run({"in", "answer"}) == 2) return;
    std::vector<std::string> words = fuzz::words_of(text, true);
    for (std::string& word : words) {
        for (char& letter : word) letter = static_cast<char>(std::toupper(letter));
        if (word == "0") word = "O";
    }
    std::istringstream clean = fuzz::stream_of(words);
    const reference::Maze maze = reference::read_maze(clean);
    fuzz::require(static_cast<int>(maze.cells.size()) == maze.rows * maze.columns);
    fuzz::require(fuzz::load("answer") == reference::solve(maze));
    fuzz::require(fuzz::run({"--check", "in", "answer"}) == 0);
}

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

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    (fuzz::answers ? try_answer : try_puzzle)({data, data + size});
    return 0;
}
