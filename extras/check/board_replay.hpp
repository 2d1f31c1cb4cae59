// Plays the path in one section of an answer, by the board's own rules.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../../common.hpp"
#include "../lib/landings.hpp"
#include "board_answer.hpp"
#include "fault.hpp"

namespace {

// Where a move such as 13 or 12+98 lands. None unless it is numbers with one sign between each two.
inline std::optional<Square> landing_in(std::string_view move) {
    bool after_digit = false;
    for (const char letter : move) {
        const bool sign = letter == '+' || letter == '-';
        if (!is_digit(letter) && !(sign && after_digit)) return std::nullopt;
        after_digit = !sign;
    }
    if (!after_digit) return std::nullopt;
    return to_number(move.substr(0, move.find_first_of("+-")));
}

// Replays one board's count and path, and throws their first Fault.
class Replay {
  public:
    Replay(Answer& answer, const Game& game)
        : answer_(answer), game_(game), board_(game.board), best_(landings_of(game.route)) {}

    // Describes a right answer.
    std::string judge() {
        const Moves count = read_count();
        if (answer_.accept("No")) return judge_no_path(count);
        if (!answer_.accept("1")) throw answer_.malformed("the path to start with 1");
        while (!answer_.at_section_end()) {
            play_move();
            answer_.next_word();
        }
        return judge_path(count);
    }

  private:
    Moves read_count() {
        const Moves count = to_number(answer_.word().text).value_or(-1);
        if (!answer_.accept(std::to_string(count))) throw answer_.malformed("the number of moves");
        return count;
    }

    std::string judge_no_path(Moves count) {
        if (!answer_.accept("path")) throw answer_.malformed("'path'");
        if (!answer_.at_section_end()) throw answer_.malformed("nothing after 'No path'");
        const std::string moves = counted(best_.size(), "move");
        if (game_.route) throw Fault("'No path', but the goal can be reached in " + moves);
        if (count != -1) throw Fault(format("the count is {}, but 'No path' goes with -1", count));
        return "no path";
    }

    std::string judge_path(Moves count) const {
        constexpr const char* unfinished =
            "unfinished: the path ends on square {}, where the game is not won";
        constexpr const char* miscounted = "the count is {}, but the path has {}";
        constexpr const char* too_long = "legal but not shortest: {}, where {} will do";
        std::string moves = counted(played_, "move");
        if (!board_.is_won(rest_)) throw Fault(format(unfinished, rest_));
        if (as_size(count) != played_) throw Fault(format(miscounted, count, moves));
        if (played_ > best_.size()) throw Fault(format(too_long, moves, best_.size()));
        if (detour_) throw Fault("shortest, but not the largest roll first: " + *detour_);
        return moves;
    }

    void play_move() {
        const std::optional<Square> landing = landing_in(answer_.word().text);
        if (!landing) throw answer_.malformed("a move such as 13, 12+98 or 140-117");
        require_legal(*landing);
        require_spelling(*landing);
        const bool differs = played_ < best_.size() && *landing != best_[played_];
        if (differs && !detour_) {
            constexpr const char* detour =
                "{}: it lands on square {}, but should land on square {}";
            detour_ = format(detour, move(), *landing, best_[played_]);
        }
        rest_ = board_.rest_after(*landing);
        ++played_;
    }

    void require_legal(Square landing) {
        const Number roll = landing - rest_;
        const bool first = played_ == 0;
        const bool must_jump = !first && board_.must_jump(rest_);
        const bool may_jump = must_jump || (first && board_.may_jump_first());
        if (board_.is_won(rest_)) throw illegal("the game is already won");
        if (roll == 0 && may_jump) return;
        const Square end = board_.jumps.end_of(rest_);
        if (must_jump) throw illegal("the jump there must be taken, to {}", end);
        if (landing > board_.goal) throw illegal("it passes the last square, {}", board_.goal);
        if (roll < 1 || roll > die) throw illegal("a die cannot roll {}", roll);
    }

    void require_spelling(Square landing) {
        const std::string& written = answer_.word().text;
        std::string spelled = std::to_string(landing);
        board_.ride(landing, [&](Square from, Square to) {
            spelled += sign_of(from, to);
            spelled += std::to_string(to);
            return spelled.size() < written.size() + Reader::max_word;  // Ends a loop.
        });
        if (spelled != written) throw illegal("the board makes it {}", quote(spelled));
    }

    std::string move() {
        return format("move {}, {} from square {}", played_ + 1, quote(answer_.word().text), rest_);
    }

    template <typename... Values>
    Fault illegal(std::string_view why, const Values&... values) {
        return Fault(format("illegal {}: {}", move(), format(why, values...)));
    }

    Answer& answer_;
    const Game& game_;
    const Board& board_;
    std::vector<Square> best_;
    Square rest_ = start;
    std::size_t played_ = 0;
    std::optional<std::string> detour_;  // The first move that differs from the best route's.
};

}  // namespace
