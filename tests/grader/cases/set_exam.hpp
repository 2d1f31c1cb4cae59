// The cases that the settings ask for, each with its right answer.
#pragma once

#include "grader/cases/judge.hpp"
#include "grader/cases/own_cases.hpp"
#include "grader/cases/standard_cases.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/sandbox.hpp"

namespace grader {

inline Exam set_exam(const Settings& settings) {
    const Sandbox sandbox(Trust::own_solver);
    const Judge judge(settings.root, settings.puzzle, sandbox.desk());
    return settings.cases ? own_exam(settings, judge) : standard_exam(settings, judge);
}

}  // namespace grader
