// GraphTraversal: a shortest route through a maze of red and blue arrows.
//
// Among shortest routes it gives the one with the nearest stop first. No stretch of a line is swept
// twice for one kind of arrow, so time and memory are O(rows × columns). docs/maze.md has the
// formats and the rules, and docs/report.md the argument.
#include "common.hpp"

namespace {

// ---- Model ----

constexpr Number max_side = 100'000;

struct Direction {
    std::string_view name;
    Number down;
    Number right;
};
// The first four run forward through the grid's rows; entry i + 4 is the opposite of entry i.
constexpr std::array<Direction, 8> directions{
    {{"E", 0, 1}, {"SE", 1, 1}, {"S", 1, 0}, {"SW", 1, -1}, {"W", 0, -1}, {"NW", -1, -1}, {"N", -1, 0}, {"NE", -1, 1}}};

struct Arrow {
    std::uint32_t code;  // Bits 0 to 2: an index into directions. Bit 3: blue.
    bool blue() const { return code >= 8; }
    bool forward() const { return code % 8 < 4; }
    bool diagonal() const { return code % 2 == 1; }
    std::size_t axis() const { return code % 4; }
    const Direction& direction() const { return directions[code % 8]; }
};
constexpr std::uint32_t arrow_kinds = 16;

struct Cell {
    Number row;
    Number column;
    Cell after(Number steps, const Direction& way) const {
        return {row + steps * way.down, column + steps * way.right};
    }
    bool operator==(Cell other) const { return row == other.row && column == other.column; }
};
constexpr Cell start{0, 0};
using CellIndex = Number;  // Cells counted row by row, from 0.

Number distance(Cell from, Cell to) { return std::max(std::abs(to.row - from.row), std::abs(to.column - from.column)); }

std::string name(Cell cell) { return format("row {}, column {}", cell.row + 1, cell.column + 1); }

struct Move {
    Cell from;
    Cell to;
};
using Route = std::optional<std::vector<Move>>;  // None if the bullseye is out of reach.

// The rules, stated once for the solver, the checker and the picture.
struct Maze {
    Number rows = 0;
    Number columns = 0;
    Cell bullseye{-1, -1};
    Array<Bits> arrows;  // Sixteen codes a word, the first lowest. The bullseye's means nothing.

    Number size() const { return rows * columns; }
    CellIndex index(Cell cell) const { return cell.row * columns + cell.column; }
    Cell cell(CellIndex index) const { return {index / columns, index % columns}; }
    Arrow arrow(CellIndex at) const {
        return {static_cast<std::uint32_t>(arrows[as_size(at) / 16] >> as_size(at) % 16 * 4 & 15)};
    }
    // How many cells lie between this one and the edge.
    Number room(Cell cell, const Direction& way) const {
        const auto ahead = [](Number at, Number step, Number size) {
            if (step == 0) return max_side;
            return step > 0 ? size - 1 - at : at;
        };
        return std::min(ahead(cell.row, way.down, rows), ahead(cell.column, way.right, columns));
    }
};

// ---- Read ----

// The first four bytes of a cell, such as "R-SE" or "R-E ", as one value. Compilers make it one load.
constexpr std::uint32_t four_bytes(const char* at) {
    const auto byte = [at](int index) { return std::uint32_t{static_cast<unsigned char>(at[index])} << 8 * index; };
    return byte(0) | byte(1) | byte(2) | byte(3);
}

// A perfect hash table of the sixteen arrows: this multiplier gives each a slot of its own.
struct Spelling {
    std::uint32_t bytes = 1;  // This value hashes to a slot in use, so an empty slot matches nothing.
    std::uint32_t code = 0;
};
constexpr std::size_t spelling_slot(std::uint32_t bytes) { return bytes * 0x05B6E6E3U >> 27; }
constexpr std::array<Spelling, 32> spellings = [] {
    std::array<Spelling, 32> table{};
    for (std::uint32_t code = 0; code < arrow_kinds; ++code) {
        const std::string_view name = directions[code % 8].name;
        const std::array<char, 4> text{code < 8 ? 'R' : 'B', '-', name[0], name.size() > 1 ? name[1] : ' '};
        const std::uint32_t bytes = four_bytes(text.data());
        table[spelling_slot(bytes)] = {bytes, code};
    }
    return table;
}();

class MazeReader {
  public:
    explicit MazeReader(Reader& input) : input_(input) {}

