// Small operations on text.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "common.hpp"

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline bool contains_any(std::string_view text, const Words& parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](const std::string& part) { return contains(text, part); });
}

inline bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

inline bool ends_with(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

inline std::string lower_case(std::string text) {
    for (char& letter : text) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return text;
}

inline std::string replaced(std::string_view text, std::string_view part,
                            std::string_view substitute) {
    std::string result;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result += text.substr(0, at);
        result += substitute;
        text.remove_prefix(at + part.size());
    }
    result += text;
    return result;
}

// The length of the start that they share.
inline std::size_t first_difference(std::string_view one, std::string_view other) {
    const auto ends = std::mismatch(one.begin(), one.end(), other.begin(), other.end());
    return static_cast<std::size_t>(ends.first - one.begin());
}

// Of the line on which that byte lies. A newline lies on the line that it ends.
inline std::size_t start_of_line(std::string_view text, std::size_t place) {
    return text.substr(0, place).rfind('\n') + 1;
}

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

inline void add_once(Words& words, const std::string& word) {
    if (!is_among(word, words)) words.push_back(word);
}

// Those that blanks keep apart.
inline Words words_of(const std::string& text) {
    std::istringstream stream(text);
    Words words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

// The runs of letters, digits and those signs. A byte outside ASCII counts as a letter.
inline Words words_of(std::string text, std::string_view signs) {
    for (char& letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 128 && std::isalnum(byte) == 0 && !contains(signs, {&letter, 1})) letter = ' ';
    }
    return words_of(text);
}

inline Words lines_of(const std::string& text) {
    std::istringstream stream(text);
    Words lines;
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

inline std::string joined(const Words& words, const std::string& separator) {
    std::string text;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index > 0) text += separator;
        text += words[index];
    }
    return text;
}

// Someone else's bytes as lines of printable ASCII.
inline std::string plain(const std::string& bytes) {
    std::string text = replaced(bytes, "\t", " ");
    for (const char* const curly_quote : {"\xE2\x80\x98", "\xE2\x80\x99"}) {
        text = replaced(text, curly_quote, "'");
    }
    for (char& letter : text) {
        const bool printable = letter >= ' ' && letter <= '~';
        if (!printable && letter != '\n') letter = '?';
    }
    return text;
}

constexpr std::size_t shown_width = 300;

// The first lines, each cut to a length that can be read.
inline Words excerpt(Words lines, std::size_t count) {
    if (lines.size() > count) lines.resize(count);
    for (std::string& line : lines) {
        if (line.size() > shown_width) line = line.substr(0, shown_width) + "...";
    }
    return lines;
}

// A title, and under it the first lines, set in.
inline Words titled(const std::string& title, const Words& all, std::size_t most) {
    Words lines{title};
    for (const std::string& line : excerpt(all, most)) lines.push_back("    " + line);
    if (all.size() > most) lines.emplace_back("    ...");
    if (all.empty()) lines.emplace_back("    (nothing)");
    return lines;
}

// The first few names, and how many more there are.
inline std::string listed(const Words& names) {
    const Words first = excerpt(names, 8);
    if (first.size() == names.size()) return joined(first, ", ");
    return format("{} and {} more", joined(first, ", "), names.size() - first.size());
}
