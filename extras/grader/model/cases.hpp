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

struct Cases {
    // The standard visible cases, sample first. They show how a solver is called.
    std::vector<Case> standard_visible;
    std::vector<Case> graded;

    // The graded cases' indices.
    std::vector<std::size_t> visible_first() const {
        std::vector<std::size_t> order;
        for (const bool hidden : {false, true}) {
            for (std::size_t index = 0; index < graded.size(); ++index) {
                if (graded[index].hidden == hidden) order.push_back(index);
            }
        }
        return order;
    }
};

}  // namespace grader