    Maze read() {
        input_.skip_titles();
        if (!input_.skip_blanks()) input_.fail("the size line, 'rows columns', is missing" + input_.readings());
        maze_.rows = input_.number("the number of rows", 1, max_side);
        maze_.columns = input_.number("the number of columns", 1, std::min(max_side, max_number / maze_.rows));
        while (cells_.count < maze_.size()) read_line();
        if (input_.skip_blanks()) input_.fail(input_.mismatch("nothing after the last row", input_.word()));
        if (maze_.bullseye.row < 0) input_.fail("the maze has no bullseye: one cell must be O");
        while (cells_.count % 16 != 0) append(cells_, 0);
        return std::move(maze_);
    }

  private:
    struct Progress {
        CellIndex count = 0;
        Bits latest = 0;  // The last sixteen codes.
    };
    void append(Progress& cells, Bits code) {
        cells.latest = cells.latest >> 4 | code << 60;
        if (++cells.count % 16 == 0) *maze_.arrows.extend(1) = cells.latest;
    }

    // The first line holds one cell, a row or the whole grid, and the others must match it.
    void read_line() {
        input_.skip_blanks();
        const std::int64_t line = input_.line();
        const CellIndex first = cells_.count;
        do {
            if (!read_plain_arrows()) read_any_cell();
        } while (cells_.count <= max_number && input_.skip_blanks() && input_.line() == line);
        const Number found = cells_.count - first;
        if (first == 0) per_line_ = found == 1 || found == maze_.size() ? found : maze_.columns;
        if (found == per_line_) return;
        const std::string count =
            format("expected {} on this line, found {}", counted(as_size(per_line_), "cell"), found);
        throw Failure(format("{}{} (the header says {} by {})", input_.place(line), count, maze_.rows, maze_.columns));
    }

    // The fast path: upper-case arrows with a space after each. False if there was none.
    bool read_plain_arrows() {
        Progress cells = cells_;  // A local copy can stay in registers.
        const char* at = input_.cursor();
        while (true) {
            const Spelling& spelling = spellings[spelling_slot(four_bytes(at))];
            const std::size_t is_long = static_cast<unsigned char>(at[3]) >> 6U;  // 1 for a letter, 0 for a space.
            if (spelling.bytes != four_bytes(at) || at[3 + is_long] != ' ') break;
            at += 4 + is_long;
            append(cells, spelling.code);
        }
        input_.move_to(at);
        return std::exchange(cells_, cells).count != cells.count;
    }

    void read_any_cell() {
        const std::string_view word = input_.word();
        if (word == "O" || word == "o" || word == "0") {
            if (maze_.bullseye.row >= 0) input_.fail("a second bullseye: the first is at " + name(maze_.bullseye));
            maze_.bullseye = maze_.cell(cells_.count);
            return append(cells_, 0);
        }
        std::array<char, 4> text{' ', ' ', ' ', ' '};
        if (word.size() <= text.size()) word.copy(text.data(), text.size());
        for (char& letter : text) letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
        const Spelling& spelling = spellings[spelling_slot(four_bytes(text.data()))];
        if (spelling.bytes != four_bytes(text.data()))
            input_.fail(input_.mismatch("a cell such as R-E, B-SW or O", word));
        append(cells_, spelling.code);
    }

