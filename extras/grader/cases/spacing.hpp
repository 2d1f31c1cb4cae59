// How the layout of an answer that is wholly right differs from the handout's. The judge looks only
// at the words, so this compares the answer with the exact text for those words.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/model/cases.hpp"
#include "grader/model/cause.hpp"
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

// Boards have one right answer, but a maze's route is the solver's own.
inline std::string exact_text(Puzzle puzzle, const Case& task, const std::string& answer) {
    return puzzle == Puzzle::snl ? task.right_answer : tidied(answer, ' ');
}

// In an answer without newlines, carriage returns end the lines.
inline std::string without_returns(const std::string& answer) {
    const char* const stand_in = contains(answer, "\n") ? "" : "\n";
    return replaced(answer, "\r", stand_in);
}

// Less a byte order mark, carriage returns, blanks at the end of a line, and line ends after the
// last word. A maze's handout does not say how many spaces part the moves, so spare ones go too.
inline std::string without_what_is_free(Puzzle puzzle, const std::string& answer) {
    const std::string unmarked = replaced(answer, utf8_mark, "");
    std::string kept;
    for (const char letter : without_returns(unmarked)) {
        const bool is_spare = letter == ' ' && (kept.empty() || is_blank(kept.back()));
        if (is_spare && puzzle == Puzzle::maze) continue;
        if (letter == '\n') kept.erase(kept.find_last_not_of(" \t") + 1);
        kept += letter;
    }
    kept.erase(kept.find_last_not_of(" \t\n") + 1);
    return kept + "\n";
}

// Its words are fixed, so they give nothing of a hidden case away.
inline std::string differences_from(const std::string& exact, const std::string& answer) {
    const std::string text = without_returns(answer);
    const std::size_t end = text.find_last_not_of(" \t\n") + 1;
    const std::string body = "\n" + text.substr(0, end);
    const std::string ending = text.substr(end);
    Words found;
    if (contains(answer, "\r")) found.emplace_back("its line ends have a carriage return");
    if (contains(text + "\n", " \n")) found.emplace_back("a line ends in a space");
    if (contains(body, "\n ")) found.emplace_back("a line starts with a space");
    if (contains(text, "  ")) found.emplace_back("it has two spaces in a row");
    if (contains(text, "\t")) found.emplace_back("it has a tab");
    if (contains(body, "\n\n")) found.emplace_back("it has an empty line");
    if (tidied(text, '\n') != exact) found.emplace_back("its lines break in other places");
    if (words_of(text) != words_of(exact)) {
        found.emplace_back("it has other signs than single spaces between its words");
    }
    if (lines_of(ending).size() > 1) found.emplace_back("it ends with a newline too many");
    if (!ends_with(text, "\n")) found.emplace_back("its last line has no newline");
    return joined(found, ", and ");
}

// None past the end. Quotes and escapes let its blanks be seen.
inline Words shown_line(const std::string& text, std::size_t index) {
    const Words lines = lines_of(text);
    if (index >= lines.size()) return {};
    return {format("'{}'", escape(lines[index], '~'))};
}

inline Words first_other_line(const std::string& exact, const std::string& answer) {
    const auto other = std::mismatch(exact.begin(), exact.end(), answer.begin(), answer.end());
    const std::size_t index = std::count(exact.begin(), other.first, '\n');
    const Words given = shown_line(answer, index);
    const Words due = shown_line(exact, index);
    Words lines = titled(format("Line {} of the answer:", index + 1), given, 1);
    append(lines, titled("In the handout's layout:", due, 1));
    return lines;
}

// Empty if the answer is byte for byte.
inline std::string remark_on(const std::string& exact, const std::string& answer) {
    if (answer == exact) return "";
    return "remark: right, but not byte for byte: " + differences_from(exact, answer);
}

// None if all its differences are free.
inline std::optional<Reason> layout_fault(Puzzle puzzle, const std::string& exact,
                                          const std::string& answer) {
    const std::string kept = without_what_is_free(puzzle, answer);
    if (kept == exact) return std::nullopt;
    return Reason{Cause::layout, differences_from(exact, kept), first_other_line(exact, kept)};
}

inline const char* due_layout(Puzzle puzzle) {
    if (puzzle == Puzzle::maze) return "The route should be one line of moves, parted by spaces.";
    return "Each board should get three lines, with single spaces and no empty line.";
}

}  // namespace grader
