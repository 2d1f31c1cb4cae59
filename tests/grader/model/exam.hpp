// The cases that a submission is marked on.
#pragma once

#include <string>
#include <vector>

namespace grader {

struct Case {
    std::string input;  // In the handout's plain form.
    std::string right_answer;
    std::string name{};  // Most have none.
    bool hidden = false;
};

struct Exam {
    Case sample;  // It picks among a submission's candidates.
    std::vector<Case> cases;
};

}  // namespace grader
