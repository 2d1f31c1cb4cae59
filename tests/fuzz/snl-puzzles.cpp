// Fuzzes snl's reader of boards.
#include "fuzz/harness.hpp"
#include "reference/reference.hpp"

#define main product_main
#include "../../snl.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace {

void try_puzzle(const std::string& text) {
    const std::vector<std::string> words = fuzz::words_of(text, true);
    if (fuzz::has_large_board(words)) return;
    const std::string chains = std::array{"count", "free", "stop"}[text.size() % 3];
    looks_like_text(text);
    fuzz::save("in", fuzz::shifted(text));
    if (fuzz::run({"--chains", chains, "in"}) == 2) return;
    std::istringstream clean = fuzz::stream_of(words);
    const std::string answer = fuzz::load("stdout");
    fuzz::require(answer == reference::solve_boards(clean, chains));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_puzzle({data, data + size});
    return 0;
}
