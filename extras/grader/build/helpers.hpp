// The order in which a main is offered the other sources. Of two that define one thing, both the
// linker and javac take the first.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "common.hpp"
#include "grader/build/project.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"

namespace grader {

// The steps up from one folder, to where the way down to another starts.
inline std::ptrdiff_t steps_up(const fs::path& from, const fs::path& to) {
    const auto parting = std::mismatch(from.begin(), from.end(), to.begin(), to.end());
    return std::distance(parting.first, from.end());
}

inline Paths beside(const fs::path& main, const Paths& sources) {
    Paths near;
    for (const fs::path& source : sources) {
        if (source.parent_path() == main.parent_path()) near.push_back(source);
    }
    return near;
}

// The other sources, nearest first. Of those that are equally near, other mains come last.
inline Paths helpers_of(const Project& project, const fs::path& main, Paths sources) {
    const auto distance = [&](const fs::path& source) {
        const std::ptrdiff_t up = steps_up(main.parent_path(), source.parent_path());
        const std::ptrdiff_t down = steps_up(source.parent_path(), main.parent_path());
        return std::tuple(up, down, is_among(source, project.mains));
    };
    sources.erase(std::remove(sources.begin(), sources.end(), main), sources.end());
    std::stable_sort(sources.begin(), sources.end(),
                     [&](const fs::path& one, const fs::path& other) {
                         return distance(one) < distance(other);
                     });
    return sources;
}

struct Order {
    Paths helpers;
    std::string name;  // Of the program that it gives.
};

using Definitions = std::map<std::string, Paths>;  // The helpers that define each name.

// Rivals define the same thing, as solve.cpp and solve_old.cpp do. Most uploads have none.
inline std::vector<Order> with_each_rival_first(const fs::path& main, const Paths& helpers,
                                                const Definitions& definitions) {
    std::vector<Order> orders;
    for (const fs::path& helper : helpers) {
        const auto is_shared = [&](const Definitions::value_type& name) {
            return name.second.size() > 1 && is_among(helper, name.second);
        };
        if (std::none_of(definitions.begin(), definitions.end(), is_shared)) continue;
        Order order{{helper}, format("{} with {}", main.string(), helper.string())};
        std::remove_copy(helpers.begin(), helpers.end(), std::back_inserter(order.helpers), helper);
        orders.push_back(order);
    }
    return orders;
}

}  // namespace grader
