// Cuts an answer of snl into *sections*, each of which runs from one heading to the next. Most of
// this is there so that a fault costs only its own board.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "../../common.hpp"
#include "fault.hpp"

namespace {

struct Word {
    std::string text;  // Empty at the end of the answer.
    Line line = 0;
    bool starts_line = false;
    bool runs_into_heading = false;   // As in "100Board Game #2:".
    std::optional<Number> heading{};  // The i of a whole "Board Game #i:" that starts here.

    bool is_count() const { return text == "-1" || to_number(text); }
    bool is_label() const { return text[0] == '#' && text.back() == ':'; }
    bool ends_in_board() const {
        const std::string end = "Board";
        return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
    }
};

// The words of an answer that are still to be judged. Each is read once and dropped once, so time
// is linear, and only max_ahead of them wait, so memory is bounded.
class WordQueue {
  public:
    // A free chain of jumps is one word of any length. Any other that the limit cuts is wrong.
    WordQueue(const std::string& path, Chains chains)
        : reader_(Reader::of_path(path)),
          word_limit_(chains == Chains::free ? as_size(max_number) : Reader::max_word) {}

    const Reader& reader() const { return reader_; }

    // It takes two more words to tell whether one starts a heading.
    const Word& at(std::size_t ahead) {
        while (words_.size() <= ahead + 2) read_word();
        return words_[ahead];
    }

    void drop_first() {
        if (at(0).heading) headings_.pop_front();
        words_.pop_front();
    }

    // The number in the first whole heading after the first word.
    std::optional<Number> next_heading() {
        const std::size_t own = at(0).heading ? 1 : 0;
        while (headings_.size() <= own) {
            if (words_.size() >= max_ahead || words_.back().text.empty()) return std::nullopt;
            read_word();
        }
        return headings_[own];
    }

  private:
    static constexpr std::size_t max_ahead = 100'000;  // Ten times any path for a side of 100.

    void read_word() {
        Word word{std::string(reader_.word(word_limit_)), reader_.line()};
        word.starts_line = words_.empty() || words_.back().line != word.line;
        if (word.is_label() && word.text[1] != '0') {
            const std::optional<Number> number =
                to_number(word.text.substr(1, word.text.size() - 2));
            if (number) note_heading(*number);
        }
        words_.push_back(std::move(word));
    }

    // If the last two words are "Board Game". A word that runs into them stays, to spoil its own
    // section, and a "Board" is added for the heading.
    void note_heading(Number number) {
        if (words_.size() < 2 || words_.back().text != "Game") return;
        Word& board = words_[words_.size() - 2];
        if (!board.ends_in_board()) return;
        headings_.push_back(number);
        if (board.text == "Board") {
            board.heading = number;
            return;
        }
        board.runs_into_heading = true;
        const Word game = words_.back();
        words_.back() = {"Board", board.line, false, false, number};
        words_.push_back(game);
    }

    Reader reader_;
    std::size_t word_limit_;
    std::deque<Word> words_;
    std::deque<Number> headings_;  // Those among the words.
};

// A count, and the first word of a path or of "No path".
inline bool starts_solution(WordQueue& words, std::size_t ahead) {
    const std::string& next = words.at(ahead + 1).text;
    return words.at(ahead).is_count() && (next == "1" || next == "No");
}

// How many words the heading has that comes next, with its count, or 0 if none comes next.
//
// Text is taken for a damaged heading if it is "Board", or soon leads up to a label such as "#2:"
// or to a solution. A count on a line of its own starts a board whose heading is left out.
inline std::size_t heading_length(WordQueue& words) {
    constexpr std::size_t longest = 6;
    const Word& first = words.at(0);
    if (is_digit(first.text[0]) || first.is_count()) {
        const bool alone = first.starts_line && words.at(1).starts_line;
        return alone && starts_solution(words, 0) ? 1 : 0;
    }
    if (first.text == "No" || first.text == "path") return 0;
    for (std::size_t ahead = 1; ahead <= longest; ++ahead) {
        if (words.at(ahead).is_label()) {
            const bool count_follows = words.at(ahead + 1).is_count();
            return count_follows ? ahead + 2 : ahead + 1;
        }
        if (starts_solution(words, ahead)) return ahead + 1;
        if (words.at(ahead).ends_in_board()) break;
    }
    return first.text == "Board" ? 1 : 0;
}

// An answer, a section at a time.
class Answer {
  public:
    Answer(const std::string& path, Chains chains) : words_(path, chains) { open_section(); }

    // At the end of the section, it is the word that comes after.
    const Word& word() { return words_.at(0); }
    bool at_end() { return word().text.empty(); }
    bool at_section_end() { return at_end() || (opening_ == 0 && heading_length(words_) > 0); }

    // At the start of a section: the number in its heading, if that is whole, and in the next one.
    std::optional<Number> number() { return word().heading; }
    std::optional<Number> next_number() { return words_.next_heading(); }

    // Moves past the word if it is this section's, and is the one wanted.
    bool accept(std::string_view wanted) {
        if (at_section_end() || word().text != wanted) return false;
        next_word();
        return true;
    }

    void next_word() {
        assert(!at_end());
        words_.drop_first();
        if (opening_ > 0) --opening_;
    }

    void next_section() {
        while (!at_section_end()) next_word();
        open_section();
    }

    Fault malformed(const std::string& expected) {
        const Word& found = word();
        std::string fault = words_.reader().mismatch(expected, found.text);
        if (found.runs_into_heading) {
            fault = "a line break is missing before the heading in " + quote(found.text);
        }
        return Fault(format("malformed: line {}: {}", found.line, fault));
    }

  private:
    // The first section may have no heading.
    void open_section() { opening_ = std::max<std::size_t>(heading_length(words_), 1); }

    WordQueue words_;
    std::size_t opening_ = 0;  // The words left of the section's own heading, which start no other.
};

}  // namespace
