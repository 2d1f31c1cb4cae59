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
    std::optional<Call> better_call;
    std::optional<Call> other_call;  // The one that CALL=any fell back on.
    Points penalty = 0;

    Points points() const {
        Points sum = 0;
        for (const Attempt& attempt : attempts) sum += attempt.mark.points;
        return sum;
    }

    // To the nearest point, but never rounded up to 100.
    Points score() const {
        const Points most = full_marks * static_cast<Points>(attempts.size());
        Points score = (full_score * points() + most / 2) / most;
        if (points() < most) score = std::min(score, full_score - 1);
        return std::max(0, score - penalty);
    }
};

}  // namespace grader
