// GraphTraversal --check: replays an answer, and prints the verdict.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "../../common.hpp"
#include "fault.hpp"

namespace {

// A move as an answer writes it.
struct WrittenMove {
    Number steps;  // max_number stands for any more.
    std::string_view direction;
};

// None unless it is a number from 1 and a direction.
inline std::optional<WrittenMove> move_in(std::string_view word) {
    if (word.size() >= Reader::max_word) return std::nullopt;  // It may have been cut.
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (digits == 0 || digits == std::string_view::npos) return std::nullopt;
    const Number steps = to_number(word.substr(0, digits)).value_or(max_number);
    if (steps == 0) return std::nullopt;
    for (const Direction& way : directions) {
        if (word.substr(digits) == way.name) return WrittenMove{steps, way.name};
    }
    return std::nullopt;
}

// Plays the word just read from an answer, and returns where that move ends.
inline Cell replay(const Maze& maze, Cell from, const Reader& answer, std::string_view word,
                   std::size_t number) {
    const std::optional<WrittenMove> move = move_in(word);
    if (!move) {
        const std::string why = answer.mismatch("a move such as 2E", word);
        throw Fault(format("move {} from {}: malformed: {}", number, name(from), why));
    }
    const auto illegal = [&](const std::string& why) {
        return Fault(format("move {}, {} from {}: {}", number, quote(word), name(from), why));
    };
    if (from == maze.bullseye) throw illegal("it goes on past the bullseye");

    const Arrow arrow = maze.arrow(from);
    const Direction& way = arrow.direction();
    if (move->direction != way.name) {
        throw illegal(format("wrong direction: the arrow there points {}", way.name));
    }
    const Number room = maze.room(from, way);
    if (move->steps > room) {
        throw illegal("it goes off the grid, which ends after " + counted(as_size(room), "cell"));
    }
    const Cell to = from.after(move->steps, way);
    if (to == maze.bullseye || maze.arrow(to).blue() != arrow.blue()) return to;
    const char* const colour = arrow.blue() ? "blue" : "red";
    throw illegal(format("it ends on the same colour: {} is {} too", name(to), colour));
}

// For an answer whose "No" has been read.
inline std::string judge_no_path(const Route& best, Reader& answer) {
    const bool spelled = answer.word() == "path";
    const bool exact = spelled && !answer.skip_blanks();
    if (!best && exact) return "no path";
    if (!best) throw Fault("malformed: expected just 'No path'");
    const char* const found = exact ? "'No path'" : "malformed: it starts with 'No'";
    throw Fault(
        format("{}, but the bullseye can be reached in {}", found, counted(best->size(), "move")));
}

// Describes a right answer, or throws its first Fault.
inline std::string judge(const Maze& maze, const Route& best, Reader& answer) {
    std::string_view word = answer.word();
    if (word == "No") return judge_no_path(best, answer);
    Cell cell = start;
    std::size_t moves = 0;
    while (!word.empty()) {
        ++moves;
        cell = replay(maze, cell, answer, word, moves);
        word = answer.word();
    }
    const std::string length = counted(moves, "move");
    const bool arrived = cell == maze.bullseye;
    if (arrived) return format("{}; the shortest route has {}", length, best.value().size());
    constexpr const char* fault = "after {} the route ends on {}, but the bullseye is on {}";
    throw Fault(format(fault, length, name(cell), name(maze.bullseye)));
}

// Whether the answer is right.
inline bool check(const Maze& maze, const Route& best, const std::string& path) {
    Reader answer = Reader::of_path(path);
    try {
        const std::string praise = judge(maze, best, answer);
        write_file("-", format("right: {}\n", praise));
        return true;
    } catch (const Fault& fault) {
        write_file("-", format("wrong: {}\n", fault.what()));
        return false;
    }
}

}  // namespace
