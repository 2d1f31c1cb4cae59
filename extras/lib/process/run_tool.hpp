// The outermost step of a tool's main: any error becomes a message and status 2.
#pragma once

#include <exception>

#include "common.hpp"
#include "lib/process/signals.hpp"

// Returns the exit status that `work` gives, or 2 after any error.
template <typename Work>
int run_tool(const char* name, Work work) {
    int status = 2;
    hold_signals();
    try {
        status = work();
    } catch (const Interrupted&) {
        tell(name, "interrupted");
    } catch (const std::exception& error) {
        tell(name, error.what());
    }
    release_signals();
    return status;
}
