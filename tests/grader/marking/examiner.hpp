// Runs a solver on a case, has it judged, and marks it.
#pragma once

#include <string>

#include "grader/cases/judge.hpp"
#include "grader/marking/calling.hpp"
#include "grader/marking/mark.hpp"
#include "grader/marking/way.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/settings.hpp"
#include "grader/model/verdict.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/units.hpp"

namespace grader {

class Examiner {
  public:
    Examiner(const Settings& settings, const Sandbox& sandbox)
        : settings_(settings),
          sandbox_(sandbox),
          judge_(settings.root, settings.puzzle, sandbox.desk()) {}

    const Settings& settings() const { return settings_; }
    const Sandbox& sandbox() const { return sandbox_; }
    const Judge& judge() const { return judge_; }

    Attempt attempt(const Way& way, const Case& task) const {
        return attempt(way, task, settings_.timeout);
    }

    // An attempt is kept until the end, so an endless answer is cut short.
    Attempt attempt(const Way& way, const Case& task, Seconds timeout) const {
        const Run run = call_solver(sandbox_, settings_.puzzle, way, task.input, timeout);
        sandbox_.restore();
        const Verdict verdict = judge_.check(run.input, run.answer);
        const std::string answer = run.answer.substr(0, mebibyte + 2 * task.right_answer.size());
        const Mark earned = mark(settings_.puzzle, task, run, verdict);
        return {run.input, answer, verdict, earned, run.outcome.spent, run.outcome.peak_memory};
    }

  private:
    const Settings& settings_;
    const Sandbox& sandbox_;
    Judge judge_;
};

}  // namespace grader
