// One page of a booklet: a title, and a picture in the middle of the paper.
#pragma once

#include <string>

#include "common.hpp"

namespace booklet {

using Millimetres = double;

struct Paper {
    Millimetres width;
    Millimetres height;
};
constexpr Paper a4{210, 297};
constexpr Paper letter{215.9, 279.4};

// The picture keeps its viewBox, and so its shape, but takes its size from the page.
inline std::string page_of(const Paper& paper, const std::string& title,
                           const std::string& picture) {
    constexpr Millimetres side_margin = 15;
    constexpr Millimetres end_margin = 30;  // The upper one holds the title.
    constexpr const char* page =
        R"(<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'
 width='{}mm' height='{}mm' viewBox='0 0 {} {}'>
<text x='{}' y='25' font-family='sans-serif' font-size='9' font-weight='bold'
 text-anchor='middle'>{}</text>
<svg x='{}' y='{}' width='{}' height='{}' {}</svg>
)";
    const Millimetres width = paper.width - 2 * side_margin;
    const Millimetres height = paper.height - 2 * end_margin;
    const std::string from_view_box = picture.substr(picture.find("viewBox="));
    return format(page, paper.width, paper.height, paper.width, paper.height, paper.width / 2,
                  title, side_margin, end_margin, width, height, from_view_box);
}

}  // namespace booklet
