// Draws a maze, with its route unless the picture is a sheet.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "../../common.hpp"
#include "picture.hpp"

namespace {

// Red is solid and blue is hollow, so the two differ without colour vision. Red lies on a white
// copy of itself, which clears a space in the route below.
inline constexpr const char* definitions = R"(
<path id='arrow' d='M-14-4H1V-10L15 0L1 10V4H-14Z'/>
<g id='R'><use xlink:href='#arrow' stroke='#fff' stroke-width='3'/>
<use xlink:href='#arrow' fill='#d8261c'/></g>
<g id='B'><use xlink:href='#arrow' fill='#fff' stroke='#1f66d0' stroke-width='2'/></g>
<path id='O' d='M0-3a3 3 0 1 0 .1 0m0-7a10 10 0 1 0 .1 0m0-7a17 17 0 1 0 .1 0'
 fill='#fff' stroke='#000' stroke-width='3'/>)";

inline Heading heading_for(const Picture& picture, const Route& route) {
    std::string result = route ? counted(route->size(), "move") : "No path";
    if (picture.is_sheet()) result = "can you find a way?";
    Heading heading;
    heading.caption = "From START to the bullseye: " + result;
    heading.rules = {"Go any distance the way your arrow points, to the bullseye or",
                     "to an arrow of the other colour (red is solid, blue hollow).",
                     "A move may pass over arrows of either colour."};
    return heading;
}

class Drawing {
  public:
    Drawing(Picture& picture, const Maze& maze, const Route& route)
        : picture_(picture),
          maze_(maze),
          route_(route),
          top_left_(picture.add_grid(maze.rows, maze.columns, heading_for(picture, route))) {}

    void draw() {
        if (route_ && !picture_.is_sheet()) draw_moves(*route_);
        for (CellIndex index = 0; index < maze_.size(); ++index) draw_cell(maze_.cell(index));
        picture_.light(centre(start));
        picture_.label_foot(centre(start), "START");
        const bool starts_on_bullseye = maze_.bullseye == start;
        if (!starts_on_bullseye) picture_.label_foot(centre(maze_.bullseye), "GOAL");
    }

  private:
    Point centre(Cell cell) const { return Picture::centre_of(top_left_, cell.row, cell.column); }

    // Two moves of a shortest route never overlap if they leave the same kind of arrow, or one
    // could be skipped. So a track for each colour, on each side of a line, keeps all moves apart.
    void draw_moves(const std::vector<Move>& moves) {
        constexpr Point red_track{-11, -14};
        constexpr Point blue_track{-11, -20};
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Move& move = moves[index];
            const Span span{centre(move.from), centre(move.to)};
            if (maze_.arrow(move.from).blue()) {
                picture_.add_move(span, index + 1, Stroke::dashed, blue_track);
            } else {
                picture_.add_move(span, index + 1, Stroke::solid, red_track);
            }
            picture_.light(span.to);
        }
    }

    void draw_cell(Cell cell) {
        const Arrow arrow = maze_.arrow(cell);
        const char shape = cell == maze_.bullseye ? 'O' : arrow.colour();
        const Span step{centre(cell), centre(cell.after(1, arrow.direction()))};
        constexpr const char* symbol = "<use xlink:href='#{}' transform='{}'/>\n";
        picture_.add_symbol(format(symbol, shape, step.frame()));
    }

    Picture& picture_;
    const Maze& maze_;
    const Route& route_;
    Point top_left_;
};

}  // namespace
