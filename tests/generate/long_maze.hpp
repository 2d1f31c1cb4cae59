// The maze shape "long".
#pragma once

#include <algorithm>
#include <climits>
#include <cstddef>
#include <utility>
#include <vector>

#include "generate/arrows.hpp"
#include "generate/random.hpp"

namespace generator {

// Lays a route backwards from the bullseye so that no cell of it sees a shortcut, then turns the
// other cells away from it. The top row is kept clear, for the start to join the route at its far
// end.
class LongMaze {
  public:
    LongMaze(int rows, int columns)
        : maze_{rows, columns, std::vector<Arrow>(static_cast<std::size_t>(rows) * columns)},
          rank_(maze_.cells.size(), INT_MAX) {}

    Maze make() {
        add(static_cast<int>(maze_.cells.size()) - 1, Arrow{});
        while (extend(false)) continue;
        while (!extend(true)) {
            rank_[route_.back()] = INT_MAX;
            route_.pop_back();
        }
        add(0, arrow_of(maze_.cells[route_.back()].colour == 'R' ? 8 : 0));
        for (int cell = 0; cell < static_cast<int>(maze_.cells.size()); ++cell) {
            int best = rank_[cell] == INT_MAX ? -1 : INT_MAX;
            for (int tried = 0, code = between(0, 15); tried < 16 && best != INT_MAX;
                 ++tried, code = (code + 5) % 16) {
                const int seen = least_rank_seen(cell, arrow_of(code));
                if (seen > best) maze_.cells[cell] = arrow_of(code);
                best = std::max(best, seen);
            }
        }
        return maze_;
    }

  private:
    void add(int cell, Arrow arrow) {
        maze_.cells[cell] = arrow;
        rank_[cell] = static_cast<int>(route_.size());
        route_.push_back(cell);
    }

    int least_rank_seen(int cell, Arrow arrow) const {
        int least = INT_MAX;
        maze_.look(cell, arrow, [&](int seen, int) {
            if (maze_.cells[seen].colour != arrow.colour) least = std::min(least, rank_[seen]);
        });
        return least;
    }

    // Adds a cell that sees the route's last cell and no earlier one. False if there is none.
    bool extend(bool on_top_row) {
        const int last = route_.back();
        const int colour = maze_.cells[last].colour == 'R' ? 8 : 0;
        std::vector<std::pair<int, int>> choices;
        for (int way = 0; way < 8; ++way) {
            maze_.look(last, arrow_of((way + 4) % 8), [&](int cell, int) {
                const bool free =
                    cell != 0 && rank_[cell] == INT_MAX && (cell < maze_.columns) == on_top_row;
                if (free) choices.emplace_back(cell, colour + way);
            });
        }
        for (; !choices.empty(); choices.pop_back()) {
            std::swap(choices[between(0, static_cast<int>(choices.size()) - 1)], choices.back());
            const auto [cell, code] = choices.back();
            if (least_rank_seen(cell, arrow_of(code)) != rank_[last]) continue;
            add(cell, arrow_of(code));
            return true;
        }
        return false;
    }

    Maze maze_;
    std::vector<int> rank_;  // Moves from the bullseye, for the cells of the route.
    std::vector<int> route_;
};

}  // namespace generator
