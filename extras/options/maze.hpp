// Adds --check, --svg and --sheet to GraphTraversal. graph_traversal.cpp includes it last, so it
// sees all of that file.
#pragma once

#include <vector>

#include "../../common.hpp"
#include "../check/maze_checker.hpp"
#include "../draw/maze_drawing.hpp"
#include "../draw/picture.hpp"
#include "outputs.hpp"
#include "usage.hpp"

namespace {

inline bool run_check(const Arguments& arguments) {
    require_check_usage(arguments);
    const Maze maze = read_maze(arguments.operands[0]);
    const Route route = Solver(maze).solve();
    return check(maze, route, arguments.operands[1]);
}

inline bool run_and_draw(const Arguments& arguments, std::vector<Picture> pictures) {
    const Files files = files_in(arguments);
    require_distinct(files.in, files.out, pictures);
    const Maze maze = read_maze(files.in);
    const Route route = Solver(maze).solve();
    for (Picture& picture : pictures) {
        Drawing(picture, maze, route).draw();
        picture.save("Arrow maze", definitions);
    }
    write_answer(files.out, maze, route);
    return route.has_value();
}

inline void add_extras(Main& program) {
    constexpr const char* options =
        "  --svg FILE         also draw the maze and the route\n"
        "  --sheet FILE       also draw the maze alone, to solve on paper\n"
        "  --check IN ANSWER  name the first fault in ANSWER: status 0 right, 1 wrong\n";
    add_options(program, options);
    program.run = run_as_asked<run, run_check, run_and_draw>;
}

}  // namespace
