// The product's --check judges every answer. This turns its lines into a value.
#pragma once

#include "settings.hpp"
#include "watch.hpp"

namespace grader {

enum class Ruling { right, other_tie_break, wrong };

struct Part {
    Ruling ruling;
    std::string line;  // As --check prints it.
};

struct Verdict {
    std::vector<Part> parts;           // One for each board, or one for a maze.
    std::optional<std::string> extra;  // The line about a board too many.

    bool has(Ruling ruling) const {
        return std::any_of(parts.begin(), parts.end(),
                           [&](const Part& part) { return part.ruling == ruling; });
    }
    bool has_real_fault() const { return extra || has(Ruling::wrong); }
    bool is_right() const { return !has_real_fault() && !has(Ruling::other_tie_break); }

    // The first of the worst kind.
    std::string fault() const {
        const Ruling worst = has_real_fault() ? Ruling::wrong : Ruling::other_tie_break;
        for (const Part& part : parts) {
            if (part.ruling == worst) return part.line;
        }
        return extra.value_or("");
    }
};

class Judge {
  public:
    Judge(const fs::path& root, Puzzle puzzle, const fs::path& desk)
        : puzzle_(puzzle),
          program_(root / program_for(puzzle)),
          input_(desk / "input"),
          answer_(desk / "answer") {}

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
