// The reference solver as a command: a clean puzzle on stdin, its answer on stdout.
#include <iostream>

#include "reference/reference.hpp"

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const std::string puzzle = argc > 1 ? argv[1] : "";
    const std::string chains = argc > 2 ? argv[2] : "count";
    if (puzzle == "snl" && (chains == "count" || chains == "free" || chains == "stop")) {
        std::cout << reference::solve_boards(std::cin, chains);
    } else if (puzzle == "maze") {
        std::cout << reference::solve(reference::read_maze(std::cin));
    } else {
        std::cerr
            << "usage: reference snl [count|free|stop] <INPUT\n       reference maze <INPUT\n";
        return 2;
    }
    return std::cout.flush() ? 0 : 2;
}
