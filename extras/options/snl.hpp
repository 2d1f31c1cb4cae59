// Adds --check, --svg and --sheet to snl. snl.cpp includes it last, so it sees all of that file.
#pragma once

#include <string>
#include <vector>

#include "../../common.hpp"
#include "../check/board_checker.hpp"
#include "../draw/board_drawing.hpp"
#include "../draw/picture.hpp"
#include "outputs.hpp"
#include "usage.hpp"

namespace {

inline bool run_check(const Arguments& arguments) {
    require_check_usage(arguments);
    const Chains chains = chains_option(arguments);
    Reader input = open_input(arguments.operands[0]);
    return check(input, chains, arguments.operands[1]);
}

inline bool run_and_draw(const Arguments& arguments, std::vector<Picture> pictures) {
    const std::string source = input_operand(arguments);
    require_distinct(source, "-", pictures);
    const Chains chains = chains_option(arguments);
    Reader input = open_input(source);
    Writer output("-");
    const Tally tally = solve_each(input, chains, [&](const Game& game) {
        for (Picture& picture : pictures) Drawing(picture, game).draw();
        write_answer(output, game);
    });
    output.close();
    for (const Picture& picture : pictures) picture.save("Snakes and Ladders", definitions);
    warn_of_leftovers(input, tally.boards);
    return tally.all_solved;
}

inline void add_extras(Main& program) {
    constexpr const char* options =
        "  --svg FILE            also draw the boards and their paths\n"
        "  --sheet FILE          also draw the boards alone, to solve on paper\n"
        "  --check INPUT ANSWER  name each board's fault in ANSWER: status 0 right, 1 wrong\n";
    add_options(program, options);
    program.run = run_as_asked<run, run_check, run_and_draw>;
}

}  // namespace
