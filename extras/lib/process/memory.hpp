// How much memory a family of processes has in use.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <vector>

#include "lib/base/units.hpp"
#include "lib/process/process_table.hpp"

// A parent and its child are not read at the same instant, and a child of fork() lacks the pages of
// its libraries until it uses them.
inline bool are_near(Bytes one, Bytes other) {
    return std::max(one, other) - std::min(one, other) <= 8 * mebibyte;
}

// Until a child starts a program of its own, it shows its parent's memory. Their peaks still tell
// of that while either frees it, as at the end of main.
inline bool shows_memory_of(const Process& parent, const Process& child) {
    // Small processes all look alike, and their sum is what stops a program that forks without end.
    constexpr Bytes small = 64 * mebibyte;
    if (child.parent != parent.id || parent.memory <= small || child.memory <= small) return false;
    const Bytes peak = peak_memory_of(child);
    return are_near(peak, parent.memory) || are_near(peak, peak_memory_of(parent));
}

// Such a child has only the pages to itself that it has filled or changed, each at a page fault.
inline Bytes own_memory(const Process& process, const std::vector<Process>& family) {
    for (const Process& other : family) {
        if (shows_memory_of(other, process)) return std::min(process.memory, process.faulted_in);
    }
    return process.memory;
}

// Wrappers are small, so the smallest processes are taken for them. The largest always counts.
inline Bytes memory_in_use(const std::vector<Process>& family, std::size_t wrappers) {
    std::vector<Bytes> sizes;
    sizes.reserve(family.size());
    for (const Process& process : family) sizes.push_back(own_memory(process, family));
    std::sort(sizes.begin(), sizes.end(), std::greater<>());
    for (std::size_t dropped = 0; dropped < wrappers && sizes.size() > 1; ++dropped) {
        sizes.pop_back();
    }
    return std::accumulate(sizes.begin(), sizes.end(), Bytes{0});
}
