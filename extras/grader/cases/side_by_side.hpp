// A run of an answer's own lines, beside the right ones for the board at fault. That board is found
// by counting words, since its heading may be the very fault. A route counts as one board.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "common.hpp"
#include "grader/cases/other_word.hpp"
#include "grader/cases/passages.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/text.hpp"
#include "lib/base/utf8.hpp"

namespace grader {

// A line is shown only up to a length, so its start is left out if the column that matters lies far
// along it.
inline std::size_t first_shown(std::size_t column) {
    constexpr std::size_t most_before = shown_width * 2 / 3;
    return column > most_before ? column - most_before : 0;
}

inline std::string from_column(const std::string& line, std::size_t column) {
    return column == 0 ? line : "..." + line.substr(column);
}

// To the judge, a byte order mark at the start is no word.
inline Words judged_lines(std::string answer) {
    if (starts_with(answer, utf8_mark)) answer.erase(0, utf8_mark.size());
    return lines_of(without_returns(answer));
}

// From `begin` up to `end`, or as far as there are any.
inline Words lines_between(const Words& lines, std::size_t begin, std::size_t end) {
    Words part;
    for (std::size_t index = begin; index < end && index < lines.size(); ++index) {
        part.push_back(lines[index]);
    }
    return part;
}

// Some lines of one answer. Its spots count from the top of that answer.
struct Quote {
    Spot start;
    std::optional<Spot> other_word{};  // The first that differs.
    Words lines{};
};

// A line is shown around the word that differs. One that lacks that word is shown around its first
// difference from its fellow, but never before the quote's start.
inline std::size_t column_to_show(const Quote& quote, const Words& fellows, std::size_t index) {
    const std::optional<Spot>& word = quote.other_word;
    if (word && word->line == quote.start.line + index) return word->column;
    const std::size_t start = index == 0 ? quote.start.column : 0;
    if (index >= fellows.size() || quote.lines[index] == fellows[index]) return start;
    return std::max(start, first_difference(quote.lines[index], fellows[index]));
}

inline Words shown_beside(const Quote& quote, const Quote& fellow) {
    Words shown;
    for (std::size_t index = 0; index < quote.lines.size(); ++index) {
        const std::size_t column = column_to_show(quote, fellow.lines, index);
        shown.push_back(from_column(quote.lines[index], first_shown(column)));
    }
    return shown;
}

// It counts from 0. A board too many goes with the last board, and no fault with the first.
inline std::size_t board_to_quote(const Verdict& verdict, const Words& right) {
    if (verdict.is_right()) return 0;
    const std::size_t last = (right.size() - 1) / lines_per_board;
    return std::min(verdict.parts_before_fault(), last);
}

// Where a line of the right answer starts in the given one. The boards before the fault have as
// many words as the right ones, even with another tie-break.
inline Spot start_in_given(const Answers& answers, std::size_t right_line) {
    const Words lines_before = lines_between(answers.right, 0, right_line);
    const std::size_t words_before = spotted_words(lines_before).size();
    const SpottedWords given = spotted_words(answers.given);
    return words_before < given.size() ? given[words_before].spot : spot_after(given, {});
}

// Cuts both answers off before the next board's heading. The line on which the given board starts
// always stays, though it may have that heading by mistake.
inline Answers without_later_boards(Answers answers, Spot given_start, Spot right_start) {
    const std::size_t next_board = right_start.line + lines_per_board;
    if (next_board >= answers.right.size()) return answers;
    const std::string heading = answers.right[next_board];
    answers.right.resize(next_board);
    for (std::size_t line = given_start.line + 1; line < answers.given.size(); ++line) {
        if (!starts_with(answers.given[line], heading)) continue;
        answers.given.resize(line);
        break;
    }
    return answers;
}

// None in a right answer, though its route may be another than the grader's.
inline std::optional<OtherWord> word_at_fault(const Verdict& verdict, const Answers& answers) {
    if (verdict.is_right()) return std::nullopt;
    const std::size_t lines_before = lines_per_board * verdict.parts_before_fault();
    return first_other_word(answers, lines_before);
}

struct Titles {
    std::string given;
    std::string right;
};

// It shows at most so many lines of the answer.
inline Words beside_a_right_one(const Titles& titles, const Verdict& verdict,
                                const std::string& answer, const std::string& right_answer,
                                std::size_t most) {
    Answers answers{judged_lines(answer), lines_of(right_answer)};
    const std::size_t board = board_to_quote(verdict, answers.right);
    Quote right{{lines_per_board * board, 0}};
    Quote given{start_in_given(answers, right.start.line)};
    answers = without_later_boards(std::move(answers), given.start, right.start);

    const std::optional<OtherWord> other = word_at_fault(verdict, answers);
    if (other) {
        given.other_word = other->given;
        right.other_word = other->right;
        const bool lies_beyond = other->given.line >= given.start.line + most;
        if (lies_beyond) given.start = {other->given.line - 1, 0};
    }
    const std::size_t one_too_many = given.start.line + most + 1;  // It becomes "...".
    given.lines = lines_between(answers.given, given.start.line, one_too_many);
    right.lines = lines_between(answers.right, right.start.line, answers.right.size());

    const std::string title = format("{} from line {}:", titles.given, given.start.line + 1);
    Words lines = titled(title, shown_beside(given, right), most);
    append(lines, titled(titles.right + ":", shown_beside(right, given), lines_per_board));
    return lines;
}

inline Words side_by_side(const std::string& whose, const Verdict& verdict,
                          const std::string& answer, const std::string& right_answer) {
    constexpr std::size_t most = 6;
    return beside_a_right_one({whose, "A right one"}, verdict, answer, right_answer, most);
}

}  // namespace grader
