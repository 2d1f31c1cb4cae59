// A board's route, move by move.
#pragma once

#include <vector>

namespace {

// Where each move lands.
inline std::vector<Square> landings_of(const Route& route) {
    std::vector<Square> landings;
    if (!route) return landings;
    for (const Leg leg : *route) {
        for (Square square = leg.first; square <= leg.last; square += die) {
            landings.push_back(square);
        }
    }
    return landings;
}

}  // namespace
