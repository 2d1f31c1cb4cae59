// All that marking one submission found.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "common.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/points.hpp"
#include "grader/model/result.hpp"

namespace grader {

struct Grade {
    Words notes;                  // What was picked, and other things that hold for all cases.
    std::vector<Result> results;  // One for each case.
    bool built = false;
    Words choices;         // For the marker: what was picked over what, and limits met.
    Words withheld_links;  // Likewise: those that may be the work that would have earned more.
    std::optional<CallSetting> better_call;  // One under which it would earn more.
    std::optional<CallSetting> other_call;   // The one that it needed, if that departs.
    std::optional<std::size_t> layout_case;  // The one that shows a fault of layout, if any.
    Points penalty = 0;                      // Once, for all departures.

    // Whether that case lost marks, or is the evidence for the penalty.
    bool has_fault(std::size_t index) const {
        return results[index].mark.points < full_marks || layout_case == index;
    }

    Points points() const {
        Points sum = 0;
        for (const Result& result : results) sum += result.mark.points;
        return sum;
    }

    Points most_points() const { return full_marks * static_cast<Points>(results.size()); }

    Points score() const { return score_for(points(), most_points(), penalty); }
};

}  // namespace grader
