// Runs a program on a case, has it judged, and marks it.
#pragma once

#include <string>

#include "grader/cases/judge.hpp"
#include "grader/marking/call.hpp"
#include "grader/marking/hang_budget.hpp"
#include "grader/marking/mark.hpp"
#include "grader/marking/right_moves.hpp"
#include "grader/marking/run.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "grader/model/result.hpp"
#include "grader/model/settings.hpp"
#include "grader/model/verdict.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/units.hpp"

namespace grader {

class Runner {
  public:
    Runner(const Settings& settings, const Sandbox& sandbox)
        : settings_(settings),
          sandbox_(sandbox),
          judge_(settings.root, settings.puzzle, sandbox.private_folder()),
          budget_(settings.timeout) {}

    const Settings& settings() const { return settings_; }
    const Sandbox& sandbox() const { return sandbox_; }
    const Judge& judge() const { return judge_; }
    HangBudget& budget() { return budget_; }

    // From then on, whatever the upload's programs and builds write could give that case away.
    bool has_run_hidden() const { return has_run_hidden_; }

    Result run(const Program& program, const Call& call, const Case& task) {
        return result_of(task, call_solver(sandbox_, settings_.puzzle, program, call, task.input,
                                           settings_.timeout));
    }

    Result run_on_budget(const Program& program, const Call& call, const Case& task,
                         Seconds timeout) {
        Result result;
        result.cut_short = true;
        if (budget_.has_given_up(program)) return result;
        const Run run = call_solver(sandbox_, settings_.puzzle, program, call, task.input, timeout);
        budget_.charge(program, run.outcome);
        result = result_of(task, run);
        result.cut_short = result.mark.reason.cause == Cause::hang && timeout < settings_.timeout;
        return result;
    }

  private:
    // A result is kept until the end, so only the start of an endless answer goes into it.
    Result result_of(const Case& task, const Run& run) {
        sandbox_.restore();
        if (task.hidden) has_run_hidden_ = true;
        const Verdict verdict = judge_.check(run.input, run.answer);
        const std::string answer = run.answer.substr(0, mebibyte + 2 * task.right_answer.size());
        Mark earned = mark(settings_.puzzle, task, run, verdict);
        Cause& cause = earned.reason.cause;
        if (cause == Cause::wrong_answer &&
            holds_right_moves(judge_, settings_.puzzle, task, answer)) {
            cause = Cause::format_only;
        }
        return {run.input,      answer, verdict, earned, run.outcome.spent, run.outcome.peak_memory,
                has_run_hidden_};
    }

    const Settings& settings_;
    const Sandbox& sandbox_;
    Judge judge_;
    HangBudget budget_;
    bool has_run_hidden_ = false;
};

}  // namespace grader
