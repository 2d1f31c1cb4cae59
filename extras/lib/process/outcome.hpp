// How a command ended, and what it wrote.
#pragma once

#include <string>

#include "lib/base/units.hpp"

enum class Cap { none, processor, waiting, memory, container, output, deadline };

struct Outcome {
    int status = 0;  // As a shell gives it: 128 + N after signal N.
    int signal = 0;
    Cap cap = Cap::none;
    std::string output;       // The start of stdout, and all of it if that is the answer.
    std::string errors;       // The start of stderr.
    std::string last_errors;  // Its end.
    Seconds spent = 0;        // On a processor, and waiting.
    Bytes peak_memory = 0;    // It may count the fork of the tool that became the command.

    bool succeeded() const { return status == 0 && cap == Cap::none; }
    bool has_hung() const { return cap == Cap::processor || cap == Cap::waiting; }
};
