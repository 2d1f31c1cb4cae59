// Runs a program on a case, has it judged, and marks it.
#pragma once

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
    const HangBudget& budget() const { return budget_; }

    // From then on, whatever the upload's programs and builds write could give that case away.
    bool has_run_hidden() const { return has_run_hidden_; }

    // The files that the solver wrote stay until the sandbox is restored.
    Run call(const Program& program, const Call& call, const Case& task, Purpose purpose) {
        const Way way = way_of(program, call, purpose);
        const Seconds timeout = budget_.timeout_for(way, purpose);
        Run run = call_solver(sandbox_, settings_.puzzle, program, call, task.input, timeout);
        budget_.charge(way, purpose, run.outcome);
        if (task.hidden) has_run_hidden_ = true;
        return run;
    }

    // A result is kept until the end, so only the start of an endless answer goes into it.
    Result run(const Program& program, const Call& how, const Case& task, Purpose purpose) {
        const Run run = call(program, how, task, purpose);
        sandbox_.restore();
        Result result{run.input, run.answer.substr(0, mebibyte + 2 * task.right_answer.size())};
        result.verdict = judge_.check(run.input, run.answer);
        result.mark = mark(settings_.puzzle, task, run, result.verdict);
        Cause& cause = result.mark.reason.cause;
        if (cause == Cause::wrong_answer &&
            holds_right_moves(judge_, settings_.puzzle, task, result.answer)) {
            cause = Cause::format_only;
        }
        result.mark.reason.limits = limits_to_blame(cause, run.outcome.cap, program.on_jvm);
        result.spent = run.outcome.spent;
        result.peak_memory = run.outcome.peak_memory;
        result.after_hidden = has_run_hidden_;
        result.cut_short = cause == Cause::hang && run.caps.processor < settings_.timeout;
        return result;
    }

  private:
    const Settings& settings_;
    const Sandbox& sandbox_;
    Judge judge_;
    HangBudget budget_;
    bool has_run_hidden_ = false;
};

}  // namespace grader
