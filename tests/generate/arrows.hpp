// The sixteen arrows by number, for the makers of mazes.
#pragma once

#include <array>

#include "reference/reference.hpp"

namespace generator {

using reference::Arrow;
using reference::Maze;

// Codes 0 to 7 are red and 8 to 15 blue, clockwise from east. Odd ones are diagonal.
inline Arrow arrow_of(int code) {
    constexpr std::array<signed char, 8> down{0, 1, 1, 1, 0, -1, -1, -1};
    return {code < 8 ? 'R' : 'B', down[code % 8], down[(code + 2) % 8]};
}

}  // namespace generator
