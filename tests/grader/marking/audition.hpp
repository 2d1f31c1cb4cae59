// Wherever there is a choice, the handout's sample picks: the program, the form of a maze's rows,
// and under CALL=any the way of calling.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/marking/calling.hpp"
#include "grader/marking/examiner.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/call.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/points.hpp"
#include "grader/model/program.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/units.hpp"

namespace grader {

struct Choice {
    Way way;
    Attempt sample;
    std::optional<Call>
        better_call{};  // One that the settings do not allow, where the sample earned nothing.
};

// In the order in which they are tried. The calls that are left out are the same as one of these.
inline std::vector<Call> calls_besides(Call call, Puzzle puzzle) {
    if (puzzle == Puzzle::snl && call == Call::to_stdout) call = Call::file;
    if (puzzle == Puzzle::maze && call == Call::file) call = Call::text;
    std::vector<Call> calls{Call::text, Call::file, Call::from_stdin, Call::fixed};
    if (puzzle == Puzzle::maze) {
        calls = {Call::text, Call::from_stdin, Call::fixed, Call::to_stdout};
    }
    calls.erase(std::find(calls.begin(), calls.end(), call));
    return calls;
}

class Audition {
  public:
    Audition(const Examiner& examiner, const Case& sample)
        : examiner_(examiner),
          sample_(sample),
          settings_(examiner.settings()),
          timeout_(settings_.timeout) {}

    // Programs come likeliest first.
    void hear(const Program& program) {
        constexpr std::size_t max_programs = 16;
        if (programs_.size() == max_programs) return;
        programs_.push_back(program);
        try_rows(program, settings_.call, best_);
    }

    const std::vector<Program>& programs() const { return programs_; }
    bool is_over() const { return is_perfect(best_); }

    // There is at least one program. If nothing earns marks, it gives the first thing that was
    // tried.
    Choice choose() {
        Trial chosen = best_.value();
        std::optional<Call> better_call;
        if (chosen.points() == 0) {
            const std::optional<Trial> other = first_other_call();
            if (other && settings_.any_call) chosen = *other;
            if (other && !settings_.any_call) better_call = other->way.call;
        }
        if (chosen.cut_short) chosen.attempt = examiner_.attempt(chosen.way, sample_);
        return {chosen.way, chosen.attempt, better_call};
    }

  private:
    // Once one trial has hung, the others get this long. The sample takes a right solver
    // milliseconds.
    static constexpr Seconds short_timeout = 2;

    struct Trial {
        Way way;
        Attempt attempt;
        bool cut_short = false;

        Points points() const { return attempt.mark.points; }
    };

    static bool is_perfect(const std::optional<Trial>& trial) {
        return trial && trial->points() == full_marks;
    }

    Trial run_trial(const Way& way) {
        Trial trial{way, examiner_.attempt(way, sample_, timeout_)};
        if (trial.attempt.mark.reason.cause != Cause::hang) return trial;
        trial.cut_short = timeout_ < settings_.timeout;
        timeout_ = std::min(timeout_, short_timeout);
        return trial;
    }

    void try_rows(const Program& program, Call call, std::optional<Trial>& best) {
        for (const Rows rows : {Rows::spaced, Rows::bare}) {
            if (is_perfect(best)) return;
            const Trial trial = run_trial({program, call, rows});
            if (!best || trial.points() > best->points()) best = trial;
            if (settings_.puzzle == Puzzle::snl) return;
        }
    }

    std::optional<Trial> first_other_call() {
        for (const Call call : calls_besides(settings_.call, settings_.puzzle)) {
            std::optional<Trial> best;
            for (const Program& program : programs_) try_rows(program, call, best);
            if (best.value().points() > 0) return best;
        }
        return std::nullopt;
    }

    const Examiner& examiner_;
    const Case& sample_;
    const Settings& settings_;
    Seconds timeout_;
    std::vector<Program> programs_;
    std::optional<Trial> best_;  // Under the call that the settings name.
};

inline std::string hint_for(Call better_call) {
    return format("The sample fares better when the solver is called another way: try CALL={}.",
                  word_for(better_call));
}

}  // namespace grader
