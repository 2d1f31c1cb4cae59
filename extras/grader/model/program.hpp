// A solver that is ready to run.
#pragma once

#include <string>

#include "common.hpp"

namespace grader {

struct Program {
    std::string name;  // For the report.
    Words words;
    fs::path folder;  // Where it runs.
    bool on_jvm = false;
    Words spelled_names{};    // Of files that its source may mean to open, likeliest first.
    std::string departure{};  // What its build lacks of the handout's demands, if anything.
    bool is_repeat = false;   // It comes of a further build of the same source.
};

}  // namespace grader
