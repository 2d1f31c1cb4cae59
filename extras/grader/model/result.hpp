// One run of a solver on one case, and what it earned.
#pragma once

#include <string>

#include "common.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/points.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/units.hpp"

namespace grader {

struct Mark {
    Points points = 0;
    Reason reason;
    std::string remark{};  // On an answer that is right, but not byte for byte.
    Words departures{};    // From the handout's layout, in an answer that earns marks.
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
