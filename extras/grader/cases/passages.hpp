// The parts of an answer that the judge found right, each beside the exact text for its words.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/text.hpp"

namespace grader {

using Place = std::size_t;  // Of a byte in a text.

struct Span {
    Place begin = 0;
    Place end = 0;

    std::string of(const std::string& text) const { return text.substr(begin, end - begin); }
};

struct Passage {
    Span written;  // In the answer.
    Span exact;
};

// In an answer without newlines, carriage returns end the lines.
inline std::string without_returns(const std::string& answer) {
    const char* const stand_in = contains(answer, "\n") ? "" : "\n";
    return replaced(answer, "\r", stand_in);
}

// A blank is whatever the judge lets part two words.
inline Place after_blanks(const std::string& text, Place place) {
    while (true) {
        const int size = blank_size(&text[place]);
        if (size == 0) return place;
        place += as_size(size);
    }
}

// None unless those words stand there, with only blanks between them.
inline std::optional<Place> after_words(const std::string& text, Place place, const Words& words) {
    for (const std::string& word : words) {
        place = after_blanks(text, place);
        if (text.compare(place, word.size(), word) != 0) return std::nullopt;
        place += word.size();
    }
    return place;
}

// Where they next stand in a row.
inline std::optional<Span> find_words(const std::string& text, Place from, const Words& words) {
    Place begin = text.find(words[0], from);
    while (begin != std::string::npos) {
        const std::optional<Place> end = after_words(text, begin, words);
        if (end) return Span{begin, *end};
        begin = text.find(words[0], begin + 1);
    }
    return std::nullopt;
}

// A board's words, with the blanks before them on their line, and those after them up to the line
// of the next word. The first board has all that is above it too. Any other word on its lines is
// another board's.
inline Span with_its_blanks(const std::string& answer, Span words) {
    Span span{words.begin, after_blanks(answer, words.end)};
    const Place line = start_of_line(answer, words.begin);
    if (after_blanks(answer, line) == words.begin) span.begin = line;
    if (after_blanks(answer, 0) == words.begin) span.begin = 0;
    const Place next_line = start_of_line(answer, span.end);
    if (next_line > words.end) span.end = next_line;
    return span;
}

constexpr std::size_t lines_per_board = 3;  // In a right answer.

inline Span board_at(const std::string& right_answer, Place begin) {
    Span board{begin, begin};
    for (std::size_t line = 0; line < lines_per_board; ++line) {
        board.end = right_answer.find('\n', board.end) + 1;
    }
    return board;
}

// All of an answer that is wholly right, and else each board that is right.
inline std::vector<Passage> right_passages(const Verdict& verdict, const std::string& exact,
                                           const std::string& answer) {
    const Passage whole{{0, answer.size()}, {0, exact.size()}};
    if (verdict.is_right()) return {whole};
    std::vector<Passage> passages;
    Span board;
    Span found;
    for (const Part& part : verdict.parts) {
        board = board_at(exact, board.end);
        if (part.ruling != Ruling::right) continue;
        const Words words = words_of(board.of(exact));
        found = find_words(answer, found.end, words).value();
        passages.push_back({with_its_blanks(answer, found), board});
    }
    return passages;
}

}  // namespace grader
