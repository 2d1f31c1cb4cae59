// How many processors this process may keep busy.
#pragma once

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <optional>

#include "common.hpp"

// Under taskset, or in a container that is given certain cores.
inline long allowed_cores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

// A container may instead be given a quota of time in each period. Control groups of version 2
// state both in one file, and those of version 1 in two. With no quota they say "max" or -1.
inline std::optional<long> cores_by_quota() {
    long quota = 0;
    long period = 0;
    std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period;
    std::ifstream("/sys/fs/cgroup/cpu/cpu.cfs_quota_us") >> quota;
    std::ifstream("/sys/fs/cgroup/cpu/cpu.cfs_period_us") >> period;
    if (quota <= 0 || period <= 0) return std::nullopt;
    return (quota + period - 1) / period;
}

inline Number usable_cores() {
    const long allowed = std::max(1L, allowed_cores());
    return static_cast<Number>(std::min(allowed, cores_by_quota().value_or(allowed)));
}