    Reader& input_;
    Maze maze_;
    Progress cells_;
    Number per_line_ = 0;
};

// ---- Solve ----

// The cells of one colour, in row order.
BitSet cells_of_colour(const Maze& maze, bool blue) {
    BitSet cells;
    cells.reset(maze.size(), false);
    for (Number index = 0; as_size(index) < maze.arrows.size(); ++index) {
        // Close the gaps between a word's sixteen colour bits: in pairs, in fours, then all at once.
        Bits bits = (blue ? maze.arrows[as_size(index)] : ~maze.arrows[as_size(index)]) >> 3 & 0x1111111111111111;
        bits = (bits | bits >> 3) & 0x0303030303030303;
        bits = (bits | bits >> 6) & 0x000F000F000F000F;
        cells.word(index / 4) |= bits * 0x0001001001001000 >> 48 << index % 4 * 16;
    }
    return cells;
}

// Mirrors a 64 × 64 bit matrix by swapping its off-diagonal halves, then quarters, and so on.
void transpose(std::array<Bits, 64>& block) {
    Bits mask = low_bits(32);
    for (std::size_t span = 32; span != 0; span /= 2, mask ^= mask << span) {
        for (std::size_t row = 0; row < 64; row = (row + span + 1) & ~span) {
            const Bits swapped = (block[row] >> span ^ block[row + span]) & mask;
            block[row] ^= swapped << span;
            block[row + span] ^= swapped;
        }
    }
}

// The unvisited cells of one colour, ordered so that a ray along one axis is a run of bits. A step
// adds `stride` to a cell's index: cut the indices into rows that long, and each ray is in a column.
class Lanes {
  public:
    Lanes(const Maze& maze, const Direction& axis, bool blue)
        : stride_(std::max(1, axis.down * maze.columns + axis.right)),
          height_((maze.size() / stride_ / 64 + 1) * 64),
          fresh_(cells_of_colour(maze, blue)) {
        if (stride_ == 1) return;
        const BitSet by_row = std::exchange(fresh_, {});
        fresh_.reset(stride_ * height_, false);
        std::array<Bits, 64> block{};
        for (Number top = 0; top < height_; top += 64) {
            for (Number left = 0; left < stride_; left += 64) {
                for (Number row = 0; row < 64; ++row) {
                    const CellIndex first = (top + row) * stride_ + left;
                    block[as_size(row)] = first < maze.size() ? by_row.window(first) : 0;
                }
                transpose(block);
                for (Number column = left; column < std::min(left + 64, stride_); ++column) {
                    fresh_.word((column * height_ + top) / 64) = block[as_size(column - left)];
                }
            }
        }
    }

    template <typename Visit>
    void claim_each(CellIndex origin, Number length, bool forward, Visit visit) {
        fresh_.claim_each(origin % stride_ * height_ + origin / stride_, length, forward, visit);
    }

  private:
    Number stride_;
    Number height_;  // A column's bits, rounded up to whole words.
    BitSet fresh_;
};

// A state of the search is a ray: its cell's index, and in the low four bits its arrow's code.
class Solver {
  public:
    explicit Solver(const Maze& maze) : maze_(maze) {
        for (std::uint32_t code = 0; code < arrow_kinds; ++code) {
            const Direction& way = Arrow{code}.direction();
            lines_[code].resize(as_size(std::abs(way.down) * maze.columns + std::abs(way.right) * maze.rows + 1));
            first_line_[code] = std::min(0, way.down * maze.columns) - std::max(0, way.right * maze.rows);
        }
    }

    Route solve() {
        std::vector<Move> moves;
        if (maze_.bullseye == start) return moves;
        const auto add_move = [&moves](Cell to) { moves.push_back({moves.empty() ? start : moves.back().to, to}); };
        if (!aims_at_bullseye(start, maze_.arrow(0))) {
            line(start, maze_.arrow(0)).queued = 0;
            const std::vector<Ray>& rays = search_.find(maze_.arrow(0).code, [this](Ray ray) { return sweep(ray); });
            if (rays.empty()) return std::nullopt;
            for (std::size_t index = 1; index < rays.size(); ++index) add_move(maze_.cell(origin(rays[index])));
            add_move(last_stop_);
        }
        add_move(maze_.bullseye);
        return moves;
    }

  private:
    using Ray = Search::State;
    static CellIndex origin(Ray ray) { return static_cast<CellIndex>(ray / arrow_kinds); }

    // A ray covers every later ray of its kind that starts ahead of it on its line. So a line need
    // only remember how far back its rays have started, measured by along().
    struct Line {
        Number queued = max_number;
        Number swept = max_number;
    };
    static Number along(Cell cell, const Direction& way) { return way.down * cell.row + way.right * cell.column; }
    // The cross product with the direction is the same all along a line, so it numbers the lines.
    Line& line(Cell cell, Arrow arrow) {
        const Direction& way = arrow.direction();
        return lines_[arrow.code][as_size(way.down * cell.column - way.right * cell.row - first_line_[arrow.code])];
    }

    bool aims_at_bullseye(Cell cell, Arrow arrow) const {
        return cell.after(distance(cell, maze_.bullseye), arrow.direction()) == maze_.bullseye;
    }

