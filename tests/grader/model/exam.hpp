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
    std::string kind{};  // Such as "a maze of 2 by 100". No seed changes it.
};

struct Exam {
    // The standard visible cases, sample first. They settle every choice.
    std::vector<Case> trials;
    std::vector<Case> cases;
};

}  // namespace grader
