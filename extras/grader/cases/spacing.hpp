// How an answer's layout differs from the handout's. The judge looks only at the words, and this
// only at the gaps between them. Its words are fixed, so they give nothing of a hidden case away.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "common.hpp"
#include "grader/model/verdict.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/utf8.hpp"

namespace grader {

struct Spacing {
    Words differences;  // From an answer that is byte for byte.
    Words departures;   // Those of them that can be seen.
};

// Takes an answer apart as the judge does. A NUL follows its text.
class Pieces {
  public:
    explicit Pieces(const std::string& answer)
        : rest_(answer), line_end_(contains(answer, "\n") ? "\r" : "\r\n") {}

    bool at_end() const { return rest_.empty(); }

    // In an answer without newlines, carriage returns end the lines.
    std::string take_gap() {
        std::size_t size = starts_with(rest_, utf8_mark) ? utf8_mark.size() : 0;
        while (blank_size(rest_.data() + size) != 0) size += blank_size(rest_.data() + size);
        const std::string_view gap = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return replaced(gap, "\r", line_end_);
    }

    std::string_view next_word() const {
        std::size_t size = 0;
        while (size < rest_.size() && blank_size(rest_.data() + size) == 0) ++size;
        return rest_.substr(0, size);
    }

    void skip_word() { rest_.remove_prefix(next_word().size()); }

  private:
    std::string_view rest_;
    const char* line_end_;
};

// Less carriage returns, a byte order mark, and the blanks at the end of a line.
inline std::string visible_part(const std::string& gap) {
    std::string seen;
    for (const char letter : replaced(gap, utf8_mark, "")) {
        if (letter == '\n') seen.erase(seen.find_last_not_of(" \t") + 1);
        if (letter != '\r') seen += letter;
    }
    return seen;
}

// The handout has one space or one newline there.
inline Words differences_in(const std::string& gap, char due) {
    const std::string text = replaced(gap, "\r", "");
    Words found;
    if (contains(gap, "\r")) found.emplace_back("its line ends have a carriage return");
    if (contains(text, " \n")) found.emplace_back("a line ends in a space");
    if (contains(text, "\n ")) found.emplace_back("a line starts with a space");
    if (contains(text, "  ")) found.emplace_back("it has two spaces in a row");
    if (contains(text, "\t")) found.emplace_back("it has a tab");
    if (contains(text, "\n\n")) found.emplace_back("it has an empty line");
    if (contains(text, "\n") != (due == '\n'))
        found.emplace_back("its lines break in other places");
    if (text.find_first_not_of(" \t\n") != std::string::npos) {
        found.emplace_back("it has other signs than single spaces between its words");
    }
    return found;
}

class SpacingReader {
  public:
    explicit SpacingReader(const std::string& answer) : pieces_(answer) {}

    // All its words are moves.
    Spacing read_route() {
        const std::string first_gap = pieces_.take_gap();
        if (pieces_.at_end()) {
            note_last(first_gap);
        } else {
            note("\n" + first_gap, '\n');
        }
        while (!pieces_.at_end()) pass_word(' ');
        return spacing_;
    }

    // Only the boards that earn marks count, each with its indent and the gap after it. The others
    // have paid for their form already, and a cap may have cut them short.
    Spacing read_boards(const Verdict& verdict) {
        std::set<std::string> headings;
        for (std::size_t index = 0; index < verdict.parts.size(); ++index) {
            const bool earns = verdict.parts[index].ruling != Ruling::wrong;
            if (earns) headings.insert(format("Board Game #{}:", index + 1));
        }
        const std::string first_gap = pieces_.take_gap();
        std::string indent = "\n" + first_gap;
        while (!pieces_.at_end() && !headings.empty()) {
            const auto heading = headings.find(heading_ahead());
            if (heading != headings.end()) {
                headings.erase(heading);
                note(indent, '\n');
                pass_board();
                indent = "\n";
            } else {
                pieces_.skip_word();
                const std::string gap = pieces_.take_gap();
                indent = indent_in(gap);
            }
        }
        return spacing_;
    }

  private:
    static std::string indent_in(const std::string& gap) {
        const std::size_t line_end = gap.rfind('\n');
        return line_end == std::string::npos ? "\n" : gap.substr(line_end);
    }

    std::string heading_ahead() const {
        if (pieces_.next_word() != "Board") return "";
        Pieces ahead = pieces_;
        std::string heading = "Board";
        for (int more = 0; more < 2; ++more) {
            ahead.skip_word();
            ahead.take_gap();
            heading += format(" {}", ahead.next_word());
        }
        return heading;
    }

    // A path has a space for each move, and "No path" has one.
    void pass_board() {
        for (const char due : {' ', ' ', '\n'}) pass_word(due);
        const std::optional<Number> moves = to_number(pieces_.next_word());
        pass_word('\n');
        for (Number space = 0; space < moves.value_or(1); ++space) pass_word(' ');
        pass_word('\n');
    }

    void pass_word(char due) {
        pieces_.skip_word();
        const std::string gap = pieces_.take_gap();
        if (pieces_.at_end()) {
            note_last(gap);
        } else {
            note(gap, due);
        }
    }

    void note(const std::string& gap, char due) {
        add_new(spacing_.differences, differences_in(gap, due));
        add_new(spacing_.departures, differences_in(visible_part(gap), due));
    }

    // Line ends after the last word cannot be seen.
    void note_last(const std::string& gap) {
        const bool ends_line = ends_with(gap, "\n");
        const std::string whole = ends_line ? gap : gap + "\n";
        add_new(spacing_.differences, differences_in(whole, '\n'));
        if (!ends_line) add_once(spacing_.differences, "its last line has no newline");
        std::string seen = visible_part(whole);
        seen.erase(seen.find_last_not_of('\n') + 1);
        add_new(spacing_.departures, differences_in(seen + "\n", '\n'));
    }

    Pieces pieces_;
    Spacing spacing_;
};

// Of an answer that earns marks.
inline Spacing spacing_of(Puzzle puzzle, const std::string& answer, const Verdict& verdict) {
    SpacingReader reader(answer);
    return puzzle == Puzzle::snl ? reader.read_boards(verdict) : reader.read_route();
}

inline std::string in_one_sentence(const Words& differences) {
    return joined(differences, ", and ");
}

inline const char* due_layout(Puzzle puzzle) {
    if (puzzle == Puzzle::maze) return "The route should be one line, with single spaces.";
    return "Each board should get three lines, with single spaces and no empty line.";
}

}  // namespace grader
