// What the settings ask for, and the puzzle for each page.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <sstream>
#include <string>

#include "booklet/page.hpp"
#include "common.hpp"
#include "generate/request.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/puzzle.hpp"

namespace booklet {

// Of the first puzzle and of the last.
struct Sides {
    Number first = 0;
    Number last = 0;
};

struct Order {
    Puzzle puzzle = Puzzle::maze;
    Number count = 0;
    Sides sides;
    Number seed = 0;
    Paper paper = a4;
};

inline std::string choice_setting(const char* name, const std::string& usual,
                                  const std::string& other) {
    std::string value = word_setting(name, usual);
    if (value == usual || value == other) return value;
    throw Failure(format("{} is {} or {}, found {}", name, usual, other, quote(setting(name))));
}

inline Number number_setting(const char* name, Number usual, Number least, Number most) {
    const std::string value = setting(name, std::to_string(usual));
    const std::optional<Number> number = to_number(value);
    if (number && *number >= least && *number <= most) return *number;
    throw Failure(
        format("{} is a number from {} to {}, found {}", name, least, most, quote(value)));
}

inline Sides sides_setting(Number usual, Number least, Number most) {
    const std::string value = setting("SIDE");
    const std::size_t dash = value.find('-');
    if (dash == std::string::npos) {
        const Number side = number_setting("SIDE", usual, least, most);
        return {side, side};
    }
    const Number first = to_number(value.substr(0, dash)).value_or(0);
    const Number last = to_number(value.substr(dash + 1)).value_or(0);
    if (least <= first && first <= last && last <= most) return {first, last};
    throw Failure(
        format("SIDE is a range that rises within {}-{}, found {}", least, most, quote(value)));
}

inline Order read_order() {
    Order order;
    const bool maze = choice_setting("PUZZLE", "maze", "snl") == "maze";
    order.puzzle = maze ? Puzzle::maze : Puzzle::snl;
    order.count = number_setting("COUNT", 10, 1, 999);
    order.sides = maze ? sides_setting(8, 5, 20) : sides_setting(10, 8, 20);
    order.seed = number_setting("SEED", 1, 0, 999'999);
    order.paper = choice_setting("PAPER", "a4", "letter") == "a4" ? a4 : letter;
    return order;
}

// The side rises evenly through the booklet. It is a fraction between two whole sides.
inline double side_at(const Order& order, Number number) {
    if (order.count == 1) return order.sides.first;
    const double progress = static_cast<double>(number - 1) / (order.count - 1);
    return order.sides.first + progress * (order.sides.last - order.sides.first);
}

// The length of the best route in a rising booklet. The generator meets these quickly at every
// side.
inline long moves_for(Puzzle puzzle, double side) {
    return std::lround(puzzle == Puzzle::maze ? 3 * side - 2 : side - 2);
}

// Each SEED has a thousand of the generator's seeds to itself.
inline std::string puzzle_text(const Order& order, Number number) {
    const double side = side_at(order, number);
    const std::string whole_side = std::to_string(std::lround(side));
    Words request{word_for(order.puzzle), "puzzle", whole_side};
    if (order.puzzle == Puzzle::maze) request.push_back(whole_side);
    if (order.sides.first < order.sides.last)
        request.push_back(format("moves={}", moves_for(order.puzzle, side)));
    request.push_back(format("seed={}", 1000 * order.seed + number));
    std::ostringstream text;
    generator::generate(request, text);
    return text.str();
}

}  // namespace booklet
