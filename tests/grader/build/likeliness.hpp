// Which of several files is most likely the one that a student means to be marked.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <tuple>

#include "common.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

// "OLD/GraphTest2.java" has the words old, graph, test and java.
inline Words words_in(const std::string& name) {
    Words words{""};
    bool after_upper = false;
    for (const char letter : name) {
        const bool lower = letter >= 'a' && letter <= 'z';
        const bool upper = letter >= 'A' && letter <= 'Z';
        const bool shouting = upper && after_upper;
        if (!lower && !shouting) words.emplace_back();
        after_upper = upper;
        if (lower || upper) words.back() += lower_case({letter});
    }
    return words;
}

inline bool has_word(const std::string& name, const Words& wanted) {
    const Words words = words_in(name);
    return std::find_first_of(words.begin(), words.end(), wanted.begin(), wanted.end()) !=
           words.end();
}

// The lower, the likelier.
using Rank = std::tuple<bool, bool, bool, bool, std::ptrdiff_t, std::string>;

// The path is from the project's top.
inline Rank rank_of(const fs::path& path, Puzzle puzzle) {
    const std::string stem = path.stem().string();
    const bool sideline = has_word(
        path.string(), {"test", "tests", "tester", "old", "draft", "backup", "bak", "broken",
                        "copy", "example", "examples", "lib", "debug", "generate", "generator",
                        "check", "checker", "verify", "verifier"});
    const bool last_word = has_word(path.string(), {"final", "fixed", "new", "newest", "latest"});
    const bool by_the_handout = stem == program_for(puzzle);
    const bool main_like = has_word(stem, {"main", "maze", "solver", "project", "traversal"});
    const std::ptrdiff_t depth = std::distance(path.begin(), path.end());
    return {sideline, !last_word, !by_the_handout, !main_like, depth, path.string()};
}

inline void sort_by_likeliness(Paths& paths, Puzzle puzzle) {
    std::sort(paths.begin(), paths.end(), [&](const fs::path& one, const fs::path& other) {
        return rank_of(one, puzzle) < rank_of(other, puzzle);
    });
}

}  // namespace grader