    // Queues the rays from the new cells on this one, nearest first; true at one that hits the bullseye.
    bool sweep(Ray ray) {
        const Cell from = maze_.cell(origin(ray));
        const Arrow arrow{static_cast<std::uint32_t>(ray % arrow_kinds)};
        const Direction way = arrow.direction();
        const Number unswept = std::exchange(line(from, arrow).swept, along(from, way)) - along(from, way);
        const Number length = std::min(arrow.diagonal() ? unswept / 2 : unswept, maze_.room(from, way));
        std::optional<Lanes>& lanes = lanes_[arrow.axis()][arrow.blue() ? 0 : 1];
        if (!lanes) lanes.emplace(maze_, directions[arrow.axis()], !arrow.blue());

        // Fetch all the arrows before looking at any, so that their cache misses overlap.
        Stop* const first = stops_.extend(0, as_size(length));
        Stop* end = first;
        const CellIndex stride = maze_.index({way.down, way.right});
        lanes->claim_each(origin(ray), length, arrow.forward(), [&](Number steps) {
            *end++ = {steps, maze_.arrow(origin(ray) + steps * stride)};
        });
        for (const Stop* stop = first; stop != end; ++stop) {
            const Cell cell = from.after(stop->steps, way);
            Number& queued = line(cell, stop->arrow).queued;
            if (along(cell, stop->arrow.direction()) >= queued) continue;
            queued = along(cell, stop->arrow.direction());
            search_.push(Ray{as_size(maze_.index(cell))} * arrow_kinds + stop->arrow.code);
            last_stop_ = cell;
            if (aims_at_bullseye(cell, stop->arrow)) return true;
        }
        return false;
    }

    struct Stop {
        Number steps;
        Arrow arrow;
    };
    const Maze& maze_;
    std::array<std::vector<Line>, arrow_kinds> lines_;
    std::array<Number, arrow_kinds> first_line_{};
    std::array<std::array<std::optional<Lanes>, 2>, 4> lanes_;  // By axis and colour, built on demand.
    Array<Stop> stops_;
    Cell last_stop_ = start;
    Search search_;
};

// ---- Write ----

std::string answer_text(const Maze& maze, const Route& route) {
    if (!route) return "No path\n";
    std::string text;
    for (const Move& move : *route) {
        text += (text.empty() ? "" : " ") + std::to_string(distance(move.from, move.to));
        text += maze.arrow(maze.index(move.from)).direction().name;
    }
    return text + "\n";
}

// ---- Check ----

// Plays the word just read from an answer, and returns where that move ends.
Cell replay(const Maze& maze, Cell from, const Reader& answer, std::string_view word, std::size_t number) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const auto ends_word = [&](const Direction& way) { return word.substr(digits) == way.name; };
    if (word.size() >= Reader::max_word || word.find_first_not_of('0') >= digits ||
        std::none_of(directions.begin(), directions.end(), ends_word)) {
        throw Fault(
            format("move {} from {}: malformed: {}", number, name(from), answer.mismatch("a move such as 2E", word)));
    }
    const auto illegal = [&](const std::string& why) {
        return Fault(format("move {}, {} from {}: {}", number, quote(word), name(from), why));
    };
    if (from == maze.bullseye) throw illegal("it goes on past the bullseye");
    const Arrow arrow = maze.arrow(maze.index(from));
    const Direction& way = arrow.direction();
    if (!ends_word(way)) throw illegal(format("wrong direction: the arrow there points {}", way.name));
    const Number steps = to_number(word.substr(0, digits)).value_or(max_number);
    const Number room = maze.room(from, way);
    if (steps > room) throw illegal("it goes off the grid, which ends after " + counted(as_size(room), "cell"));
    const Cell to = from.after(steps, way);
    if (to == maze.bullseye || maze.arrow(maze.index(to)).blue() != arrow.blue()) return to;
    throw illegal(format("it ends on the same colour: {} is {} too", name(to), arrow.blue() ? "blue" : "red"));
}

// Describes a right answer, or throws its first Fault.
std::string judge(const Maze& maze, const Route& best, Reader& answer) {
    std::string_view word = answer.word();
    if (word == "No") {
        if (answer.word() != "path" || !answer.word().empty()) throw Fault("malformed: expected just 'No path'");
        if (best) throw Fault("'No path', but the bullseye can be reached in " + counted(best->size(), "move"));
        return "no path";
    }
    Cell cell = start;
    std::size_t moves = 0;
    for (; !word.empty(); word = answer.word()) cell = replay(maze, cell, answer, word, ++moves);
    const std::string length = counted(moves, "move"), goal = name(maze.bullseye);
    if (best && cell == maze.bullseye) return format("{}; the shortest route has {}", length, best->size());
    throw Fault(format("after {} the route ends on {}, but the bullseye is on {}", length, name(cell), goal));
}

