// Finds where a solver reads and where it answers, each on its own.
//
// The input is first offered in every place at once, and all that the solver writes is judged. That
// shows where it answers. Then the input is offered in one place at a time, to see where it reads.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/build/tidy.hpp"
#include "grader/marking/calling.hpp"
#include "grader/marking/examiner.hpp"
#include "grader/marking/mark.hpp"
#include "grader/marking/stage.hpp"
#include "grader/marking/trial.hpp"
#include "grader/marking/way.hpp"
#include "grader/model/attempt.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/exam.hpp"
#include "grader/model/program.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

class Discovery {
  public:
    Discovery(Trials& trials, const Program& program)
        : trials_(trials),
          examiner_(trials.examiner()),
          program_(program),
          stage_(examiner_.sandbox(), program) {}

    // None if it reads its input in no way that is tried.
    std::optional<Trial> find() {
        for (const Rows rows : rows_to_try(puzzle())) {
            for (const Calling& offer : offers()) {
                std::optional<Trial> found = follow_up({program_, offer, rows});
                if (found || hangs_ >= max_hangs) return found;
            }
        }
        return std::nullopt;
    }

  private:
    static constexpr std::size_t max_names = 32;
    static constexpr std::size_t max_written = 16;
    static constexpr int max_hangs = 6;

    Puzzle puzzle() const { return examiner_.settings().puzzle; }

    bool may_hold_input(const std::string& name) const {
        const fs::path path = stage_.path_of(name);
        if (!is_inside(path, examiner_.sandbox().floor())) return false;
        return is_absent(path) ||
               (stage_.holds(name) && !is_code(path) && !is_stale(path, puzzle()));
    }

    Words input_names() const {
        Words names{"input.txt"};
        for (const std::string& name : program_.spelled_names) {
            if (names.size() < max_names && may_hold_input(name)) add_once(names, name);
        }
        return names;
    }

    // Only the arguments cannot all be offered at once. The user's own solver may need the user's
    // folder, and so is also tried there, without the files.
    std::vector<Calling> offers() const {
        const std::vector<std::pair<Argument, bool>> forms{{Argument::file, true},
                                                           {Argument::file, false},
                                                           {Argument::none, false},
                                                           {Argument::text, false},
                                                           {Argument::text, true}};
        std::vector<Words> choices{input_names()};
        if (stage_.folder() != program_.folder) choices.insert(choices.begin(), Words{});
        std::vector<Calling> offers;
        for (const Words& names : choices) {
            for (const auto& [argument, second_argument] : forms) {
                offers.push_back({argument, true, names, second_argument, "", true});
            }
        }
        return offers;
    }

    // The best trial that comes of an offer. The sample is passed over, since it proves nothing.
    std::optional<Trial> follow_up(const Way& offer) {
        const int hangs_before = hangs_;
        std::optional<Trial> best;
        for (std::size_t index = 1; index < trials_.cases().size(); ++index) {
            const Case& task = trials_.cases()[index];
            for (const std::string& file : answer_files(offer, task)) {
                Way way = offer;
                way.calling.answer_file = file;
                way.calling.answers_on_stdout = file.empty();
                const std::optional<Trial> trial = narrow(way, task);
                if (trial && (!best || trial->beats(*best))) best = trial;
                if (best && best->is_perfect()) return best;
            }
            if (best || hangs_ > hangs_before) break;
        }
        return best;
    }

    // The files in which one run wrote an answer that earns marks, and then "" if stdout holds one.
    Words answer_files(const Way& offer, const Case& task) {
        const Run run =
            call_solver(examiner_.sandbox(), puzzle(), offer, task.input, trials_.timeout());
        if (run.outcome.cap == Cap::processor || run.outcome.cap == Cap::waiting) {
            ++hangs_;
            trials_.note_hang();
        }
        const auto earns = [&](const std::string& answer) {
            return !answer.empty() && points_for(examiner_.judge().check(run.input, answer)) > 0;
        };
        Words files;
        std::size_t written = 0;
        for (const fs::path& path : examiner_.sandbox().written_files()) {
            std::string text = read_file(path, mebibyte);
            if (starts_with(text, run.input)) text.erase(0, run.input.size());  // It may append.
            if (!text.empty()) ++written;
            if (written <= max_written && earns(text)) files.push_back(stage_.name_for(path));
        }
        if (earns(run.answer)) files.emplace_back();
        examiner_.sandbox().restore();
        return files;
    }

    // The offer with its input in one place only. A solver that ignores its arguments is tried
    // without them first, though it may count them all the same.
    static std::vector<Calling> single_sources(const Calling& offer) {
        Calling by_argument = offer;
        by_argument.on_stdin = false;
        by_argument.input_files.clear();
        std::vector<Calling> sources;
        if (offer.argument != Argument::none) add_with_fewest_arguments(sources, by_argument);
        Calling by_stdin = by_argument;
        by_stdin.on_stdin = true;
        add_with_fewest_arguments(sources, by_stdin);
        for (const std::string& name : offer.input_files) {
            Calling by_name = by_argument;
            by_name.input_files = {name};
            add_with_fewest_arguments(sources, by_name);
        }
        return sources;
    }

    static void add_with_fewest_arguments(std::vector<Calling>& sources, const Calling& source) {
        Calling bare = source;
        bare.second_argument = source.answers_by_argument();
        if (!bare.second_argument && !source.reads_argument()) bare.argument = Argument::none;
        sources.push_back(bare);
        if (bare != source) sources.push_back(source);
    }

    std::optional<Trial> narrow(const Way& offer, const Case& task) {
        for (const Calling& source : single_sources(offer.calling)) {
            const Attempt attempt =
                examiner_.attempt({program_, source, offer.rows}, task, trials_.timeout());
            if (attempt.mark.reason.cause == Cause::hang) trials_.note_hang();
            if (attempt.mark.points == 0) continue;
            Trial trial = trials_.best_of(program_, source);
            if (trial.reads_input) return trial;
        }
        return std::nullopt;
    }

    Trials& trials_;
    const Examiner& examiner_;
    const Program& program_;
    Stage stage_;
    int hangs_ = 0;
};

}  // namespace grader
