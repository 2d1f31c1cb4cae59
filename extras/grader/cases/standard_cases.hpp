// The ten cases that are used unless the instructor has others.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "common.hpp"
#include "generate/random.hpp"
#include "grader/cases/board_cases.hpp"
#include "grader/cases/judge.hpp"
#include "grader/cases/maze_cases.hpp"
#include "grader/cases/puzzles.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"

namespace grader {

inline Case make_case(const Judge& judge, const std::string& input) {
    return {input, judge.solve(input)};
}

// From Boards or a Maze. Its purpose is in words that no seed changes.
template <typename Content>
Case case_of(const Judge& judge, const Content& content, const std::string& purpose = "") {
    Case task = make_case(judge, text_of(content));
    task.kind = kind_of(content) + purpose;
    return task;
}

constexpr std::size_t standard_count = 10;
constexpr std::size_t visible_count = 4;  // They come first, and no seed changes them.

// The first so many: the sample, and then one for each plan.
inline std::vector<Case> standard_cases(const Settings& settings, const Judge& judge,
                                        std::size_t count) {
    const fs::path sample = settings.root / "inputs" / word_for(settings.puzzle) / "handout.txt";
    std::vector<Case> cases{make_case(judge, read_file(sample))};
    cases[0].name = "the handout's sample";
    for (std::size_t index = 0; cases.size() < count; ++index) {
        const bool hidden = cases.size() >= visible_count;
        generator::engine().seed(hidden ? 10 * as_size(settings.seed) + index : index);
        if (settings.puzzle == Puzzle::snl) {
            const BoardsPlan plan = boards_plan(index);
            cases.push_back(case_of(judge, make_boards(plan), plan.purpose));
        } else {
            const MazePlan plan = maze_plan(index);
            cases.push_back(case_of(judge, make_maze(plan), plan.purpose));
        }
        cases.back().hidden = hidden;
    }
    return cases;
}

}  // namespace grader
