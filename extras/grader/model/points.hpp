// The unit of marks.
#pragma once

#include <algorithm>

namespace grader {

using Points = int;
constexpr Points full_marks = 10;   // For a case.
constexpr Points full_score = 100;  // For all cases.

// To the nearest point, but never rounded up to 100.
inline Points score_for(Points points, Points most, Points penalty) {
    Points score = (full_score * points + most / 2) / most;
    if (points < most) score = std::min(score, full_score - 1);
    return std::max(0, score - penalty);
}

}  // namespace grader
