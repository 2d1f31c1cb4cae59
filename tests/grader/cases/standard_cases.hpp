// The ten cases that are used unless the instructor has others.
#pragma once

#include <cstddef>
#include <string>

#include "common.hpp"
#include "generate/random.hpp"
#include "grader/cases/board_cases.hpp"
#include "grader/cases/judge.hpp"
#include "grader/cases/maze_cases.hpp"
#include "grader/cases/puzzles.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"

namespace grader {

inline Case make_case(const Judge& judge, const std::string& input) {
    return {input, judge.solve(input)};
}

inline Case sample_case(const Settings& settings, const Judge& judge) {
    Case sample = make_case(
        judge, read_file(settings.root / "inputs" / word_for(settings.puzzle) / "handout.txt"));
    sample.name = "the handout's sample";
    return sample;
}

// The sample, three cases that are always the same, and six hidden ones that the seed picks.
inline Exam standard_exam(const Settings& settings, const Judge& judge) {
    constexpr std::size_t seeded = 9;
    constexpr std::size_t visible = 3;
    Exam exam{sample_case(settings, judge), {}};
    exam.cases.push_back(exam.sample);
    for (std::size_t index = 0; index < seeded; ++index) {
        const bool hidden = index >= visible;
        generator::engine().seed(hidden ? 10 * as_size(settings.seed) + index : index);
        const std::string input =
            settings.puzzle == Puzzle::snl ? text_of(board_case(index)) : text_of(maze_case(index));
        exam.cases.push_back(make_case(judge, input));
        exam.cases.back().hidden = hidden;
    }
    return exam;
}

}  // namespace grader
