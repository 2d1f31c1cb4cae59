// One run of a solver on one case, and what it earned.
#pragma once

#include <optional>
#include <string>

#include "grader/model/cause.hpp"
#include "grader/model/points.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/units.hpp"

namespace grader {

struct Mark {
    Points points = 0;
    Reason reason;
    std::string remark{};                  // It is wholly right, but not byte for byte.
    std::optional<Reason> layout_fault{};  // In a board or a route that is right.
};

struct Result {
    std::string input;  // As the solver got it.
    std::string answer;
    Verdict verdict{};
    Mark mark{};
    Seconds spent = 0;  // By the solver, as its caps count time.
    Bytes peak_memory = 0;
    // A hidden case had been run before, so the solver's words could give it away.
    bool after_hidden = false;
    bool cut_short = false;  // It was given less than TIMEOUT, and needed more.
};

}  // namespace grader
