// The two puzzles, and the names that go with each.
#pragma once

#include <string>

enum class Puzzle { snl, maze };
inline std::string word_for(Puzzle puzzle) { return puzzle == Puzzle::snl ? "snl" : "maze"; }
inline std::string setting_for(Puzzle puzzle) { return puzzle == Puzzle::snl ? "SNL" : "MAZE"; }
inline std::string program_for(Puzzle puzzle) {
    return puzzle == Puzzle::snl ? "snl" : "GraphTraversal";
}
