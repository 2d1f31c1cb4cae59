// Fuzzes snl's reader of boards, or of answers.
#include "fuzz/harness.hpp"
#include "reference/reference.hpp"

#define main product_main
#include "../../snl.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace {

// A few bytes can ask for a path of 16 million moves, which tests nothing in the reader.
bool has_large_board(const std::vector<std::string>& words) {
    const auto value = [&](std::size_t at) {
        return std::min(std::strtoul(words[at].c_str(), nullptr, 10), 99'999UL);
    };
    for (std::size_t at = 1; at + 2 < words.size(); at += 3 + 2 * (value(at + 1) + value(at + 2))) {
        if (value(at) > 100 && value(at) <= 10'000) return true;
    }
    return false;
}

void try_puzzle(const std::string& text) {
    const std::vector<std::string> words = fuzz::words_of(text, true);
    if (has_large_board(words)) return;
    const std::string chains = std::array{"count", "free", "stop"}[text.size() % 3];
    looks_like_text(text);
    fuzz::save("in", fuzz::shifted(text));
    if (fuzz::run({"--chains", chains, "in"}) == 2) return;
    std::istringstream clean = fuzz::stream_of(words);
    const std::string answer = fuzz::load("stdout");
    fuzz::require(answer == reference::solve_boards(clean, chains));
    fuzz::save("answer", answer);
    fuzz::require(fuzz::run({"--chains", chains, "--check", "in", "answer"}) == 0);
}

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

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    (fuzz::answers ? try_answer : try_puzzle)({data, data + size});
    return 0;
}
