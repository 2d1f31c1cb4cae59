// The cases that the settings ask for, each with its right answer.
#pragma once

#include <vector>

#include "grader/cases/judge.hpp"
#include "grader/cases/own_cases.hpp"
#include "grader/cases/standard_cases.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/sandbox.hpp"

namespace grader {

inline Cases make_cases(const Settings& settings) {
    const Sandbox sandbox(Trust::own_solver);
    const Judge judge(settings.root, settings.puzzle, sandbox.private_folder());
    if (settings.cases) {
        return {standard_cases(settings, judge, visible_count), own_cases(settings, judge)};
    }
    const std::vector<Case> all = standard_cases(settings, judge, standard_count);
    const std::vector<Case> visible(all.begin(), all.begin() + visible_count);
    return {visible, all};
}

}  // namespace grader
