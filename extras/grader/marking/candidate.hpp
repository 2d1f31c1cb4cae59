// A program with one call, and what the standard visible cases showed of it.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "common.hpp"
#include "grader/marking/call.hpp"
#include "grader/marking/hang_budget.hpp"
#include "grader/marking/runner.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/points.hpp"
#include "grader/model/program.hpp"
#include "grader/model/result.hpp"
#include "lib/base/text.hpp"

namespace grader {

struct Candidate {
    Program program;
    Call call;
    std::map<std::string, Result> results{};  // By the case's input. They need not be run again.
    Points visible_score = 0;
    // Uploads often hold the sample, so an answer to it does not show that a solver reads what it
    // is given. Marks on another case do, unless every answer was the same.
    bool reads_input = false;
    bool answers_vary = false;  // From one visible case to another.
    int near_misses = 0;        // The visible cases that it lost by format only.
    int answers = 0;            // The visible cases on which it got as far as an answer.
    bool after_hidden = false;  // Its call was found after a hidden case had been run.

    bool passes_visible() const { return visible_score == full_score; }

    bool does_better_than(const Candidate& other) const {
        return std::tie(reads_input, visible_score, near_misses) >
               std::tie(other.reads_input, other.visible_score, other.near_misses);
    }
};

inline Candidate try_call(Runner& runner, const Cases& cases, const Program& program,
                          const Call& call) {
    Candidate candidate{program, call};
    std::set<std::string> answers;
    Points points = 0;
    Points most = 0;
    bool past_the_sample = false;
    for (const Case& task : cases.standard_visible) {
        const Result result = runner.run(program, call, task, Purpose::choose);
        if (!result.cut_short) candidate.results[task.input] = result;
        answers.insert(result.answer);
        if (most > 0 && result.mark.points > 0) past_the_sample = true;
        if (result.mark.reason.cause == Cause::format_only) ++candidate.near_misses;
        if (!result.answer.empty()) ++candidate.answers;
        points += result.mark.points;
        most += full_marks;
    }
    candidate.visible_score = score_for(points, most, 0);
    candidate.answers_vary = answers.size() > 1;
    candidate.reads_input = past_the_sample && candidate.answers_vary;
    candidate.after_hidden = runner.has_run_hidden();
    return candidate;
}

// All that a run showed, less its numbers, which may be times or addresses.
inline std::string behaviour_in(const Result& result) {
    const Reason& reason = result.mark.reason;
    std::string text = reason.headline() + joined(reason.details, "\n") + result.answer;
    const auto is_in_number = [](char letter) { return is_digit(letter) || letter == '.'; };
    text.erase(std::remove_if(text.begin(), text.end(), is_in_number), text.end());
    return text;
}

// A solver reads the file that its argument names if it behaves otherwise without that file.
inline bool reads_its_file(Runner& runner, const Case& sample, const Candidate& candidate) {
    const auto with_file = candidate.results.find(sample.input);
    if (with_file == candidate.results.end()) return false;
    Call call = candidate.call;
    call.lacks_file = true;
    const Result without = runner.run(candidate.program, call, sample, Purpose::choose);
    return behaviour_in(without) != behaviour_in(with_file->second);
}

// Of two calls that earn nothing, the one on which the solver got farther wins.
inline bool wins_over(Runner& runner, const Case& sample, const Candidate& candidate,
                      const Candidate& earlier) {
    if (candidate.does_better_than(earlier)) return true;
    if (earlier.does_better_than(candidate) || earlier.visible_score > 0) return false;
    if (candidate.call.argument == earlier.call.argument) {
        return candidate.answers > earlier.answers;
    }
    return reads_its_file(runner, sample, candidate);
}

// With the call that does best, and the earlier of two that do equally well.
inline Candidate try_calls(Runner& runner, const Cases& cases, const Program& program,
                           const std::vector<Call>& calls) {
    const Case& sample = cases.standard_visible[0];
    std::optional<Candidate> best;
    for (const Call& call : calls) {
        const Candidate candidate = try_call(runner, cases, program, call);
        if (!best || wins_over(runner, sample, candidate, *best)) best = candidate;
        if (best->passes_visible()) break;
    }
    return best.value();
}

}  // namespace grader
