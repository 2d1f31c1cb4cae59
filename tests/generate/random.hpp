// The generator's one source of chance.
#pragma once

#include <random>

namespace generator {

inline std::mt19937_64& engine() {
    static std::mt19937_64 source;
    return source;
}

// The standard fixes the engine's output but not its distributions', so this gives one result
// everywhere.
inline int between(int least, int most) {
    return least + static_cast<int>(engine()() % (most - least + 1U));
}

}  // namespace generator
