// Fuzzes GraphTraversal's reader of mazes.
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
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_puzzle({data, data + size});
    return 0;
}
