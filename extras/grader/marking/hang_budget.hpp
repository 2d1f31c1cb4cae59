// The time that one upload may lose to runs that never end by themselves.
#pragma once

#include <set>

#include "common.hpp"
#include "grader/model/program.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// Why a program is run.
enum class Purpose {
    choose,   // To see whether it is worth marking. A right solver needs milliseconds for that.
    compare,  // To see whether it beats the best so far.
    mark,     // For the first score. That is exact, however often the program hangs.
};

class HangBudget {
  public:
    // With the usual TIMEOUT, it leaves room in Gradescope's ten minutes for ten more hangs.
    explicit HangBudget(Seconds timeout) : timeout_(timeout), budget_(20 + 8 * timeout) {}

    // Zero if the program is not to be run.
    Seconds timeout_for(const Program& program, Purpose purpose) const {
        if (purpose == Purpose::mark || used_ == 0) return timeout_;
        if (given_up_.count(program.words) != 0) return 0;
        return purpose == Purpose::compare && used_ < budget_ ? timeout_ : short_timeout;
    }

    // Once the budget is spent, a program's next hang is its last.
    void charge(const Program& program, Purpose purpose, const Outcome& outcome) {
        const Cap cap = outcome.cap;
        const bool endless = cap == Cap::processor || cap == Cap::waiting || cap == Cap::output;
        if (!endless || purpose == Purpose::mark) return;
        used_ += outcome.spent;
        if (used_ >= budget_) given_up_.insert(program.words);
    }

    bool has_given_up_any() const { return !given_up_.empty(); }

  private:
    static constexpr Seconds short_timeout = 1;

    Seconds timeout_;
    Seconds budget_;
    Seconds used_ = 0;
    std::set<Words> given_up_;
};

}  // namespace grader
