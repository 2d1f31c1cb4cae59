// Tests common.hpp's BitSet and Search against naive twins, with seeded operations.
//
// Usage: twins windows|runs|search. It prints how many results it compared, or the first that
// differs.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iostream>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common.hpp"

namespace {

class Trial {
  public:
    Bits any_bits() { return engine_(); }
    Number below(Number end) { return static_cast<Number>(engine_() % as_size(end)); }

    template <typename Value>
    void expect(const Value& found, const Value& wanted, const std::string& what) {
        if (found != wanted) throw Failure("the twins differ on " + what);
        ++compared_;
    }
    std::int64_t compared() const { return compared_; }

  private:
    std::mt19937_64 engine_{1};
    std::int64_t compared_ = 0;
};

// ---- BitSet ----

constexpr Number last_state = 300;

struct Sets {
    BitSet real;
    std::set<Number> naive;
};

// Each state is in them with a chance of `eighths` in 8.
Sets random_sets(Trial& trial, Number eighths) {
    Sets sets;
    sets.real.reset_full(2 * last_state);  // A reset must leave nothing of this.
    sets.real.reset_empty(last_state);
    for (Number state = 0; state <= last_state; ++state) {
        if (trial.below(8) >= eighths) continue;
        sets.real.add(state);
        sets.naive.insert(state);
    }
    return sets;
}

Bits naive_window(const std::set<Number>& states, Number first, int width) {
    Bits window = 0;
    for (int place = 0; place < width; ++place) {
        if (states.count(first + place) != 0) window |= Bits{1} << place;
    }
    return window;
}

void expect_same(Trial& trial, const Sets& sets, const std::string& what) {
    std::set<Number> states;
    for (Number state = 0; state <= last_state; ++state) {
        if (sets.real.has(state)) states.insert(states.end(), state);
    }
    trial.expect(states, sets.naive, "the states after " + what);
}

// The operations that take their width as a template's argument.
struct Windows {
    int width;
    Bits (BitSet::*window)(Number) const;
    Bits (BitSet::*claim)(Number, Bits);
};

template <int... smaller>
std::vector<Windows> every_width(std::integer_sequence<int, smaller...>) {
    return {{smaller + 1, &BitSet::window<smaller + 1>, &BitSet::claim<smaller + 1>}...};
}

void try_window(Trial& trial, const Windows& windows, Number first) {
    const std::string what = format("a window of {} at {}", windows.width, first);
    Sets sets = random_sets(trial, 2 + trial.below(7));
    const Bits there = naive_window(sets.naive, first, windows.width);
    trial.expect((sets.real.*windows.window)(first), there, what);
    trial.expect(sets.real.wide_window(first), naive_window(sets.naive, first, 64), what);

    const Bits wanted = trial.any_bits() >> (64 - windows.width);
    trial.expect((sets.real.*windows.claim)(first, wanted), there & wanted, "claiming " + what);
    for (int place = 0; place < windows.width; ++place) {
        if ((wanted >> place) % 2 == 1) sets.naive.erase(first + place);
    }
    expect_same(trial, sets, "claiming " + what);
}

void try_assign(Trial& trial, Number first) {
    Sets sets = random_sets(trial, 4);
    const Bits states = trial.any_bits();
    sets.real.assign<64>(first, states);
    for (int place = 0; place < 64; ++place) {
        sets.naive.erase(first + place);
        if ((states >> place) % 2 == 1) sets.naive.insert(first + place);
    }
    expect_same(trial, sets, format("assigning at {}", first));
}

// At every place in a word, and hanging over the end.
void try_windows(Trial& trial) {
    for (const Windows& windows :
         every_width(std::make_integer_sequence<int, BitSet::max_width>())) {
        for (Number offset = 0; offset < 64; ++offset) {
            try_window(trial, windows, offset);
            try_window(trial, windows, last_state - offset);
        }
    }
    for (Number first = 0; first + 63 <= last_state; first += 8) try_assign(trial, first);
}

// The first word ends eight bytes after the start of the first state's byte.
void naive_claim_run(std::set<Number>& states, Number first, Number length) {
    std::size_t claimed = 0;
    for (Number state = first; state < first + length; ++state) {
        claimed += states.erase(state);
        const bool word_ends = (state - first / 8 * 8) % 64 == 63;
        if (word_ends && claimed == 0) return;
        if (word_ends) claimed = 0;
    }
}

void try_runs(Trial& trial) {
    for (Number first = 0; first < 64; ++first) {
        for (Number length = 0; length <= 200; ++length) {
            Sets sets = random_sets(trial, 8);
            const Number gap = trial.below(150);  // A word inside it has no state left.
            const Number gap_length = trial.below(150);
            for (Number state = gap; state < gap + gap_length; ++state) {
                sets.real.claim<1>(state, 1);
                sets.naive.erase(state);
            }
            sets.real.claim_run(first, length);
            naive_claim_run(sets.naive, first, length);
            expect_same(trial, sets, format("a run of {} at {}", length, first));
        }
    }
}

// ---- Search ----

// The naive search keeps with each node its recorded states, and then its own.
using Path = std::vector<State>;
using Level = std::vector<Path>;

// Pushes a random group to both searches.
template <int width>
void push_both(Trial& trial, Search<width>& search, Trail trail, const Path& recorded,
               Level& next) {
    const auto max_base = static_cast<State>(std::min<Bits>(Group<width>::max_base, max_number));
    const State base = trial.below(2) == 0 ? max_base : trial.below(max_base);
    const Bits members = trial.below(4) == 0 ? 1 : trial.any_bits() >> (64 - width);
    if (members == 1) {
        search.push({trail, base});
    } else {
        search.push_group(trail, base, members);
    }
    for (int member = width - 1; member >= 0; --member) {
        if ((members >> member) % 2 == 0) continue;
        next.push_back(recorded);
        next.back().push_back(base + member);
    }
}

// Visiting a level leaves it as it is.
template <int width>
std::vector<Node> look_at(Trial& trial, Search<width>& search, const Level& level) {
    std::vector<Node> nodes;
    search.visit_until([&](Node node) {
        nodes.push_back(node);
        return false;
    });
    Level paths;
    for (const Node node : nodes) paths.push_back(search.path(node));
    trial.expect(paths, level, format("a level of width {}", width));

    const std::size_t goal = as_size(trial.below(2 * static_cast<Number>(level.size())));
    std::size_t visits = 0;
    const auto is_goal = [&](Node) {
        ++visits;
        return visits == goal + 1;
    };
    const std::optional<Node> found = search.visit_until(is_goal);
    trial.expect(found ? search.path(*found) : Path{}, goal < level.size() ? level[goal] : Path{},
                 "the goal");
    trial.expect(visits, std::min(goal + 1, level.size()), "the nodes visited");
    return nodes;
}

// Returns the next level. A large level grows no more, but is large enough to make a List grow.
template <int width>
Level expand_both(Trial& trial, Search<width>& search, const Level& level) {
    const std::vector<Node> nodes = look_at(trial, search, level);
    Level next;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const bool wanted = trial.below(2) == 0;
        const bool surely = wanted && trial.below(2) == 0;
        const Node node = nodes[index];
        const Trail trail = surely ? search.record(node) : search.record_if(wanted, node);
        Path recorded = level[index];
        if (!wanted) recorded.pop_back();
        for (Number groups = trial.below(6); groups > 0 && next.size() < 600; --groups) {
            push_both(trial, search, trail, recorded, next);
        }
    }
    return next;
}

// Each search is given up midway, or runs dry, and the next starts in the same memory.
template <int width>
void try_search(Trial& trial) {
    Search<width> search;
    for (int searches = 0; searches < 10; ++searches) {
        search.reset();
        Level level;
        push_both(trial, search, no_trail, {}, level);
        for (int depth = 0; depth < 16; ++depth) {
            trial.expect(search.next_level(), !level.empty(), "whether there is a level");
            if (level.empty()) break;
            level = expand_both(trial, search, level);
        }
    }
}

// At these widths a group still has room for every square of the largest board.
template <int... smaller>
void try_searches(Trial& trial, std::integer_sequence<int, smaller...>) {
    (try_search<smaller + 1>(trial), ...);
}

}  // namespace

int main(int argc, char** argv) {
    const std::string part = argc == 2 ? argv[1] : "";
    try {
        Trial trial;
        if (part == "windows") try_windows(trial);
        if (part == "runs") try_runs(trial);
        if (part == "search") try_searches(trial, std::make_integer_sequence<int, 7>());
        std::cout << trial.compared() << '\n';
    } catch (const std::exception& error) {
        tell("twins", error.what());
        return 1;
    }
}
