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

inline Case sample_case(const Settings& settings, const Judge& judge) {
    Case sample = make_case(
        judge, read_file(settings.root / "inputs" / word_for(settings.puzzle) / "handout.txt"));
    sample.name = "the handout's sample";
    return sample;
}

// The nine cases after the sample. The first three are visible, and the same under every seed.
constexpr std::size_t seeded_cases = 9;
constexpr std::size_t first_hidden_case = 3;

inline Case seeded_case(const Settings& settings, const Judge& judge, std::size_t index) {
    const bool hidden = index >= first_hidden_case;
    generator::engine().seed(hidden ? 10 * as_size(settings.seed) + index : index);
    Case task;
    if (settings.puzzle == Puzzle::snl) {
        const BoardsPlan plan = boards_plan(index);
        task = case_of(judge, make_boards(plan), plan.purpose);
    } else {
        const MazePlan plan = maze_plan(index);
        task = case_of(judge, make_maze(plan), plan.purpose);
    }
    task.hidden = hidden;
    return task;
}

inline std::vector<Case> visible_cases(const Settings& settings, const Judge& judge) {
    std::vector<Case> cases{sample_case(settings, judge)};
    for (std::size_t index = 0; index < first_hidden_case; ++index) {
        cases.push_back(seeded_case(settings, judge, index));
    }
    return cases;
}

inline Cases standard_cases(const Settings& settings, const Judge& judge) {
    Cases cases;
    cases.standard_visible = visible_cases(settings, judge);
    cases.graded = cases.standard_visible;
    for (std::size_t index = first_hidden_case; index < seeded_cases; ++index) {
        cases.graded.push_back(seeded_case(settings, judge, index));
    }
    return cases;
}

}  // namespace grader
