// The one rule for choosing: an upload gets the highest score of any of its programs, each after
// its own penalty. Of equals, the one that was added first is reported.
//
// Once a hidden case has been run, no program's own words may be shown any more. So the hidden
// cases wait until all programs are in, unless one passes the visible cases and may end the search.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <optional>
#include <vector>

#include "grader/marking/call.hpp"
#include "grader/marking/call_search.hpp"
#include "grader/marking/candidate.hpp"
#include "grader/marking/hang_budget.hpp"
#include "grader/marking/runner.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/points.hpp"
#include "grader/model/program.hpp"
#include "grader/model/result.hpp"
#include "grader/model/settings.hpp"

namespace grader {

class Choice {
  public:
    Choice(Runner& runner, const Cases& cases)
        : runner_(runner), settings_(runner.settings()), cases_(cases) {}

    // Whether one more program could win, if it departs from the handout or if it does not.
    bool is_open_to(bool departing) const {
        return !best_ || full_score - penalty(departing) > ceiling(best());
    }

    void add(const Program& program) {
        candidates_.push_back(try_calls(runner_, cases_, program, allowed_calls(settings_)));
        const Candidate& candidate = candidates_.back();
        const Points full = full_score - penalty(departs(candidate));
        if (candidate.passes_visible() && is_open_to(departs(candidate))) {
            run_for_best(candidates_.size() - 1, full, Purpose::choose);
        }
    }

    // There is at least one program.
    void finish() {
        if (!is_open_to(false)) return;
        search_for_calls();
        for (const std::size_t index : most_promising_first()) {
            if (!best_) run_for_best(index, 0, Purpose::mark);
            const Points to_win = ceiling(best()) + (index < *best_ ? 0 : 1);
            run_for_best(index, to_win, Purpose::compare);
        }
    }

    const std::vector<Candidate>& candidates() const { return candidates_; }
    const Candidate& best() const { return candidates_[best_.value()]; }

    // A call that CALL does not allow, with which some program does better than the best.
    std::optional<Call> better_call() const {
        if (!forbidden_ || !forbidden_->does_better_than(best())) return std::nullopt;
        return forbidden_->call;
    }

    // Whether the best call is only the one of two kinds of argument that got farther.
    bool is_only_farthest() const {
        return has_two_kinds_of_argument(settings_) && best().visible_score == 0 && !better_call();
    }

    // The first graded case that has shown a fault of layout, and a visible one if it can be.
    std::optional<std::size_t> layout_case(const Candidate& candidate) const {
        for (const std::size_t index : cases_.visible_first()) {
            const auto known = candidate.results.find(cases_.graded[index].input);
            if (known != candidate.results.end() && known->second.mark.layout_fault) return index;
        }
        return std::nullopt;
    }

  private:
    bool departs(const Candidate& candidate) const {
        return !candidate.program.departure.empty() || !is_allowed(candidate.call, settings_) ||
               layout_case(candidate).has_value();
    }

    Points penalty(bool departing) const { return departing ? settings_.penalty : 0; }

    // Its score, if it is right on each case that it has not been run on.
    Points ceiling(const Candidate& candidate) const {
        Points points = 0;
        for (const Case& task : cases_.graded) {
            const auto known = candidate.results.find(task.input);
            points += known == candidate.results.end() ? full_marks : known->second.mark.points;
        }
        const Points most = full_marks * static_cast<Points>(cases_.graded.size());
        return score_for(points, most, penalty(departs(candidate)));
    }

    // Runs its remaining cases for as long as it can still get that score. It is the best if it
    // does.
    void run_for_best(std::size_t place, Points to_win, Purpose purpose) {
        Candidate& candidate = candidates_[place];
        for (const std::size_t index : cases_.visible_first()) {
            const Case& task = cases_.graded[index];
            if (ceiling(candidate) < to_win) return;
            if (candidate.results.count(task.input) != 0) continue;
            const Result result = runner_.run(candidate.program, candidate.call, task, purpose);
            if (result.cut_short) return;
            candidate.results[task.input] = result;
        }
        if (ceiling(candidate) >= to_win) best_ = place;
    }

    // Under any CALL but any, a finding only explains lost marks on the visible cases.
    void search_for_calls() {
        const bool any = settings_.call == CallSetting::any;
        const bool explained = std::any_of(candidates_.begin(), candidates_.end(),
                                           std::mem_fn(&Candidate::passes_visible));
        if (!any && explained) return;
        for (Candidate& candidate : candidates_) {
            if (candidate.reads_input) continue;
            const std::optional<Candidate> found =
                CallSearch(runner_, cases_, candidate.program).find();
            if (!found) continue;
            if (any || is_allowed(found->call, settings_)) {
                candidate = *found;
            } else if (!forbidden_ || found->does_better_than(*forbidden_)) {
                forbidden_ = found;
            }
            if (found->passes_visible() && !any) return;
        }
    }

    std::vector<std::size_t> most_promising_first() const {
        std::vector<std::size_t> order(candidates_.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
            return candidates_[one].does_better_than(candidates_[other]);
        });
        return order;
    }

    Runner& runner_;
    const Settings& settings_;
    const Cases& cases_;
    std::vector<Candidate> candidates_;
    std::optional<std::size_t> best_;     // Of those that have been run on all cases.
    std::optional<Candidate> forbidden_;  // The best with a call that CALL does not allow.
};

}  // namespace grader
