// make booklet: writes booklet.pdf, with numbered puzzles and then their keys.
//
// The generator makes each puzzle, the product draws it, and rsvg-convert binds the pages. The
// settings come from the environment, and docs/pictures.md describes them.
#include <optional>
#include <sstream>
#include <string>

#include "booklet/page.hpp"
#include "common.hpp"
#include "generate/request.hpp"
#include "lib/base/environment.hpp"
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

struct Order {
    Puzzle puzzle = Puzzle::maze;
    Number count = 0;
    Number side = 0;
    Number seed = 0;
    Paper paper = a4;
};

std::string choice_setting(const char* name, const std::string& usual, const std::string& other) {
    std::string value = setting(name, usual);
    if (value == usual || value == other) return value;
    throw Failure(format("{} is {} or {}, found {}", name, usual, other, quote(value)));
}

Number number_setting(const char* name, Number usual, Number least, Number most) {
    const std::string value = setting(name, std::to_string(usual));
    const std::optional<Number> number = to_number(value);
    if (number && *number >= least && *number <= most) return *number;
    throw Failure(
        format("{} is a number from {} to {}, found {}", name, least, most, quote(value)));
}

Order read_order() {
    Order order;
    const bool maze = choice_setting("PUZZLE", "maze", "snl") == "maze";
    order.puzzle = maze ? Puzzle::maze : Puzzle::snl;
    order.count = number_setting("COUNT", 10, 1, 999);
    order.side = maze ? number_setting("SIDE", 8, 5, 20) : number_setting("SIDE", 10, 8, 20);
    order.seed = number_setting("SEED", 1, 0, 999'999);
    order.paper = choice_setting("PAPER", "a4", "letter") == "a4" ? a4 : letter;
    return order;
}

// Each SEED has a thousand of the generator's seeds to itself.
std::string puzzle_text(const Order& order, Number number) {
    Words request{word_for(order.puzzle), "puzzle", std::to_string(order.side)};
    if (order.puzzle == Puzzle::maze) request.push_back(std::to_string(order.side));
    request.push_back(format("seed={}", 1000 * order.seed + number));
    std::ostringstream text;
    generator::generate(request, text);
    return text.str();
}

void run_in(const fs::path& folder, const Words& words) {
    const Outcome outcome = run_trusted({words, folder});
    if (outcome.succeeded()) return;
    const std::string errors = joined(lines_of(outcome.errors), " ");
    throw Failure(format("{} failed with status {}: {}", words[0], outcome.status, errors));
}

// Turns the picture in a file of the folder into a page, and returns the name of that page's file.
std::string add_page(const Order& order, const fs::path& folder, const char* picture,
                     const std::string& title) {
    std::string name = title + ".svg";
    const std::string drawing = read_file(folder / picture);
    write_file((folder / name).string(), page_of(order.paper, title, drawing));
    return name;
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
        run_in(folder, draw);
        puzzles.push_back(add_page(order, folder, "sheet.svg", format("Puzzle {}", number)));
        keys.push_back(add_page(order, folder, "key.svg", format("Key {}", number)));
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
    Words bind{converter->string(), "-f", "pdf", "-o", "bound.pdf"};
    append(bind, pages);
    run_in(scratch.path(), bind);
    replace_file("booklet.pdf", read_file(scratch.path() / "bound.pdf"));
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
