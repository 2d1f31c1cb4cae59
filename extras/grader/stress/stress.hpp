// make stress: looks for a small input on which the user's own solver fails.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/cases/side_by_side.hpp"
#include "grader/cases/standard_cases.hpp"
#include "grader/marking/call.hpp"
#include "grader/marking/call_words.hpp"
#include "grader/marking/candidate.hpp"
#include "grader/marking/choice.hpp"
#include "grader/marking/hang_budget.hpp"
#include "grader/marking/runner.hpp"
#include "grader/model/call_setting.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "grader/model/result.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/stress/finding.hpp"
#include "grader/stress/shrink.hpp"
#include "grader/stress/solver_command.hpp"
#include "grader/stress/stress_cases.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

constexpr const char* failure_file = "stress-failure.txt";

struct FailedRound {
    Number round;  // 0 is the handout's sample.
    Finding finding;
};

struct Played {
    std::optional<FailedRound> failed;
    std::string remark;  // The first.
};

// Until a round fails. Another tie-break or layout counts only if no round shows anything worse.
inline Played play(Runner& runner, const Candidate& solver, const Rounds& rounds,
                   const Case& sample) {
    Played played;
    for (Number round = 0; round <= rounds.count; ++round) {
        const Case task =
            round == 0 ? sample : make_case(runner.judge(), round_input(rounds, round));
        const Result result = round == 0
                                  ? solver.results.at(sample.input)
                                  : runner.run(solver.program, solver.call, task, Purpose::mark);
        if (played.remark.empty()) played.remark = result.mark.remark;
        const std::optional<Finding> found = finding_in(task, result, rounds.rules);
        if (!found) continue;
        if (!found->is_minor() || !played.failed) played.failed = FailedRound{round, *found};
        if (!found->is_minor()) break;
    }
    return played;
}

inline Words describe(const Finding& finding) {
    constexpr std::size_t most = 30;
    const Result& result = finding.result;
    const Reason& reason = result.mark.reason;
    Words lines;
    if (reason.cause != Cause::wrong_answer && reason.cause != Cause::tie_break) {
        lines.push_back(reason.headline());
    }
    append(lines, reason.details);
    const Words input = lines_of(result.input);
    const bool small = excerpt(input, most) == input && result.input.size() <= 2000;
    if (!small) return lines;
    append(lines, titled("The input:", input, most));
    const Titles titles{"The solver's answer", "A right answer"};
    const std::string& right_answer = finding.task.right_answer;
    append(lines, beside_a_right_one(titles, result.verdict, result.answer, right_answer, most));
    return lines;
}

inline Words introduce(const FailedRound& failed, const Finding& smallest) {
    Words lines{format("Case {} fails.", failed.round)};
    if (failed.round == 0) lines.emplace_back("It is the handout's sample.");
    if (smallest.cause() == Cause::tie_break) {
        lines.emplace_back("The fault is only the tie-break: no case showed a worse one.");
    }
    if (smallest.task.input != failed.finding.task.input) {
        lines.emplace_back("A smaller input fails too:");
    }
    return lines;
}

// On how the solver is called. Most get none.
inline std::string call_remarks(const Settings& settings, const Choice& choice) {
    const Call& call = choice.best().call;
    std::string text;
    if (!is_allowed(call, settings)) {
        text = format("Using CALL={}.\n{}\n", word_for(setting_that_serves(call, settings.puzzle)),
                      plain(call_told(call, settings)[0]));
    }
    if (choice.is_only_farthest()) return text + farthest_told(call) + "\n";
    const bool takes_file = call.has_places_of(call_for(CallSetting::file, Puzzle::snl));
    if (!takes_file || !has_two_kinds_of_argument(settings)) return text;
    return text +
           "Your solver takes its argument for a file's name. The handout allows that, but the "
           "course's own autograder is inferred to pass the text itself, since public solutions "
           "take it that way.\n";
}

// Whether the solver passes.
inline bool stress(const Settings& settings) {
    if (settings.target.empty()) {
        throw Failure("name one solver: make stress SNL=PROGRAM or MAZE=PROGRAM");
    }
    const Rounds rounds = read_rounds(settings);
    const Program program = own_solver(settings.target);
    write_file("-", what_is_tested(settings, program));
    anchor_search_paths();
    const Sandbox sandbox(Trust::own_solver);
    Runner runner(settings, sandbox);
    const std::vector<Case> visible = standard_cases(settings, runner.judge(), visible_count);
    const Cases cases{visible, {visible[0]}};
    Choice choice(runner, cases);
    choice.add(program);
    choice.finish();
    const Candidate& solver = choice.best();
    const std::optional<Call> better = choice.better_call();
    write_file("-", call_remarks(settings, choice));
    const Played played = play(runner, solver, rounds, visible[0]);
    const std::optional<FailedRound>& failed = played.failed;
    if (!failed) {
        if (!played.remark.empty()) write_file("-", played.remark + "\n");
        write_file("-", format("No fault in {} cases.\n", rounds.count));
        return true;
    }
    // No input will do for a solver that is called the wrong way.
    const Finding smallest =
        better ? failed->finding : shrink(runner, solver, rounds, failed->finding);
    write_file(failure_file, smallest.result.input);
    Words lines = introduce(*failed, smallest);
    append(lines, describe(smallest));
    if (better) {
        append(lines, call_told(*better, settings));
        lines.push_back(hint_for(setting_that_serves(*better, settings.puzzle)));
    }
    lines.push_back(format("The input is saved as {}. To see it again:", failure_file));
    const std::string command =
        reproduction(settings, solver.program, solver.call, failure_file, smallest.cause());
    write_file("-", format("{}\n{}\n", plain(joined(lines, "\n")), command));
    return false;
}

}  // namespace grader
