// Runs a solver on a case, has it judged, and marks it.
#pragma once

#include "mark.hpp"

namespace grader {

struct Attempt {
    std::string input;  // As the solver got it.
    std::string answer;
    Verdict verdict;
    Mark mark;
    Seconds spent = 0;  // By the solver, as its caps count time.
};

class Examiner {
  public:
    Examiner(const Settings& settings, const Sandbox& sandbox)
        : settings_(settings),
          sandbox_(sandbox),
          judge_(settings.root, settings.puzzle, sandbox.desk()) {}

    const Settings& settings() const { return settings_; }
    const Judge& judge() const { return judge_; }

    Attempt attempt(const Way& way, const Case& task) const {
        return attempt(way, task, settings_.timeout);
    }

    // An attempt is kept until the end, so an endless answer is cut short.
    Attempt attempt(const Way& way, const Case& task, Seconds timeout) const {
        const Run run = call_solver(sandbox_, settings_.puzzle, way, task.input, timeout);
        const Verdict verdict = judge_.check(run.input, run.answer);
        const std::string answer = run.answer.substr(0, mebibyte + 2 * task.right_answer.size());
        const Mark earned = mark(settings_.puzzle, task, run, verdict);
        return {run.input, answer, verdict, earned, run.outcome.spent};
    }

  private:
    const Settings& settings_;
    const Sandbox& sandbox_;
    Judge judge_;
};

}  // namespace grader
