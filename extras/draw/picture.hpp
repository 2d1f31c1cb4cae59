// An SVG page of grids and moves. It knows neither puzzle.
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "../../common.hpp"

struct Point {
    Number x;
    Number y;
};

// The way between two points.
struct Span {
    Point from;
    Point to;

    double length() const { return std::hypot(to.x - from.x, to.y - from.y); }
    double degrees() const {
        const double pi = std::acos(-1.0);
        return std::atan2(to.y - from.y, to.x - from.x) * 180 / pi;
    }
    // The transform that lays a shape, drawn along the x axis, onto this span.
    std::string frame() const {
        return format("translate({} {})rotate({})", from.x, from.y, degrees());
    }
};

constexpr const char* svg_page =
    R"(<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'
 width='{}' height='{}' viewBox='0 0 {} {}'
 font-family='sans-serif' font-size='13' text-anchor='middle'>
<title>{}</title>
<defs>
<marker id='tip' refX='4' refY='2' markerWidth='5' markerHeight='4' orient='auto'>
<path d='M0 0L5 2L0 4Z'/></marker>{}
</defs>
<rect width='100%' height='100%' fill='#fff'/>
{}{}<g stroke='#000' stroke-width='2' marker-end='url(#tip)'>
{}</g>
{}</svg>
)";

// A solid line has a white number on black, and a dashed one a black number on white.
enum class Stroke { solid, dashed };

// What stands above a grid.
struct Heading {
    std::string caption;
    std::vector<std::string> rules;  // In lines of at most Picture::rule_length letters.
};

// The file that --svg or --sheet asks for: an SVG 1.1 image that grows downwards, a grid at a time.
class Picture {
  public:
    static constexpr Number cell_size = 64;
    static constexpr Number max_cells = 250'000;
    static constexpr Number rule_length = 68;

    Picture(std::string option, std::string path)
        : option_(std::move(option)), path_(std::move(path)) {}

    const std::string& option() const { return option_; }
    const std::string& path() const { return path_; }
    bool is_sheet() const { return option_ == "--sheet"; }

    // Returns the centre of the grid's top left cell. The grid and its heading share a middle.
    Point add_grid(Number rows, Number columns, const Heading& heading) {
        cells_ += std::int64_t{rows} * columns;
        if (cells_ > max_cells) {
            constexpr const char* too_many = "{} draws at most {} cells in all, found {}";
            throw Failure(format(too_many, option_, max_cells, cells_));
        }
        const Point grid{columns * cell_size, rows * cell_size};
        const Number font = std::max(12, std::min(grid.x, grid.y) / 50);
        const Number text_width = rule_length * font * 3 / 5;  // No usual font is wider.
        const Number width = std::max(grid.x, text_width) + 2 * font;
        add_heading(heading, width / 2, font);
        const Point corner{(width - grid.x) / 2, size_.y + font};
        add_lines(corner, grid);
        size_.x = std::max(size_.x, width);
        size_.y = corner.y + grid.y + font;
        return {corner.x + cell_size / 2, corner.y + cell_size / 2};
    }

    static Point centre_of(Point top_left, Number row, Number column) {
        return {top_left.x + column * cell_size, top_left.y + row * cell_size};
    }

    // Shapes that lie under the moves, and shapes that lie over them.
    void add_art(const std::string& shape) { art_ += shape; }
    void add_symbol(const std::string& shape) { labels_ += shape; }

    void light(Point cell) {
        ground_ += format("<path d='M{} {}m-32-32h64v64h-64Z' fill='#fd8'/>\n", cell.x, cell.y);
    }
    void label_corner(Point cell, const std::string& text) {
        add_label({cell.x - 29, cell.y - 18}, "text-anchor='start'", text);
    }
    void label_foot(Point cell, const std::string& text) {
        add_label({cell.x, cell.y + 29}, "font-size='11' font-weight='bold'", text);
    }

    // A line beside a span. It starts at its number, which is at `badge` in the span's frame.
    void add_move(Span span, std::size_t number, Stroke stroke, Point badge) {
        constexpr const char* line = "<path transform='{}' d='M0 0H{}'{}/>\n";
        constexpr const char* disc =
            "<g transform='{}rotate({})'><circle r='9' fill='{}' stroke='#000'/>"
            "<text y='.36em' fill='{}' font-size='{}' font-weight='bold'>{}</text></g>\n";
        const bool solid = stroke == Stroke::solid;
        const std::string origin = format("{}translate({} {})", span.frame(), badge.x, badge.y);
        const double length = span.length() - badge.x - 14;  // It stops short of the cell's centre.
        const char* const dashes = solid ? "" : " stroke-dasharray='5 3'";
        if (length > 0) moves_ += format(line, origin, length, dashes);
        const char* const paper = solid ? "#000" : "#fff";
        const char* const ink = solid ? "#fff" : "#000";
        const Number font = number < 100 ? 11 : 8;
        labels_ += format(disc, origin, -span.degrees(), paper, ink, font, number);
    }

    // A picture too large for librsvg is shown at a smaller scale.
    void save(const char* title, const char* shapes) const {
        constexpr Number max_pixels = 32'767;
        const Number shrink = std::max(size_.x, size_.y) / max_pixels + 1;
        const Number width = std::max(1, size_.x / shrink);
        const Number height = std::max(1, size_.y / shrink);
        const std::string page = format(svg_page, width, height, size_.x, size_.y, title, shapes,
                                        ground_, art_, moves_, labels_);
        write_file(path_, page);
    }

  private:
    void add_heading(const Heading& heading, Number middle, Number font) {
        constexpr const char* line = "<text x='{}' y='{}' font-size='{}'>{}</text>\n";
        size_.y += 5 * font / 2;
        labels_ += format(line, middle, size_.y, 3 * font / 2, heading.caption);
        size_.y += font / 2;
        for (const std::string& rule : heading.rules) {
            assert(rule.size() <= rule_length);
            size_.y += 4 * font / 3;
            labels_ += format(line, middle, size_.y, font, rule);
        }
    }

    void add_lines(Point corner, Point grid) {
        constexpr const char* opening = "<path transform='translate({} {})' stroke='#9aa3ad' d='";
        art_ += format(opening, corner.x, corner.y);
        for (Number y = 0; y <= grid.y; y += cell_size) art_ += format("M0 {}h{}", y, grid.x);
        for (Number x = 0; x <= grid.x; x += cell_size) art_ += format("M{} 0v{}", x, grid.y);
        art_ += "'/>\n";
    }

    // The text goes down twice: first fat and white, which clears a space in the art below it.
    void add_label(Point at, const char* style, const std::string& text) {
        constexpr const char* label = "<text x='{}' y='{}' {}{}>{}</text>";
        constexpr const char* halo = " stroke='#fff' stroke-width='5' stroke-linejoin='round'";
        labels_ += format(label, at.x, at.y, style, halo, text);
        labels_ += format(label, at.x, at.y, style, "", text);
        labels_ += '\n';
    }

    std::string option_;
    std::string path_;
    Point size_{1, 1};
    std::int64_t cells_ = 0;
    // The layers, from the bottom up.
    std::string ground_;
    std::string art_;
    std::string moves_;
    std::string labels_;
};
