// Tries a way of running a solver on the standard visible cases, which settle every choice.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grader/marking/examiner.hpp"
#include "grader/marking/way.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/points.hpp"
#include "grader/model/program.hpp"
#include "lib/base/units.hpp"

namespace grader {

struct Trial {
    Way way;
    std::map<std::string, Attempt> attempts{};  // By the case's input. They need not be run again.
    Points score = 0;
    // Uploads often hold the sample, so an answer to it does not show that a solver reads what it
    // is given. Marks on another case do, unless every answer was the same.
    bool reads_input = false;

    bool is_perfect() const { return score == full_score; }

    // Its score has to be higher by more than the handicap.
    bool beats(const Trial& other, Points handicap = 0) const {
        if (reads_input != other.reads_input) return reads_input;
        return score - handicap > other.score;
    }
};

class Trials {
  public:
    // The sample comes first.
    Trials(const Examiner& examiner, const std::vector<Case>& cases)
        : examiner_(examiner), cases_(cases), timeout_(examiner.settings().timeout) {}

    const Examiner& examiner() const { return examiner_; }
    const std::vector<Case>& cases() const { return cases_; }

    // Once one run has hung, the others get little time. These cases take a right solver
    // milliseconds.
    Seconds timeout() const { return timeout_; }
    void note_hang() { timeout_ = std::min(timeout_, Seconds{2}); }

    // With the form of a maze's rows that does best.
    Trial best_of(const Program& program, const Calling& calling) {
        std::optional<Trial> best;
        for (const Rows rows : rows_to_try(examiner_.settings().puzzle)) {
            const Trial trial = run({program, calling, rows});
            if (!best || trial.beats(*best)) best = trial;
            if (best->is_perfect()) break;
        }
        return best.value();
    }

  private:
    // Two hangs end it.
    Trial run(const Way& way) {
        Trial trial{way};
        std::set<std::string> answers;
        Points points = 0;
        bool past_the_sample = false;
        int hangs = 0;
        for (std::size_t index = 0; index < cases_.size() && hangs < 2; ++index) {
            const Attempt attempt = examiner_.attempt(way, cases_[index], timeout_);
            const bool hung = attempt.mark.reason.cause == Cause::hang;
            const bool cut_short = hung && timeout_ < examiner_.settings().timeout;
            if (!cut_short) trial.attempts[cases_[index].input] = attempt;
            if (hung) {
                ++hangs;
                note_hang();
            }
            answers.insert(attempt.answer);
            points += attempt.mark.points;
            if (index > 0 && attempt.mark.points > 0) past_the_sample = true;
        }
        trial.score = full_score * points / (full_marks * static_cast<Points>(cases_.size()));
        trial.reads_input = past_the_sample && answers.size() > 1;
        return trial;
    }

    const Examiner& examiner_;
    const std::vector<Case>& cases_;
    Seconds timeout_;
};

// The trial's own attempt at a case, or else a new one.
inline Attempt attempt_after(const Trial& trial, const Examiner& examiner, const Case& task) {
    const auto earlier = trial.attempts.find(task.input);
    return earlier != trial.attempts.end() ? earlier->second : examiner.attempt(trial.way, task);
}

}  // namespace grader
