// Finds the first word in which an answer differs from a right one. As for the judge, it does not
// matter what parts the words, or where the lines break.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/cases/passages.hpp"

namespace grader {

// The lines of two answers, or of the start of each.
struct Answers {
    Words given;
    Words right;
};

// Both count from 0.
struct Spot {
    std::size_t line = 0;
    std::size_t column = 0;
};

struct SpottedWord {
    std::string text;
    Spot spot;
};

using SpottedWords = std::vector<SpottedWord>;

inline Place end_of_word(const std::string& line, Place place) {
    while (place < line.size() && blank_size(&line[place]) == 0) ++place;
    return place;
}

inline SpottedWords spotted_words(const Words& lines) {
    SpottedWords words;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& line = lines[index];
        Place begin = after_blanks(line, 0);
        while (begin < line.size()) {
            const Place end = end_of_word(line, begin);
            words.push_back({line.substr(begin, end - begin), {index, begin}});
            begin = after_blanks(line, end);
        }
    }
    return words;
}

// Where one more word is due, if it stands at that spot in the other answer.
inline Spot spot_after(const SpottedWords& words, Spot in_other) {
    if (words.empty()) return {};
    const SpottedWord& last = words.back();
    if (in_other.column == 0) return {last.spot.line + 1, 0};
    return {last.spot.line, last.spot.column + last.text.size()};
}

struct OtherWord {
    Spot given;
    Spot right;
};

// None if they have the same words. Those before a line of the right answer may differ freely.
inline std::optional<OtherWord> first_other_word(const Answers& answers, std::size_t from_line) {
    const SpottedWords given = spotted_words(answers.given);
    const SpottedWords right = spotted_words(answers.right);
    std::size_t next = 0;
    for (; next < given.size() && next < right.size(); ++next) {
        if (right[next].spot.line < from_line) continue;
        if (given[next].text != right[next].text) return {{given[next].spot, right[next].spot}};
    }
    if (next < given.size()) return {{given[next].spot, spot_after(right, given[next].spot)}};
    if (next < right.size()) return {{spot_after(given, right[next].spot), right[next].spot}};
    return std::nullopt;
}

}  // namespace grader
