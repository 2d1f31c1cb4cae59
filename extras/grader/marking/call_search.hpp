// Finds where a solver reads and where it answers, each on its own.
//
// The input is first offered in every place at once, and all that the solver writes is judged. That
// shows where it answers. Then the input is offered in one place at a time, to see where it reads.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/marking/call.hpp"
#include "grader/marking/candidate.hpp"
#include "grader/marking/hang_budget.hpp"
#include "grader/marking/mark.hpp"
#include "grader/marking/printed.hpp"
#include "grader/marking/run.hpp"
#include "grader/marking/run_folder.hpp"
#include "grader/marking/runner.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/program.hpp"
#include "grader/model/result.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

class CallSearch {
  public:
    CallSearch(Runner& runner, const Cases& cases, const Program& program)
        : runner_(runner),
          cases_(cases),
          program_(program),
          run_folder_(runner.sandbox(), program) {}

    // None if it reads its input in no way that is tried.
    std::optional<Candidate> find() {
        for (const Call& offer : offers()) {
            std::optional<Candidate> found = follow_up(offer);
            if (found) return found;
        }
        return std::nullopt;
    }

  private:
    static constexpr std::size_t max_names = 32;
    static constexpr std::size_t max_written = 16;

    Puzzle puzzle() const { return runner_.settings().puzzle; }

    bool may_hold_input(const std::string& name) const {
        const fs::path path = run_folder_.path_of(name);
        if (!is_inside(path, runner_.sandbox().student_folder())) return false;
        return is_absent(path) ||
               (run_folder_.holds(name) && !is_code(path) && !is_stale(path, puzzle()));
    }

    Words input_names() const {
        Words names{"input.txt"};
        for (const std::string& name : program_.spelled_names) {
            if (names.size() < max_names && may_hold_input(name)) add_once(names, name);
        }
        return names;
    }

    // An argument or stdin holds only one thing at a time.
    std::vector<Call> offers() const {
        const std::vector<Call> forms{{Given::file, Given::text, {}, true, answer_name},
                                      {Given::file, Given::text},
                                      {Given::none, Given::text},
                                      {Given::none, Given::file},
                                      {Given::text, Given::text},
                                      {Given::text, Given::text, {}, true, answer_name}};
        const Words names = input_names();
        std::vector<Call> offers;
        for (Call offer : forms) {
            offer.input_files = names;
            offer.answers_on_stdout = true;
            append(offers, with_each_form_of_rows(offer, puzzle()));
        }
        return offers;
    }

    // The best that comes of an offer. The sample is passed over, since it proves nothing.
    std::optional<Candidate> follow_up(const Call& offer) {
        std::optional<Candidate> best;
        for (std::size_t index = 1; index < cases_.standard_visible.size() && !best; ++index) {
            const Case& task = cases_.standard_visible[index];
            const Run run = runner_.call(program_, offer, task, Purpose::search);
            for (const std::string& file : answer_files(run)) {
                Call call = offer;
                call.answer_file = file;
                call.answers_on_stdout = file.empty();
                const std::optional<Candidate> found = narrow(call, task);
                if (found && (!best || found->does_better_than(*best))) best = found;
            }
            if (run.outcome.cap != Cap::none) break;
        }
        return best;
    }

    // What the run wrote, by the file's name. It may have added that to its input.
    std::map<std::string, std::string> written_by(const Run& run) const {
        std::map<std::string, std::string> written;
        for (const fs::path& path : runner_.sandbox().written_files()) {
            std::string text = without_controls(read_file(path, mebibyte));
            if (starts_with(text, run.input)) text.erase(0, run.input.size());
            if (text.empty() || name_of(path) == typed_names) continue;
            if (written.size() < max_written) written[run_folder_.name_for(path)] = text;
        }
        runner_.sandbox().restore();
        return written;
    }

    // The places that hold an answer which earns marks, the usual ones first. "" is stdout. A
    // solver that writes the file which it was given has no other answer.
    Words answer_files(const Run& run) {
        const auto earns = [&](const std::string& answer) {
            return !answer.empty() && points_for(runner_.judge().check(run.input, answer)) > 0;
        };
        const std::map<std::string, std::string> written = written_by(run);
        if (written.count(answer_name) != 0) {
            writes_given_file_ = true;
            return {answer_name};
        }
        if (writes_given_file_) return {};
        Words files;
        if (earns(run.answer)) files.emplace_back();
        for (const auto& [name, text] : written) {
            if (!earns(text)) continue;
            const auto place = name == fixed_answer_name ? files.begin() : files.end();
            files.insert(place, name);
        }
        return files;
    }

    // The offer with its input in one place only. A solver that ignores its arguments is tried
    // without them first, though it may count them all the same.
    static std::vector<Call> single_sources(const Call& offer) {
        Call by_argument = offer;
        by_argument.on_stdin = Given::none;
        by_argument.input_files.clear();
        std::vector<Call> sources;
        if (offer.argument != Given::none) add_with_fewest_arguments(sources, by_argument);
        Call by_stdin = by_argument;
        by_stdin.on_stdin = offer.on_stdin;
        add_with_fewest_arguments(sources, by_stdin);
        for (const std::string& name : offer.input_files) {
            Call by_name = by_argument;
            by_name.input_files = {name};
            add_with_fewest_arguments(sources, by_name);
        }
        return sources;
    }

    static void add_with_fewest_arguments(std::vector<Call>& sources, const Call& source) {
        Call bare = source;
        bare.second_argument = source.answers_by_argument();
        if (!bare.second_argument && !source.reads_argument()) bare.argument = Given::none;
        sources.push_back(bare);
        if (!bare.has_places_of(source)) sources.push_back(source);
    }

    std::optional<Candidate> narrow(const Call& offer, const Case& task) {
        for (const Call& call : single_sources(offer)) {
            const Result result = runner_.run(program_, call, task, Purpose::search);
            if (result.mark.points == 0) continue;
            Candidate found =
                try_calls(runner_, cases_, program_, with_each_form_of_rows(call, puzzle()));
            if (found.reads_input) return found;
        }
        return std::nullopt;
    }

    Runner& runner_;
    const Cases& cases_;
    const Program& program_;
    RunFolder run_folder_;
    bool writes_given_file_ = false;
};

}  // namespace grader
