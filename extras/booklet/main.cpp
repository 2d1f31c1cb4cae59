// make booklet: writes booklet.pdf, with numbered puzzles and then their keys.
//
// The generator makes each puzzle, the product draws it, and rsvg-convert binds the pages. The
// settings come from the environment, and extras/docs/pictures.md describes them.
#include <optional>
#include <string>

#include "booklet/order.hpp"
#include "booklet/page.hpp"
#include "common.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/run_tool.hpp"
#include "lib/process/watch.hpp"

namespace booklet {
namespace {

// Returns what it printed.
std::string run_in(const fs::path& folder, const Words& words) {
    const Outcome outcome = run_trusted({words, folder});
    if (outcome.succeeded()) return outcome.output;
    const std::string errors = joined(lines_of(outcome.errors), " ");
    throw Failure(format("{} failed with status {}: {}", words[0], outcome.status, errors));
}

// Turns the picture in a file of the folder into a page, and returns the name of that page's file.
std::string add_page(const Order& order, const fs::path& folder, const char* picture,
                     const std::string& title, const Words& lines) {
    std::string name = title + ".svg";
    const std::string drawing = read_file(folder / picture);
    write_file((folder / name).string(), page_of(order.paper, title, drawing, lines));
    return name;
}

// The route is the last line of the product's answer. A maze of this shape has only one so short.
Words route_lines(Puzzle puzzle, const std::string& answer) {
    Words lines = wrapped(lines_of(answer).back());
    if (puzzle == Puzzle::snl) lines.emplace_back("Other routes may be as short.");
    return lines;
}

// Any route through a maze solves it. On a board, the reader has to know when they are done.
Words target_lines(Puzzle puzzle, const std::string& answer) {
    if (puzzle == Puzzle::maze) return {};
    return {format("Reach the goal in {} moves.", lines_of(answer).at(1))};
}

// Returns the names of their files, in order.
Words draw_pages(const Order& order, const fs::path& root, const fs::path& folder) {
    const fs::path program = root / program_for(order.puzzle);
    Words draw{program.string(), "--sheet", "sheet.svg", "--svg", "key.svg", "puzzle.txt"};
    if (order.puzzle == Puzzle::maze) draw.emplace_back("-");
    Words puzzles;
    Words keys;
    for (Number number = 1; number <= order.count; ++number) {
        write_file((folder / "puzzle.txt").string(), puzzle_text(order, number));
        const std::string answer = run_in(folder, draw);
        const Words target = target_lines(order.puzzle, answer);
        const Words route = route_lines(order.puzzle, answer);
        puzzles.push_back(
            add_page(order, folder, "sheet.svg", format("Puzzle {}", number), target));
        keys.push_back(add_page(order, folder, "key.svg", format("Key {}", number), route));
    }
    append(puzzles, keys);
    return puzzles;
}

// An earlier booklet stays as it was until the new one is whole.
void write_booklet(const std::string& own_name) {
    const Order order = read_order();
    const std::optional<fs::path> converter = find_program("rsvg-convert");
    if (!converter) {
        throw Failure(
            "it needs rsvg-convert: sudo apt install librsvg2-bin (on macOS: brew install "
            "librsvg)");
    }
    const Scratch scratch;
    const Words pages = draw_pages(order, project_folder(own_name), scratch.path());
    // Before version 2.52, librsvg takes a pixel for a point, and there are 72 of those to an inch.
    Words bind{converter->string(), "-d", "72", "-p", "72", "-f", "pdf", "-o", "bound.pdf"};
    append(bind, pages);
    run_in(scratch.path(), bind);
    write_file("booklet.pdf", read_file(scratch.path() / "bound.pdf"));
    write_file("-", format("Wrote booklet.pdf: {} pages\n", pages.size()));
}

}  // namespace
}  // namespace booklet

int main(int, char** argv) {
    return run_tool("booklet", [&] {
        booklet::write_booklet(argv[0]);
        return 0;
    });
}
