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

// To fill memory takes page faults, and to inherit it takes none. They are compared and not added
// up, since one fault may bring in a huge page. gVisor counts none, so there only descent tells.
inline bool may_inherit_from(const Process& owner, const Process& process) {
    if (owner.page_faults == 0) return process.parent == owner.id;
    return 2 * process.page_faults <= owner.page_faults;
}

// Until a child starts a program of its own, it shows its parent's memory, and so do its own
// children. The peaks still tell of that while either frees it, as at the end of main.
inline bool shows_memory_of(const Process& owner, const Process& process) {
    // Small processes all look alike, and their sum is what stops a program that forks without end.
    constexpr Bytes small = 64 * mebibyte;
    if (owner.memory <= small || process.memory <= small) return false;
    if (!may_inherit_from(owner, process)) return false;
    const Bytes peak = peak_memory_of(process);
    return are_near(peak, owner.memory) || are_near(peak, peak_memory_of(owner));
}

// Such a process has only the pages to itself that it has changed, each at a page fault.
inline Bytes own_memory(const Process& process, const std::vector<Process>& family) {
    const Bytes changed = std::min(process.memory, process.page_faults * page_size());
    for (const Process& other : family) {
        if (shows_memory_of(other, process)) return changed;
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
