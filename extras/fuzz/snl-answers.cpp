// Fuzzes snl --check. The bytes are tried as an answer, and as a puzzle.
#include "fuzz/harness.hpp"
#include "reference/reference.hpp"

#define main product_main
#include "../../snl.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace {

// An answer is right exactly when it has the reference's words. The second puzzle has a loop and a
// chain.
void try_answer(const std::string& text) {
    const auto judge = [&](const std::string& puzzle, const std::string& chains) {
        std::istringstream clean(puzzle);
        const std::string right = reference::solve_boards(clean, chains);
        const int wanted = fuzz::words_of(text, false) == fuzz::words_of(right, false) ? 0 : 1;
        fuzz::require(fuzz::run({"--chains", chains, "--check", puzzle, "answer"}) == wanted);
    };
    static const std::string handout = fuzz::sample("inputs/snl/handout.txt");
    fuzz::save("answer", fuzz::shifted(text));
    judge(handout, "count");
    judge("2  10 4 1 1 20 7 30 30 90 3 5 5 3  5 0 1 25 2",
          std::array{"count", "free", "stop"}[text.size() % 3]);
}

void try_own_answer(const std::string& puzzle) {
    if (fuzz::has_large_board(fuzz::words_of(puzzle, true))) return;
    const std::string chains = std::array{"count", "free", "stop"}[puzzle.size() % 3];
    fuzz::save("in", puzzle);
    if (fuzz::run({"--chains", chains, "in"}) == 2) return;
    fuzz::save("answer", fuzz::load("stdout"));
    fuzz::require(fuzz::run({"--chains", chains, "--check", "in", "answer"}) == 0);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_answer({data, data + size});
    try_own_answer({data, data + size});
    return 0;
}
