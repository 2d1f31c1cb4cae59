// The product's --check judges every answer. This turns its lines into a value.
#pragma once

#include <string>
#include <string_view>

#include "common.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/watch.hpp"

namespace grader {

class Judge {
  public:
    Judge(const fs::path& root, Puzzle puzzle, const fs::path& folder)
        : puzzle_(puzzle),
          program_(root / program_for(puzzle)),
          input_(folder / "input"),
          answer_(folder / "answer") {}

    Outcome solve_file(const fs::path& file) const {
        Words words{program_.string(), "--", file.string()};
        if (puzzle_ == Puzzle::maze) words.emplace_back("-");
        return run_trusted({words});
    }

    std::string solve(const std::string& input) const {
        write_file(input_.string(), input);
        return output_of(solve_file(input_));
    }

    Verdict check(const std::string& input, const std::string& answer) const {
        write_file(input_.string(), input);
        write_file(answer_.string(), answer);
        const Outcome outcome =
            run_trusted({{program_.string(), "--check", input_.string(), answer_.string()}});
        Verdict verdict;
        for (const std::string& line : lines_of(output_of(outcome))) {
            if (puzzle_ == Puzzle::snl && starts_with(line, "wrong")) {
                verdict.extra = line;
            } else {
                verdict.parts.push_back({ruling_of(line), line});
            }
        }
        if (verdict.parts.empty() || verdict.is_right() != (outcome.status == 0)) fail(outcome);
        return verdict;
    }

  private:
    static Ruling ruling_of(std::string_view line) {
        if (starts_with(line, "board ")) line.remove_prefix(line.find(": ") + 2);
        if (starts_with(line, "right")) return Ruling::right;
        return starts_with(line, "wrong: shortest") ? Ruling::other_tie_break : Ruling::wrong;
    }

    [[noreturn]] void fail(const Outcome& outcome) const {
        const std::string words = plain(joined(excerpt(lines_of(outcome.errors), 1), ""));
        throw Failure(format("the judge, {}, failed with status {}: {}", program_.string(),
                             outcome.status, words));
    }

    std::string output_of(const Outcome& outcome) const {
        if (outcome.status > 1 || outcome.cap != Cap::none || outcome.output.empty()) fail(outcome);
        return outcome.output;
    }

    Puzzle puzzle_;
    fs::path program_;
    fs::path input_;
    fs::path answer_;
};

}  // namespace grader
