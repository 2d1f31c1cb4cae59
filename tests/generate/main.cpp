// Seeded puzzles of named shapes, on stdout. docs/generator.md describes each shape.
#include <exception>
#include <iostream>
#include <string>

#include "generate/request.hpp"

namespace {

constexpr const char* usage =
    R"(usage: generate snl puzzle|solvable|fair|wild|local|full|chain|slide|race SIDE [boards=T] [jumps=J] [seed=S]
       generate maze puzzle|solvable|long|random|wild|stairs|split ROWS COLUMNS [seed=S]
       generate mutant [seed=S] <FILE
A puzzle also takes moves=M, the length of its best route.
SIDE, J, M, ROWS and COLUMNS may be ranges, such as 5-10.
)";

}  // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    try {
        if (argc == 2 && std::string(argv[1]) == "--help") {
            std::cout << usage;
        } else {
            generator::generate({argv + 1, argv + argc}, std::cout);
        }
    } catch (const std::exception& error) {
        std::cerr << "generate: " << error.what() << '\n' << usage;
        return 2;
    }
    return std::cout.flush() ? 0 : 2;
}
