// All that marking one submission found.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "common.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/call.hpp"
#include "grader/model/points.hpp"

namespace grader {

struct Grade {
    Words notes;                    // What was picked, and other things that hold for all cases.
    std::vector<Attempt> attempts;  // One for each case.
    bool built = false;
    Words choices;                    // For the marker: what was picked over what, and limits met.
    std::optional<Call> better_call;  // One under which it would earn more.
    std::optional<Call> other_call;   // The one that the penalty is for.
    Points penalty = 0;

    Points points() const {
        Points sum = 0;
        for (const Attempt& attempt : attempts) sum += attempt.mark.points;
        return sum;
    }

    Points most_points() const { return full_marks * static_cast<Points>(attempts.size()); }

    // To the nearest point, but never rounded up to 100.
    Points score() const {
        const Points most = most_points();
        Points score = (full_score * points() + most / 2) / most;
        if (points() < most) score = std::min(score, full_score - 1);
        return std::max(0, score - penalty);
    }
};

}  // namespace grader
