// All that marking one submission found.
#pragma once

#include <optional>
#include <string>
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
    Words choices;  // For the marker: what was picked over what, and limits met.
    std::optional<CallSetting> better_call;  // One under which it would earn more.
    std::optional<CallSetting> other_call;   // The one that it needed, if that departs.
    std::string layout;                      // How its answers depart from the handout's form.
    Points penalty = 0;                      // Once, for all departures.

    Points points() const {
        Points sum = 0;
        for (const Result& result : results) sum += result.mark.points;
        return sum;
    }

    Points most_points() const { return full_marks * static_cast<Points>(results.size()); }

    Points score() const { return score_for(points(), most_points(), penalty); }
};

}  // namespace grader
