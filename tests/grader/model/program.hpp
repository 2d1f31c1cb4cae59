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
};

}  // namespace grader
