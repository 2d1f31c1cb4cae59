// Draws a board, with its route unless the picture is a sheet.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "../../common.hpp"
#include "../lib/landings.hpp"
#include "picture.hpp"

namespace {

inline constexpr const char* definitions = R"(
<g id='head'>
<path d='M-12 0h-7l-4-3m4 3l-4 3' stroke='#c00' fill='none'/>
<ellipse rx='13' ry='9' fill='#6c6' stroke='#14451d'/>
<path d='M-5-4h.1M-5 4h.1' stroke='#000' stroke-width='4' stroke-linecap='round'/></g>)";

// Its rungs are the dashes of one wide line.
inline std::string ladder_shape(double length) {
    constexpr const char* rails = "<path d='M0 8h{}M0-8h{}' stroke='#8a5a2b' stroke-width='3.5'/>";
    constexpr const char* rungs =
        "<path d='M5 0H{}' stroke='#8a5a2b' stroke-width='16' stroke-dasharray='3 10'/>";
    return format(rails, length, length) + format(rungs, length);
}

// Its back and its belly are two waves that meet at its tail.
inline std::string snake_shape(double length) {
    constexpr const char* body =
        "<path d='M0-6{}{}Z' fill='#6c6' stroke='#14451d'/><use xlink:href='#head'/>";
    const double bend = length / 4;
    const double wave = std::min(bend, 50.0);
    const std::string back = format("Q{} {} {} -5T{} 0", bend, -wave - 6, 2 * bend, length);
    const std::string belly = format("Q{} {} {} 5T0 6", 3 * bend, wave + 4, 2 * bend);
    return format(body, back, belly);
}

// Whether some jump ends on another.
inline bool has_chain(const Board& board) {
    for (Square square = 1; square <= board.goal; ++square) {
        if (board.has_jump(square) && board.has_jump(board.jumps.end_of(square))) return true;
    }
    return false;
}

inline const char* chain_rule(Chains chains) {
    if (chains == Chains::count) return "One that ends on another goes on as a new move.";
    if (chains == Chains::free) return "One that ends on another goes on at once.";
    return "One that ends on another stops there.";
}

inline Heading heading_for(const Picture& picture, const Game& game, std::size_t moves) {
    std::string result = game.route ? counted(moves, "move") : "no path";
    if (picture.is_sheet()) result = "how few moves will do?";
    Heading heading;
    const std::string from = game.count == 1 ? "From" : format("Board {}, from", game.number);
    heading.caption = format("{} 1 to {}: {}", from, game.board.goal, result);
    heading.rules = {format("Choose each roll, from 1 to {}. Go up ladders and down snakes.", die)};
    if (has_chain(game.board)) heading.rules.emplace_back(chain_rule(game.board.chains));
    return heading;
}

class Drawing {
  public:
    Drawing(Picture& picture, const Game& game) : picture_(picture), board_(game.board) {
        if (!picture.is_sheet()) landings_ = landings_of(game.route);
        const Heading heading = heading_for(picture, game, landings_.size());
        top_left_ = picture.add_grid(board_.side, board_.side, heading);
    }

    void draw() {
        draw_route();
        const double opacity = landings_.empty() ? 1 : 0.3;  // The route's own jumps stand out.
        for (Square square = 1; square <= board_.goal; ++square) {
            if (board_.has_jump(square)) draw_jump(square, board_.jumps.end_of(square), opacity);
            picture_.label_corner(centre(square), std::to_string(square));
        }
        picture_.light(centre(1));
        picture_.label_foot(centre(1), board_.goal == 1 ? "START, GOAL" : "START");
        if (board_.goal > 1) picture_.label_foot(centre(board_.goal), "GOAL");
    }

  private:
    // Squares run in a zigzag from the bottom left.
    Point centre(Square square) const {
        const Number last = board_.side - 1;
        const Number row = (square - 1) / board_.side;
        const Number along = (square - 1) % board_.side;
        const Number column = row % 2 == 0 ? along : last - along;
        return Picture::centre_of(top_left_, last - row, column);
    }

    void draw_jump(Square from, Square to, double opacity) {
        constexpr const char* group = "<g transform='{}' opacity='{}'>{}</g>\n";
        const Span span{centre(from), centre(to)};
        const double length = span.length();
        const std::string shape = to > from ? ladder_shape(length) : snake_shape(length);
        picture_.add_art(format(group, span.frame(), opacity, shape));
    }

    void draw_route() {
        Square rest = 1;
        for (std::size_t index = 0; index < landings_.size(); ++index) {
            const Square landing = landings_[index];
            picture_.add_move({centre(rest), centre(landing)}, index + 1, Stroke::solid, {0, 0});
            picture_.light(centre(landing));
            rest = board_.ride(landing, [&](Square from, Square to) {
                draw_jump(from, to, 1);
                picture_.light(centre(to));
                return true;
            });
        }
    }

    Picture& picture_;
    const Board& board_;
    std::vector<Square> landings_;  // None on a sheet.
    Point top_left_{};
};

}  // namespace
