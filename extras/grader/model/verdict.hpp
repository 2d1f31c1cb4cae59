// The judge's ruling on one answer.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace grader {

enum class Ruling { right, other_tie_break, wrong };

struct Part {
    Ruling ruling;
    std::string line;  // As --check prints it.
};

struct Verdict {
    std::vector<Part> parts;           // One for each board, or one for a maze.
    std::optional<std::string> extra;  // The line about a board too many.

    bool has(Ruling ruling) const {
        return std::any_of(parts.begin(), parts.end(),
                           [&](const Part& part) { return part.ruling == ruling; });
    }
    bool has_real_fault() const { return extra || has(Ruling::wrong); }
    bool is_right() const { return !has_real_fault() && !has(Ruling::other_tie_break); }

    // The fault is the first of the worst kind.
    std::size_t parts_before_fault() const {
        const Ruling worst = has_real_fault() ? Ruling::wrong : Ruling::other_tie_break;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (parts[index].ruling == worst) return index;
        }
        return parts.size();
    }
    std::string fault() const {
        const std::size_t index = parts_before_fault();
        return index < parts.size() ? parts[index].line : extra.value_or("");
    }
};

}  // namespace grader
