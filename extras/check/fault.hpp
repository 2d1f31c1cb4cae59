// The first fault in an answer. It is a verdict, where a Failure is an error.
#pragma once

#include <stdexcept>

struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};
