// The cases that a submission is marked on.
#pragma once

#include <cstddef>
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

    // The cases' indices.
    std::vector<std::size_t> visible_first() const {
        std::vector<std::size_t> order;
        for (const bool hidden : {false, true}) {
            for (std::size_t index = 0; index < cases.size(); ++index) {
                if (cases[index].hidden == hidden) order.push_back(index);
            }
        }
        return order;
    }
};

}  // namespace grader
