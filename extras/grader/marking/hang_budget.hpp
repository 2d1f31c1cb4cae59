// The time that one upload may lose to runs that never end by themselves.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "common.hpp"
#include "grader/marking/call.hpp"
#include "grader/model/program.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// Why a program is run.
enum class Purpose {
    search,   // To find how it is called.
    choose,   // To see whether it is worth marking.
    compare,  // To see whether it beats the best so far.
    mark,     // For the first score. That is exact, however often the program hangs.
};

// A program and one way of calling it. The many calls of a search count as one way.
struct Way {
    Words words;
    bool is_search = false;
    Given argument = Given::none;
    Given on_stdin = Given::none;
    Rows rows = Rows::spaced;

    bool operator<(const Way& other) const {
        return std::tie(words, is_search, argument, on_stdin, rows) <
               std::tie(other.words, other.is_search, other.argument, other.on_stdin, other.rows);
    }
};

inline Way way_of(const Program& program, const Call& call, Purpose purpose) {
    if (purpose == Purpose::search) return {program.words, true};
    return {program.words, false, call.argument, call.on_stdin, call.rows};
}

class HangBudget {
  public:
    // With the usual TIMEOUT, it leaves room in Gradescope's ten minutes for ten more hangs.
    explicit HangBudget(Seconds timeout) : timeout_(timeout), budget_(20 + 8 * timeout) {}

    // Zero if the program is not to be run.
    Seconds timeout_for(const Way& way, Purpose purpose) const {
        if (purpose == Purpose::mark) return timeout_;
        if (given_up_.count(way) != 0) return 0;
        const bool is_hopeful = purpose == Purpose::compare || hung_.count(way) == 0;
        if (is_hopeful && used_ < budget_) return timeout_;
        const auto slowest = slowest_.find(way.words);
        const Seconds needed = slowest == slowest_.end() ? 0 : 2 * slowest->second;
        return std::clamp(needed, short_timeout, timeout_);
    }

    // Once the budget is spent, a way's next hang is its last.
    void charge(const Way& way, Purpose purpose, const Outcome& outcome) {
        const Cap cap = outcome.cap;
        if (cap == Cap::none) slowest_[way.words] = std::max(slowest_[way.words], outcome.spent);
        const bool endless = outcome.has_hung() || cap == Cap::output;
        if (!endless || purpose == Purpose::mark) return;
        used_ += outcome.spent;
        hung_.insert(way);
        if (used_ >= budget_) given_up_.insert(way);
    }

    bool has_given_up_any() const { return !given_up_.empty(); }

  private:
    static constexpr Seconds short_timeout = 1;

    Seconds timeout_;
    Seconds budget_;
    Seconds used_ = 0;
    std::map<Words, Seconds> slowest_;  // Of each program's runs that ended by themselves.
    std::set<Way> hung_;
    std::set<Way> given_up_;
};

}  // namespace grader
