// make stress: looks for a small input on which the user's own solver fails.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/cases/standard_cases.hpp"
#include "grader/marking/audition.hpp"
#include "grader/marking/examiner.hpp"
#include "grader/marking/habits.hpp"
#include "grader/marking/trial.hpp"
#include "grader/marking/way.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/call.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/stress/probe.hpp"
#include "grader/stress/shrink.hpp"
#include "grader/stress/solver_command.hpp"
#include "grader/stress/stress_cases.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/text.hpp"

namespace grader {

constexpr const char* failure_file = "stress-failure.txt";

struct FailedRound {
    Number round;  // 0 is the handout's sample.
    Finding finding;
};

// The first round that fails. Another tie-break counts only if no round shows anything worse.
inline std::optional<FailedRound> first_failure(Probe& probe, const Rounds& rounds,
                                                const std::optional<Finding>& in_sample) {
    std::optional<FailedRound> first_tie;
    for (Number round = 0; round <= rounds.count; ++round) {
        std::optional<Finding> found = in_sample;
        if (round > 0) {
            const Case task = probe.case_of(round_input(rounds, round));
            found = probe.try_case(task);
        }
        if (!found) continue;
        if (found->cause() != Cause::tie_break) return FailedRound{round, *found};
        if (!first_tie) first_tie = FailedRound{round, *found};
    }
    return first_tie;
}

inline Words titled(const char* title, const std::string& text) {
    constexpr std::size_t most = 30;
    const Words all = lines_of(text);
    Words lines{title};
    for (const std::string& line : excerpt(all, most)) lines.push_back("    " + line);
    if (all.size() > most) lines.emplace_back("    ...");
    if (all.empty()) lines.emplace_back("    (nothing)");
    return lines;
}

inline Words describe(const Finding& finding) {
    const Attempt& attempt = finding.attempt;
    const Reason& reason = attempt.mark.reason;
    Words lines;
    if (reason.cause != Cause::wrong_answer && reason.cause != Cause::tie_break) {
        lines.push_back(reason.headline());
    }
    append(lines, reason.details);
    const Words input = lines_of(attempt.input);
    const bool small = excerpt(input, 30) == input && attempt.input.size() <= 2000;
    if (!small) return lines;
    append(lines, titled("The input:", attempt.input));
    append(lines, titled("The solver's answer:", attempt.answer));
    append(lines, titled("A right answer:", finding.task.right_answer));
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

// Whether the solver passes.
inline bool stress(const Settings& settings) {
    if (settings.target.empty()) {
        throw Failure("name one solver: make stress SNL=PROGRAM or MAZE=PROGRAM");
    }
    const Rounds rounds = read_rounds(settings);
    setenv("CLASSPATH", setting("CLASSPATH", fs::current_path().string()).c_str(), 1);
    const Sandbox sandbox(Trust::own_solver);
    const Examiner examiner(settings, sandbox);
    const std::vector<Case> trials = visible_cases(settings, examiner.judge());
    Audition audition(examiner, trials);
    audition.hear(own_solver(settings.target));
    const Choice choice = audition.choose();
    const Way& way = choice.trial.way;
    const Calling expected = calling_for(settings.call, settings.puzzle);
    if (choice.penalised) {
        const Call call = call_for(way.calling, settings.puzzle);
        write_file("-", format("Using CALL={}.\n{}\n", word_for(call),
                               plain(habits_told(way.calling, expected)[0])));
    }
    Probe probe(examiner, way, rounds.rules);
    const Attempt on_sample = attempt_after(choice.trial, examiner, trials[0]);
    const std::optional<FailedRound> failed =
        first_failure(probe, rounds, probe.weigh(trials[0], on_sample));
    if (!failed) {
        write_file("-", format("No fault in {} cases.\n", rounds.count));
        return true;
    }
    // No input will do for a solver that is called the wrong way.
    const Finding smallest =
        choice.better ? failed->finding : shrink(probe, rounds, failed->finding);
    write_file(failure_file, smallest.attempt.input);
    Words lines = introduce(*failed, smallest);
    append(lines, describe(smallest));
    if (choice.better) {
        append(lines, habits_told(choice.better->calling, expected));
        lines.push_back(hint_for(call_for(choice.better->calling, settings.puzzle)));
    }
    lines.push_back(format("The input is saved as {}. To see it again:", failure_file));
    write_file(
        "-", plain(joined(lines, "\n")) + "\n" + reproduction(settings, way, failure_file) + "\n");
    return false;
}

}  // namespace grader
