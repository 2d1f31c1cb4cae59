// How the layout of what is right in an answer differs from the handout's. The judge looks only at
// the words, so this compares the answer with the exact text for those words.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/cases/passages.hpp"
#include "grader/cases/side_by_side.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/utf8.hpp"

namespace grader {

// Its words, with a space between two of one line, and `line_end` between any other two.
inline std::string tidied(const std::string& text, char line_end) {
    Reader reader = Reader::of_text(text);
    std::string tidy;
    Line last = 0;
    while (reader.skip_blanks()) {
        const char gap = reader.line() == last ? ' ' : line_end;
        if (!tidy.empty()) tidy += gap;
        last = reader.line();
        tidy += reader.word();
    }
    return tidy + "\n";
}

// Boards have one right answer, but a maze's route is the solver's own if it is right.
inline std::string exact_text(Puzzle puzzle, const Case& task, const Verdict& verdict,
                              const std::string& answer) {
    const bool is_own_route = puzzle == Puzzle::maze && verdict.is_right();
    return is_own_route ? tidied(answer, ' ') : task.right_answer;
}

// Up to the last line that is not empty, which gets a newline.
inline std::string without_empty_end(const std::string& text) {
    const Place after_last_sign = text.find_last_not_of(" \t\n") + 1;
    const Place end = text.find('\n', after_last_sign);
    return text.substr(0, end) + "\n";
}

// The first half of what is free: a byte order mark, carriage returns, and line ends after the last
// word. Each line is left as it was written.
inline std::string written_lines(const std::string& answer) {
    const std::string unmarked = replaced(answer, utf8_mark, "");
    return without_empty_end(without_returns(unmarked));
}

// The second half: blanks at the end of a line. A maze's handout does not say how many spaces part
// the moves, so spare ones go too.
inline std::string without_free_blanks(Puzzle puzzle, const std::string& lines) {
    std::string kept;
    for (const char letter : lines) {
        const bool needs_no_space = kept.empty() || kept.back() == ' ' || kept.back() == '\n';
        if (letter == ' ' && needs_no_space && puzzle == Puzzle::maze) continue;
        if (letter == '\n') kept.erase(kept.find_last_not_of(" \t") + 1);
        kept += letter;
    }
    return kept;
}

// Where the last letter of `kept` stands in the text that it was kept from.
inline Place place_of_last(const std::string& kept, const std::string& text) {
    Place next = 0;
    for (const char letter : kept) next = text.find(letter, next) + 1;
    return next - 1;
}

// These words are fixed, so they quote nothing of a hidden case.
inline Words differences_from(const std::string& exact, const std::string& text) {
    if (text == exact) return {};
    const std::string lines = "\n" + text;
    Words found;
    if (contains(lines, " \n")) found.emplace_back("a line ends in a space");
    if (contains(lines, "\n ")) found.emplace_back("a line starts with a space");
    if (contains(lines, "  ")) found.emplace_back("it has two spaces in a row");
    if (contains(lines, "\t")) found.emplace_back("it has a tab");
    if (contains(lines, "\n\n")) found.emplace_back("it has an empty line");
    if (tidied(text, '\n') != exact || !ends_with(text, "\n")) {
        found.emplace_back("its lines break in other places");
    }
    if (text.find_first_not_of(" \t\n" + exact) != std::string::npos) {
        found.emplace_back("it has other signs than single spaces between its words");
    }
    return found;
}

// For an answer that is wholly right. Empty if it is byte for byte.
inline std::string remark_on(const std::string& exact, const std::string& answer) {
    if (answer == exact) return "";
    const std::string text = without_returns(answer);
    const std::string body = without_empty_end(text);
    Words found;
    if (contains(answer, "\r")) found.emplace_back("its line ends have a carriage return");
    append(found, differences_from(exact, body));
    if (text.size() > body.size()) found.emplace_back("it ends with a newline too many");
    if (!ends_with(text, "\n")) found.emplace_back("its last line has no newline");
    return "remark: right, but not byte for byte: " + joined(found, ", and ");
}

// The line on which that place lies, but nothing of it before `begin`. None past the end. Quotes
// and escapes let its blanks be seen.
inline Words quoted_line(const std::string& text, Place begin, Place place) {
    if (place >= text.size()) return {};
    const Place start = start_of_line(text, place);
    const Span line{start, text.find('\n', place)};
    const Place near_place = start + first_shown(place - start);
    const Place first = std::max(begin, near_place);
    const std::string shown = from_column(line.of(text), first - start);
    return {format("'{}'", escape(shown, '~'))};
}

inline Line line_at(const std::string& text, Place place) {
    const std::string before = text.substr(0, place);
    return 1 + std::count(before.begin(), before.end(), '\n');
}

// None if all its differences are free.
inline std::optional<Reason> fault_in(Puzzle puzzle, Passage passage, const std::string& exact,
                                      const std::string& answer) {
    const std::string written = passage.written.of(answer);
    const std::string kept = without_free_blanks(puzzle, written);
    const std::string due = passage.exact.of(exact);
    if (kept == due) return std::nullopt;

    const Place other = first_difference(kept, due);
    const std::string up_to_other = kept.substr(0, other + 1);
    const Place in_answer = passage.written.begin + place_of_last(up_to_other, written);
    const Place in_exact = passage.exact.begin + other;

    const std::string title = format("Line {} of the answer:", line_at(answer, in_answer));
    const Words given = quoted_line(answer, passage.written.begin, in_answer);
    const Words wanted = quoted_line(exact, passage.exact.begin, in_exact);
    Words details = titled(title, given, 1);
    append(details, titled("In the handout's layout:", wanted, 1));
    const Words differences = differences_from(due, kept);
    return Reason{Cause::layout, joined(differences, ", and "), details};
}

// The first in a board or a route that is right. The form of a wrong one costs nothing more.
inline std::optional<Reason> layout_fault(Puzzle puzzle, const Verdict& verdict,
                                          const std::string& exact, const std::string& answer) {
    if (!verdict.has(Ruling::right)) return std::nullopt;
    const std::string lines = written_lines(answer);
    for (const Passage passage : right_passages(verdict, exact, lines)) {
        std::optional<Reason> fault = fault_in(puzzle, passage, exact, lines);
        if (fault) return fault;
    }
    return std::nullopt;
}

inline const char* due_layout(Puzzle puzzle) {
    if (puzzle == Puzzle::maze) return "The route should be one line of moves, parted by spaces.";
    return "Each board should get three lines, with single spaces and no empty line.";
}

}  // namespace grader
