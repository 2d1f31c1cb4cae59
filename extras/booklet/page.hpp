// One page of a booklet: a title, and in the middle of the paper a picture with any text under it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "common.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"

namespace booklet {

using Millimetres = double;

struct Paper {
    Millimetres width;
    Millimetres height;
};
constexpr Paper a4{210, 297};
constexpr Paper letter{215.9, 279.4};

// In lines that fit either paper.
inline Words wrapped(const std::string& text) {
    constexpr std::size_t width = 72;
    Words lines;
    for (const std::string& word : words_of(text)) {
        if (lines.empty() || lines.back().size() + 1 + word.size() > width) {
            lines.push_back(word);
        } else {
            lines.back() += " " + word;
        }
    }
    return lines;
}

// A picture's height for each unit of its width.
inline double tallness_of(const std::string& picture) {
    const Words box = search(picture, "viewBox='0 0 ([0-9]+) ([0-9]+)'").value().groups;
    return std::stod(box[1]) / std::stod(box[0]);
}

// The picture keeps its viewBox, and so its shape, but takes its size from the page.
inline std::string page_of(const Paper& paper, const std::string& title, const std::string& picture,
                           const Words& lines) {
    constexpr Millimetres side_margin = 15;
    constexpr Millimetres end_margin = 30;  // The upper one holds the title.
    constexpr Millimetres line_height = 6;
    constexpr const char* page =
        R"(<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'
 width='{}mm' height='{}mm' viewBox='0 0 {} {}'>
<text x='{}' y='25' font-family='sans-serif' font-size='9' font-weight='bold'
 text-anchor='middle'>{}</text>
<svg x='{}' y='{}' width='{}' height='{}' {}{}</svg>
)";
    constexpr const char* text_line =
        "<text x='{}' y='{}' font-family='monospace' font-size='4' "
        "text-anchor='middle'>{}</text>\n";
    const Millimetres width = paper.width - 2 * side_margin;
    const Millimetres room =
        paper.height - 2 * end_margin - line_height * static_cast<double>(lines.size());
    const Millimetres height = std::min(room, width * tallness_of(picture));
    const Millimetres top = end_margin + (room - height) / 2;
    std::string text;
    Millimetres baseline = top + height;
    for (const std::string& line : lines) {
        baseline += line_height;
        text += format(text_line, paper.width / 2, baseline, line);
    }
    const std::string from_view_box = picture.substr(picture.find("viewBox="));
    return format(page, paper.width, paper.height, paper.width, paper.height, paper.width / 2,
                  title, side_margin, top, width, height, from_view_box, text);
}

}  // namespace booklet
