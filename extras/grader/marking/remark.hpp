// Names the difference in an answer that is right, but not byte for byte. The words are fixed, so
// they give nothing of a hidden case away.
#pragma once

#include <cctype>
#include <string>

#include "common.hpp"
#include "grader/model/cases.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

// A right route as it would be byte for byte.
inline std::string tidy_route(const std::string& answer) {
    return joined(words_of(plain(answer), ""), " ") + "\n";
}

inline Words differences(const std::string& answer, const std::string& exact) {
    const std::string text = "\n" + replaced(answer, "\r", "");
    const bool blank_line = contains(text, "\n\n");
    Words found;
    if (contains(answer, "\r")) found.emplace_back("its line ends have a carriage return");
    if (contains(text + "\n", " \n")) found.emplace_back("a line ends in a space");
    if (contains(text, "\n ")) found.emplace_back("a line starts with a space");
    if (contains(text, "  ")) found.emplace_back("it has two spaces in a row");
    if (contains(text, "\t")) found.emplace_back("it has a tab");
    if (blank_line) found.emplace_back("it has an empty line");
    if (text.back() != '\n') found.emplace_back("its last line has no newline");
    if (!blank_line && lines_of(answer).size() != lines_of(exact).size()) {
        found.emplace_back("its lines break in other places");
    }
    if (found.empty()) {
        found.emplace_back("it has other signs than single spaces between its words");
    }
    return found;
}

// Empty if there is no difference.
inline std::string remark_on(Puzzle puzzle, const Case& task, const std::string& answer) {
    const std::string exact = puzzle == Puzzle::snl ? task.right_answer : tidy_route(answer);
    if (answer == exact) return "";
    return "remark: right, but not byte for byte: " + joined(differences(answer, exact), ", and ");
}

}  // namespace grader
