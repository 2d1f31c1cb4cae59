// snl --check: gives each board its section of the answer, and prints a verdict on each.
#pragma once

#include <optional>
#include <string>

#include "../../common.hpp"
#include "board_answer.hpp"
#include "board_replay.hpp"
#include "fault.hpp"

namespace {

struct Verdict {
    bool right = true;
    std::string words{};

    // Only the first fault is told.
    void blame(const std::string& fault) {
        if (right) words = fault;
        right = false;
    }
};

// Gives each board its section. A stray section costs the board before it, or else the first.
class Checker {
  public:
    Checker(const std::string& path, Chains chains) : answer_(path, chains) {}

    Verdict judge(const Game& game) {
        Verdict verdict;
        if (game.number == 1) drop_strays_before(1, verdict);
        judge_own_section(game, verdict);
        const Number next = game.number + 1;
        if (next <= game.count) {
            drop_strays_before(next, verdict);
        } else {
            while (is_stray_at_end(verdict)) drop_stray(next, verdict);
        }
        return verdict;
    }

    bool has_more() { return !answer_.at_end(); }

  private:
    // Whether the heading of that board, or of an earlier one, is still to come.
    bool is_stray_before(Number number) {
        if (answer_.number() == number) return false;
        const std::optional<Number> next = answer_.next_number();
        return next && *next <= number;
    }

    // Or else it is a board too many. A board that is wrong already takes any damaged heading.
    bool is_stray_at_end(const Verdict& verdict) {
        if (answer_.at_end() || answer_.number()) return false;
        return !verdict.right || answer_.word().text != "Board";
    }

    // A later board's heading is believed only if the one after it bears it out.
    bool is_later_board(const Game& game) {
        const std::optional<Number> found = answer_.number();
        if (!found || *found <= game.number || *found > game.count) return false;
        const std::optional<Number> next = answer_.next_number();
        return !next || *next > *found;
    }

    std::optional<Fault> read_heading(Number number) {
        for (const std::string& wanted : Words{"Board", "Game", format("#{}:", number)}) {
            if (!answer_.accept(wanted)) return answer_.malformed(quote(wanted));
        }
        return std::nullopt;
    }

    // `next` is the board whose heading was due.
    void drop_stray(Number next, Verdict& verdict) {
        if (answer_.number() == next - 1) verdict.blame("malformed: this board is printed twice");
        if (verdict.right) {
            const Fault fault = read_heading(next).value();
            verdict.blame(fault.what());
        }
        answer_.next_section();
    }

    void drop_strays_before(Number next, Verdict& verdict) {
        while (is_stray_before(next)) drop_stray(next, verdict);
    }

    void judge_own_section(const Game& game, Verdict& verdict) {
        if (answer_.at_end()) {
            verdict.blame("missing: the answer ends before this board");
        } else if (is_later_board(game)) {
            verdict.blame(format("missing: the next heading has '#{}:'", *answer_.number()));
        } else {
            replay(game, verdict);
            answer_.next_section();
        }
    }

    void replay(const Game& game, Verdict& verdict) {
        const std::optional<Fault> in_heading = read_heading(game.number);
        if (in_heading) verdict.blame(in_heading->what());
        if (!verdict.right) return;
        try {
            verdict.words = Replay(answer_, game).judge();
        } catch (const Fault& fault) {
            verdict.blame(fault.what());
        }
    }

    Answer answer_;
};

// Whether the whole answer is right.
inline bool check(Reader& input, Chains chains, const std::string& path) {
    Checker checker(path, chains);
    Writer output("-");
    bool right = true;
    const Tally tally = solve_each(input, chains, [&](const Game& game) {
        const Verdict verdict = checker.judge(game);
        const char* const ruling = verdict.right ? "right" : "wrong";
        output.text(format("board {}: {}: {}\n", game.number, ruling, verdict.words));
        if (!verdict.right) right = false;
    });
    if (checker.has_more()) {
        output.text(format("wrong: the answer goes on after board {}\n", tally.boards));
        right = false;
    }
    output.close();
    warn_of_leftovers(input, tally.boards);
    return right;
}

}  // namespace
