// The machine's own limits on stack and memory, as far as they can be read. A submission is under
// them too, and the grader cannot raise them.
#pragma once

#include <sys/resource.h>

#include <fstream>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/sandbox/caps.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

struct Limit {
    std::string name;  // As whoever set it knows it.
    std::string resource;
    Bytes size;
};

using Limits = std::vector<Limit>;

constexpr Bytes no_limit = RLIM_INFINITY;

inline rlimit shell_limit(int resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit;
}

// Control groups of versions 2 and 1 have a file each. With no limit, the first says "max".
inline Bytes container_memory() {
    for (const char* const file : {"memory.max", "memory/memory.limit_in_bytes"}) {
        std::ifstream limit(format("/sys/fs/cgroup/{}", file));
        Bytes size = 0;
        limit >> size;
        if (limit) return size;
    }
    return no_limit;
}

// It may kill a step before the step meets its cap, and it has no room for two.
inline bool is_container_small() { return container_memory() < max_build_memory; }

inline Limits those_below(Bytes size, const Limits& limits) {
    Limits low;
    for (const Limit& limit : limits) {
        if (limit.size < size) low.push_back(limit);
    }
    return low;
}

// These count memory that is only reserved, too.
inline Limits address_limits_below(Bytes size) {
    return those_below(size, {{"ulimit -v", "memory", shell_limit(RLIMIT_AS).rlim_cur},
                              {"ulimit -d", "memory", shell_limit(RLIMIT_DATA).rlim_cur}});
}

// For each kind of limit, the size from which it does no harm.
struct Needs {
    Bytes stack = max_memory;
    Bytes addresses = max_memory;
    Bytes container = max_memory;
};

// The soft limit on the stack does not count, since a run raises it.
inline Limits limits_below(const Needs& needs) {
    const Limit stack{"ulimit -s", "stack", shell_limit(RLIMIT_STACK).rlim_max};
    const Limit container{"the container's limit", "memory", container_memory()};
    Limits low = those_below(needs.stack, {stack});
    append(low, address_limits_below(needs.addresses));
    append(low, those_below(needs.container, {container}));
    return low;
}

// Such as "only 8 MiB of stack (ulimit -s)". Empty if there are none.
inline std::string amounts_of(const Limits& limits) {
    Words amounts;
    for (const Limit& limit : limits) {
        amounts.push_back(
            format("only {} MiB of {} ({})", limit.size / mebibyte, limit.resource, limit.name));
    }
    return joined(amounts, " and ");
}

inline std::string advice_to_raise(const Limits& limits) {
    Words lines;
    for (const Limit& limit : limits) {
        lines.push_back(format("Raise {} from {} KiB, or mark where it is higher.", limit.name,
                               limit.size / 1024));
    }
    return joined(lines, "\n");
}

// For the start of a run, and for its record. Empty if solvers get all that they may have.
inline std::string notice_of_limits() {
    const Limits low = limits_below(Needs{});
    if (low.empty()) return "";
    return format("solvers get {} here, and up to {} MiB elsewhere", amounts_of(low),
                  max_memory / mebibyte);
}

}  // namespace grader