Status check(const Maze& maze, const Route& best, const std::string& path) {
    Reader answer(path);
    try {
        write_file("-", format("right: {}\n", judge(maze, best, answer)));
        return Status::yes;
    } catch (const Fault& fault) {
        write_file("-", format("wrong: {}\n", fault.what()));
        return Status::no;
    }
}

// ---- Draw ----

// Red is solid and blue is hollow, so the two differ without colour vision.
constexpr const char* definitions = R"(
<path id='arrow' d='M-15-4H1V-11L16 0L1 11V4H-15Z' stroke-width='2.5' stroke-linejoin='round'/>
<use id='R' xlink:href='#arrow' fill='#e5483c' stroke='#e5483c'/>
<use id='B' xlink:href='#arrow' fill='#fff' stroke='#1f66d0'/>
<g id='O' fill='#fff' stroke='#000' stroke-width='4'><circle r='20'/><circle r='12'/><circle r='4' fill='#000'/></g>)";

void draw(const Maze& maze, const Route& route, const std::string& path) {
    Picture picture;
    const std::string result = route ? counted(route->size(), "move") : "No path";
    const Point first = picture.add_grid(maze.rows, maze.columns, result + " from top left; red is solid, blue hollow");
    const auto centre = [&](Cell cell) {
        return Point{first.x + cell.column * Picture::cell_size, first.y + cell.row * Picture::cell_size};
    };

    std::vector<bool> visited(as_size(maze.size()));
    visited[0] = true;
    const std::vector<Move> moves = route.value_or(std::vector<Move>{});
    // A short route on a large grid gets heavier marks.
    const Number zoom = 1 + std::min(maze.rows, maze.columns) / (12 + static_cast<Number>(moves.size()));
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const auto [from, to] = moves[index];
        picture.add_move(centre(from), centre(to), centre(from), index + 1, zoom);
        visited[as_size(maze.index(to))] = true;
    }
    for (CellIndex index = 0; index < maze.size(); ++index) {
        const Arrow arrow = maze.arrow(index);
        const bool lit = visited[as_size(index)];
        const char colour = arrow.blue() ? 'B' : 'R', symbol = maze.cell(index) == maze.bullseye ? 'O' : colour;
        const std::string content = format("<use xlink:href='#{}' transform='rotate({})' opacity='{}'/>", symbol,
                                           arrow.code % 8 * 45, lit || !route ? 1 : 0.5);
        picture.add_cell(centre(maze.cell(index)), lit ? Picture::lit : "#fff", content);
    }
    picture.save(path, definitions);
}

// ---- Main ----

constexpr const char* help = R"(Usage: GraphTraversal [--svg FILE] IN OUT
       GraphTraversal --check IN ANSWER
Writes to OUT a shortest route through the maze of red and blue arrows in IN.

IN holds "rows columns", then a line of cells per row, such as R-E, B-SW and one bullseye O.
A file named - is stdin or stdout.
  --svg FILE  also draw the maze and the route
  --check     judge ANSWER, and name its first fault
  --help, --version
Status: 0 solved or right, 1 no route or wrong, 2 bad usage, bad input or failed I/O.

Example: echo "2 2  R-E B-S  B-N O" | GraphTraversal - -
)";

Status run(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    const bool checking = arguments.has("--check"), drawing = arguments.has("--svg");
    if (checking) require_check_usage(arguments);
    if (operands.size() != 2) fail_usage("expected two files, IN and OUT");
    std::vector<std::string> outputs{operands[1]};
    if (drawing) outputs.push_back(arguments.options.at("--svg"));
    if (!checking) require_distinct(operands[0], outputs);
    Reader input(operands[0]);
    const Maze maze = MazeReader(input).read();
    const Route route = Solver(maze).solve();
    if (checking) return check(maze, route, operands[1]);
    if (drawing) draw(maze, route, arguments.options.at("--svg"));
    write_file(operands[1], answer_text(maze, route));
    if (!route) tell("GraphTraversal", "no route leads to the bullseye");
    return route ? Status::yes : Status::no;
}

}  // namespace

int main(int argc, char** argv) { return run_program({"GraphTraversal", help, {"--svg"}, run}, argc, argv); }
