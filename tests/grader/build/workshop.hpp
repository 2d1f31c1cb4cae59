// Runs the steps that unpack and build one submission. They share one allowance of time.
#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "common.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "grader/sandbox/cap_reason.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// What a way of building gives, likeliest first: programs, and the reasons why others could not be
// made.
using Candidate = std::variant<Program, Reason>;
using Candidates = std::vector<Candidate>;

// From the first line that names an error. A linker's own lines come before the compiler's "ld
// returned 1".
inline Words first_errors(const Outcome& outcome) {
    const Words signs{
        "error:",      "Error:",           "undefined reference", "multiple definition",
        "cannot find", "duplicate symbol", "Undefined symbols"};
    Words lines = own_lines(outcome.errors);
    const std::size_t error_lines = lines.size();
    append(lines, own_lines(outcome.output));
    for (std::size_t first = 0; first < lines.size(); ++first) {
        if (!contains_any(lines[first], signs)) continue;
        if (first < error_lines) lines.resize(error_lines);
        lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(first));
        break;
    }
    return excerpt(lines, 15);
}

class Workshop {
  public:
    explicit Workshop(const Sandbox& sandbox) : sandbox_(sandbox) {}

    const Sandbox& sandbox() const { return sandbox_; }

    fs::path new_folder() {
        ++folders_;
        return sandbox_.make_folder(std::to_string(folders_));
    }

    Outcome run(const Words& words, const fs::path& folder) {
        Outcome outcome;
        outcome.cap = Cap::processor;
        if (left_ <= 0) return outcome;
        outcome = sandbox_.run({words, folder}, caps(left_));
        left_ -= outcome.spent;
        return outcome;
    }

    static Reason failure(const Outcome& outcome) {
        Reason reason{Cause::build_failed, "", first_errors(outcome)};
        if (outcome.cap == Cap::processor || outcome.cap == Cap::waiting) {
            reason.sequel = format("hang: not finished within {} s", allowance);
        } else if (outcome.cap != Cap::none) {
            reason.sequel = reason_for(outcome.cap, caps(allowance)).headline();
        }
        return reason;
    }

  private:
    static constexpr Seconds allowance = 150;

    static Caps caps(Seconds time) {
        Caps caps;
        caps.processor = time;
        caps.waiting = time;
        caps.memory = 700 * mebibyte;  // Gradescope has 768 MB in all.
        return caps;
    }

    const Sandbox& sandbox_;
    Seconds left_ = allowance;
    int folders_ = 0;
};

}  // namespace grader
