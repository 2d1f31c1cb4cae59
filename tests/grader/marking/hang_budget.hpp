// The time that one upload may lose to runs that never end by themselves. All runs draw on it, bar
// those that give the first candidate its marks.
#pragma once

#include <set>

#include "common.hpp"
#include "grader/model/program.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

class HangBudget {
  public:
    // With the usual TIMEOUT, it leaves room in Gradescope's ten minutes for ten more hangs.
    explicit HangBudget(Seconds timeout) : timeout_(timeout), budget_(20 + 8 * timeout) {}

    // For a run that only serves a choice. A right solver needs milliseconds for it.
    Seconds timeout_to_choose() const { return used_ == 0 ? timeout_ : short_timeout; }
    Seconds timeout_to_mark() const { return used_ < budget_ ? timeout_ : short_timeout; }

    // Once the budget is spent, a program's next hang is its last.
    void charge(const Program& program, const Outcome& outcome) {
        const Cap cap = outcome.cap;
        if (cap != Cap::processor && cap != Cap::waiting && cap != Cap::output) return;
        used_ += outcome.spent;
        if (used_ >= budget_) given_up_.insert(program.words);
    }

    bool has_given_up(const Program& program) const { return given_up_.count(program.words) != 0; }
    bool has_given_up_any() const { return !given_up_.empty(); }

  private:
    static constexpr Seconds short_timeout = 1;

    Seconds timeout_;
    Seconds budget_;
    Seconds used_ = 0;
    std::set<Words> given_up_;
};

}  // namespace grader
