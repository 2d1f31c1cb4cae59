// What to run, and what it may use.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <cstddef>
#include <optional>

#include "common.hpp"
#include "lib/base/units.hpp"

struct Command {
    Words words;
    fs::path folder = ".";
    fs::path input = "/dev/null";
    std::optional<Words> environment{};  // Instead of the grader's own.
    std::optional<uid_t> user{};         // Likewise.
    bool on_terminal = false;            // Its stdout is then written out line by line.
    bool same_addresses = false;         // Where the machine lets random ones be switched off.
    std::size_t wrappers = 0;            // How many of its processes only confine the others.
};

constexpr Bytes max_answer = 20'000'000;
constexpr Bytes max_file = 1'000'000'000;  // Room for a precompiled header or a long log.
constexpr rlim_t max_processes = 512;

struct Caps {
    Seconds processor = 0;
    Seconds waiting = 0;    // While none of its processes wants a processor.
    Bytes memory = 0;       // Resident, as memory.hpp counts it.
    Bytes stack = 0;        // 0 leaves it as it is.
    Bytes file = max_file;  // A write past it fails.
    bool stdout_is_answer = false;
    fs::path answer_file{};             // If there is one, no amount on stdout stops the command.
    std::optional<Seconds> deadline{};  // By now().
};
