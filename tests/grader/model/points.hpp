// The unit of marks.
#pragma once

namespace grader {

using Points = int;
constexpr Points full_marks = 10;   // For a case.
constexpr Points full_score = 100;  // For all cases.

}  // namespace grader
