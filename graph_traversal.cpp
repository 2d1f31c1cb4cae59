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
using Quad = std::uint16_t;  // The codes of four arrows, the first lowest.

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
    std::vector<Quad> arrows;  // In row order. The bullseye's code means nothing.

    Number size() const { return rows * columns; }
    CellIndex index(Cell cell) const { return cell.row * columns + cell.column; }
    Cell cell(CellIndex index) const { return {index / columns, index % columns}; }
    Arrow arrow(CellIndex at) const { return {std::uint32_t{arrows[as_size(at) / 4]} >> as_size(at) % 4 * 4 & 15}; }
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

// Eight bytes as one value, the first lowest. Compilers make it one load.
constexpr Bits eight_bytes(const char* at) {
    const auto byte = [at](int index) { return Bits{static_cast<unsigned char>(at[index])} << 8 * index; };
    return byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
}

// An arrow is known by five bytes: "R-SE ", or "R-E " and the next arrow's colour. They fill the top of a
// key, and an entry of this perfect hash table is a key plus its arrow's code.
constexpr Bits key_at(const char* text) { return eight_bytes(text) << 24; }
constexpr std::size_t slot_of(Bits key) { return key * 0x43895C5F >> 58; }
constexpr Bits key_of(std::uint32_t code, char next_colour) {
    const std::string_view name = directions[code % 8].name;
    std::array<char, 8> text{code < 8 ? 'R' : 'B', '-', name[0], ' ', next_colour};
    if (name.size() == 2) text = {text[0], '-', name[0], name[1], ' '};
    return key_at(text.data());
}
constexpr std::array<Bits, 64> spellings = [] {
    std::array<Bits, 64> table{arrow_kinds};  // Key 0 hashes to slot 0, and is no arrow.
    for (std::uint32_t code = 0; code < arrow_kinds; ++code) {
        for (const Bits key : {key_of(code, 'R'), key_of(code, 'B')}) table[slot_of(key)] = key + code;
    }
    return table;
}();
// The arrow's code, or for any other key a value of arrow_kinds or more.
constexpr Bits code_of(Bits key) { return spellings[slot_of(key)] ^ key; }
constexpr bool finds_every_arrow() {
    for (std::uint32_t code = 0; code < arrow_kinds; ++code) {
        if (code_of(key_of(code, 'R')) != code || code_of(key_of(code, 'B')) != code) return false;
    }
    return code_of(0) >= arrow_kinds;
}
static_assert(finds_every_arrow(), "the multiplier gives each key a slot of its own");

// Four upper-case arrows with a space after each, if that is what comes next.
std::optional<Quad> four_plain_arrows(const char* at) {
    Bits codes = 0;
    for (int cell = 0; cell < 4; ++cell) {
        const Bits code = code_of(key_at(at));
        if (code >= arrow_kinds) return std::nullopt;
        codes |= code << 4 * cell;
        at += 4 + (static_cast<unsigned char>(at[3]) >> 6U);  // A letter has bit 6, and a space has not.
    }
    return static_cast<Quad>(codes);
}

// Where those four end, without waiting for the length of each. Three take at most 15 bytes and four
// from 16 to 20, so their last space is the first from byte 15 on. A hyphen has bit 3.
const char* after_four_arrows(const char* at) {
    const Bits bytes = eight_bytes(at + 15);
    return at + 16 + as_size(lowest_bit(~(bytes | bytes << 3) & 0x4040404040)) / 8;
}

class MazeReader {
  public:
    explicit MazeReader(Reader& input) : input_(input) {}

    Maze read() {
        input_.skip_titles();
        if (!input_.skip_blanks()) input_.fail("the size line, 'rows columns', is missing" + input_.readings());
        maze_.rows = input_.number("the number of rows", 1, max_side);
        maze_.columns = input_.number("the number of columns", 1, std::min(max_side, max_number / maze_.rows));
        while (count_ < maze_.size()) read_line();
        if (input_.skip_blanks()) input_.fail(input_.mismatch("nothing after the last row", input_.word()));
        if (maze_.bullseye.row < 0) input_.fail("the maze has no bullseye: one cell must be O");
        while (count_ % 16 != 0) append(0);  // blue_cells() takes sixteen at a time.
        return std::move(maze_);
    }

  private:
    // The first line holds one cell, a row or the whole grid, and the others must match it.
    void read_line() {
        input_.skip_blanks();
        const std::int64_t line = input_.line();
        const CellIndex first = count_;
        do {
            // Once a sixteenth of the cells bear the header out, make room for all, to save copying them.
            if (count_ > maze_.size() / 16) maze_.arrows.reserve(as_size(maze_.size()) / 4 + 4);
            if (!read_plain_arrows()) read_any_cell();
        } while (count_ <= max_number && input_.skip_blanks() && input_.line() == line);
        const Number found = count_ - first;
        if (first == 0) per_line_ = found == 1 || found == maze_.size() ? found : maze_.columns;
        if (found == per_line_) return;
        throw Failure(format("{}expected {} on this line, found {} (the header says {} by {})", input_.place(line),
                             counted(as_size(per_line_), "cell"), found, maze_.rows, maze_.columns));
    }

    // The fast path. False if it took nothing.
    bool read_plain_arrows() {
        if (count_ % 4 != 0) return false;
        const char* at = input_.cursor();
        while (true) {
            const char* const next = after_four_arrows(at);
            const std::optional<Quad> quad = four_plain_arrows(at);
            if (!quad) break;
            maze_.arrows.push_back(Quad{*quad});
            at = next;
        }
        input_.move_to(at);
        const Number before = std::exchange(count_, 4 * static_cast<Number>(maze_.arrows.size()));
        return count_ > before;
    }

    void read_any_cell() {
        const std::string_view word = input_.word();
        if (word == "O" || word == "o" || word == "0") {
            if (maze_.bullseye.row >= 0) input_.fail("a second bullseye: the first is at " + name(maze_.bullseye));
            maze_.bullseye = maze_.cell(count_);
            return append(0);
        }
        std::array<char, 8> text{' ', ' ', ' ', ' ', word.size() == 3 ? 'R' : ' '};
        if (word.size() <= 4) word.copy(text.data(), 4);
        for (char& letter : text) letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
        const Bits code = code_of(key_at(text.data()));
        if (code >= arrow_kinds) input_.fail(input_.mismatch("a cell such as R-E, B-SW or O", word));
        append(code);
    }

    void append(Bits code) {
        if (count_ % 4 == 0) maze_.arrows.push_back(0);
        maze_.arrows.back() = static_cast<Quad>(maze_.arrows.back() | code << count_ % 4 * 4);
        ++count_;
    }

    Reader& input_;
    Maze maze_;
    Number count_ = 0;  // Cells read.
    Number per_line_ = 0;
};

// ---- Solve ----

BitSet blue_cells(const Maze& maze) {
    BitSet cells;
    cells.reset(maze.size(), false);
    for (std::size_t quad = 0; quad < maze.arrows.size(); quad += 4) {
        const Quad* const four = &maze.arrows[quad];
        const Bits codes = four[0] | Bits{four[1]} << 16 | Bits{four[2]} << 32 | Bits{four[3]} << 48;
        // Close the gaps between sixteen colour bits: in pairs, in fours, then all at once.
        Bits bits = codes >> 3 & 0x1111111111111111;
        bits = (bits | bits >> 3) & 0x0303030303030303;
        bits = (bits | bits >> 6) & 0x000F000F000F000F;
        cells.word(static_cast<Number>(quad / 16)) |= bits * 0x0001001001001000 >> 48 << quad % 16 * 4;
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
// adds `stride` to a cell's index: cut the indices into rows that long, and each ray is in a column,
// its lane. Lanes are made 64 at a time, as a strip, when a ray first needs one.
class Lanes {
  public:
    Lanes(const Maze& maze, const BitSet& blue_cells, const Direction& axis, bool blue)
        : maze_(maze),
          blue_cells_(blue_cells),
          blue_(blue),
          stride_(std::max(1, maze.index({axis.down, axis.right}))) {}

    template <typename Visit>
    void claim_each(CellIndex origin, Number length, bool forward, Visit visit) {
        const Number lane = origin % stride_;
        std::optional<BitSet>& strip = strips_[as_size(lane) / 64];
        if (!strip) strip = make_strip(lane - lane % 64);
        strip->claim_each(lane % 64 * height_ + origin / stride_, length, forward, visit);
    }

  private:
    Bits cells_from(CellIndex first) const {
        if (first >= maze_.size()) return 0;
        return blue_ ? blue_cells_.window(first) : ~blue_cells_.window(first);
    }

    BitSet make_strip(Number first_lane) const {
        const Number lanes = std::min(64, stride_ - first_lane);
        BitSet strip;
        strip.reset(lanes * height_, false);
        // With a stride of 1, the one lane is in row order already.
        for (Number top = 0; stride_ == 1 && top < height_; top += 64) strip.word(top / 64) = cells_from(top);
        for (Number top = 0; stride_ > 1 && top < height_; top += 64) {
            std::array<Bits, 64> block{};
            for (Number row = 0; row < 64; ++row) block[as_size(row)] = cells_from((top + row) * stride_ + first_lane);
            transpose(block);
            for (Number lane = 0; lane < lanes; ++lane) strip.word((lane * height_ + top) / 64) = block[as_size(lane)];
        }
        return strip;
    }

    const Maze& maze_;
    const BitSet& blue_cells_;
    bool blue_;
    Number stride_;
    Number height_ = (maze_.size() / stride_ / 64 + 1) * 64;  // A lane's bits, rounded up to whole words.
    std::vector<std::optional<BitSet>> strips_{as_size(stride_) / 64 + 1};
};

// A ray covers every later ray of its kind that starts ahead of it on its line. So each line need only
// remember how far back its rays have started.
class Marks {
  public:
    explicit Marks(const Maze& maze) {
        for (std::uint32_t code = 0; code < arrow_kinds; ++code) {
            const Direction& way = Arrow{code}.direction();
            const Number lines = std::abs(way.down) * maze.columns + std::abs(way.right) * maze.rows + 1;
            starts_[code].assign(as_size(lines), max_number);
            first_line_[code] = std::min(0, way.down * maze.columns) - std::max(0, way.right * maze.rows);
        }
    }

    // Marks a ray, and returns how many of its steps no earlier one covered.
    Number cover(Cell cell, Arrow arrow) {
        const Direction& way = arrow.direction();
        const Number line = way.down * cell.column - way.right * cell.row;   // The same all along a line.
        const Number along = way.down * cell.row + way.right * cell.column;  // A diagonal step adds two.
        Number& mark = starts_[arrow.code][as_size(line - first_line_[arrow.code])];
        if (along >= mark) return 0;
        const Number gap = std::exchange(mark, along) - along;
        return arrow.diagonal() ? gap / 2 : gap;
    }

  private:
    std::array<std::vector<Number>, arrow_kinds> starts_;  // By kind of arrow, and line.
    std::array<Number, arrow_kinds> first_line_{};
};

// A state of the search is a cell, and stands for the ray of its arrow.
class Solver {
  public:
    explicit Solver(const Maze& maze) : maze_(maze), blue_cells_(blue_cells(maze)), queued_(maze), swept_(maze) {
        for (std::size_t axis = 0; axis < 4; ++axis) {
            for (const bool blue : {true, false}) lanes_.emplace_back(maze, blue_cells_, directions[axis], blue);
        }
    }

    Route solve() {
        if (maze_.bullseye == start) return std::vector<Move>{};
        queue(start, maze_.arrow(0), no_trail);
        while (!last_stop_ && search_.next_level()) search_.expand([this](Node node) { return sweep(node); });
        return last_stop_ ? route_to(*last_stop_) : std::nullopt;
    }

  private:
    struct Stop {
        Number steps;
        Arrow arrow;
    };

    // Queues the stops on a ray whose own rays cover new ground. True once a route is found.
    bool sweep(Node node) {
        const Cell from = maze_.cell(node.state);
        const Arrow arrow = maze_.arrow(node.state);
        Trail trail = no_trail;  // Most rays lead nowhere, and are never recorded.
        for (const Stop stop : find_stops(from, arrow)) {
            const Cell cell = from.after(stop.steps, arrow.direction());
            if (queued_.cover(cell, stop.arrow) == 0) continue;
            if (trail == no_trail) trail = search_.record(node, true);
            queue(cell, stop.arrow, trail);
            if (last_stop_) return true;
        }
        return false;
    }

    // The unvisited cells of the other colour on a ray, nearest first. All their arrows are fetched
    // here, before any is looked at, so that the cache misses overlap.
    List<Stop>& find_stops(Cell from, Arrow arrow) {
        const Direction& way = arrow.direction();
        const Number length = std::min(swept_.cover(from, arrow), maze_.room(from, way));
        const CellIndex origin = maze_.index(from);
        const CellIndex stride = maze_.index({way.down, way.right});
        const auto add_stop = [&](Number steps) { stops_.add({steps, maze_.arrow(origin + steps * stride)}); };
        stops_.clear();
        lanes_[2 * arrow.axis() + (arrow.blue() ? 1 : 0)].claim_each(origin, length, arrow.forward(), add_stop);
        return stops_;
    }

    // The first cell to be queued that points at the bullseye is the last stop.
    void queue(Cell cell, Arrow arrow, Trail trail) {
        search_.push(trail, maze_.index(cell));
        const Cell aim = cell.after(distance(cell, maze_.bullseye), arrow.direction());
        if (aim == maze_.bullseye) last_stop_ = Node{trail, maze_.index(cell)};
    }

    Route route_to(Node last) {
        std::vector<Move> moves;
        for (const CellIndex stop : search_.path(last)) {
            if (!moves.empty()) moves.back().to = maze_.cell(stop);
            moves.push_back({maze_.cell(stop), maze_.bullseye});
        }
        return moves;
    }

    const Maze& maze_;
    BitSet blue_cells_;
    std::vector<Lanes> lanes_;  // For each axis: the stops of red arrows, then of blue ones.
    Marks queued_;
    Marks swept_;
    List<Stop> stops_;
    Search<1> search_;
    std::optional<Node> last_stop_;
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
        const std::string why = answer.mismatch("a move such as 2E", word);
        throw Fault(format("move {} from {}: malformed: {}", number, name(from), why));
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
    const std::string length = counted(moves, "move");
    if (best && cell == maze.bullseye) return format("{}; the shortest route has {}", length, best->size());
    throw Fault(
        format("after {} the route ends on {}, but the bullseye is on {}", length, name(cell), name(maze.bullseye)));
}

bool check(const Maze& maze, const Route& best, const std::string& path) {
    Reader answer(path);
    try {
        write_file("-", format("right: {}\n", judge(maze, best, answer)));
        return true;
    } catch (const Fault& fault) {
        write_file("-", format("wrong: {}\n", fault.what()));
        return false;
    }
}

// ---- Draw ----

// Red is solid and blue is hollow, so the two differ without colour vision.
constexpr const char* definitions = R"(
<path id='R' d='M-14-4H1V-10L15 0L1 10V4H-14Z' fill='#d8261c' stroke='#fff' stroke-width='3' paint-order='stroke'/>
<path id='B' d='M-14-4H1V-10L15 0L1 10V4H-14Z' fill='#fff' stroke='#1f66d0' stroke-width='2'/>
<path id='O' d='M0-3a3 3 0 1 0 .1 0m0-7a10 10 0 1 0 .1 0m0-7a17 17 0 1 0 .1 0' fill='#fff' stroke='#000' stroke-width='3'/>)";
constexpr const char* rules =
    "Go any distance the way your arrow points, to an arrow of the other colour (red is solid, blue hollow) or the "
    "bullseye.";

void draw(Picture& picture, const Maze& maze, const Route& route) {
    const std::vector<Move> moves = route && !picture.is_sheet() ? *route : std::vector<Move>{};
    const std::string result = route ? counted(moves.size(), "move") : "No path";
    const std::string caption = "From START to the bullseye: " + (picture.is_sheet() ? "can you find a way?" : result);
    const Point top_left = picture.add_grid(maze.rows, maze.columns, caption, rules);
    const auto centre = [&](Cell cell) {
        return Point{top_left.x + cell.column * Picture::cell_size, top_left.y + cell.row * Picture::cell_size};
    };

    // Two moves of a shortest route never overlap if they leave the same kind of arrow, or one could be
    // skipped. So a track for each colour, on each side of a line, keeps all moves apart. A number stays in its cell.
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const auto [from, to] = moves[index];
        const bool blue = maze.arrow(maze.index(from)).blue();
        picture.add_move({centre(from), centre(to)}, index + 1, blue ? "dashed" : "solid", {-11, blue ? -20 : -14});
        picture.light(centre(to));
    }
    for (CellIndex index = 0; index < maze.size(); ++index) {
        const Arrow arrow = maze.arrow(index);
        const Cell cell = maze.cell(index);
        const char* const colour = arrow.blue() ? "B" : "R";
        picture.labels += format("<use xlink:href='#{}' transform='{}'/>\n", cell == maze.bullseye ? "O" : colour,
                                 Span{centre(cell), centre(cell.after(1, arrow.direction()))}.frame());
    }
    picture.light(centre(start));
    picture.mark(centre(start), "START");
    if (maze.index(maze.bullseye) != 0) picture.mark(centre(maze.bullseye), "GOAL");
    picture.save("Arrow maze", definitions);
}

// ---- Main ----

constexpr const char* help = R"(Usage: GraphTraversal [--svg FILE] [--sheet FILE] IN OUT
       GraphTraversal --check IN ANSWER
Writes to OUT a shortest route through the maze of red and blue arrows in IN.

IN holds "rows columns", then a line of cells per row, such as R-E, B-SW and one bullseye O.
A file named - is stdin or stdout.
  --svg FILE    also draw the maze and the route
  --sheet FILE  also draw the maze alone, to solve on paper
  --check       judge ANSWER, and name its first fault
  --help, --version
Status: 0 solved or right, 1 no route or wrong, 2 bad usage, bad input or failed I/O.

Example: echo "2 2  R-E B-S  B-N O" | GraphTraversal - -
)";

bool run(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    const bool checking = arguments.has("--check");
    if (operands.size() != 2) fail_usage("expected two files, IN and OUT");
    if (!checking) require_distinct(operands[0], operands[1], arguments);
    Reader input(operands[0]);
    const Maze maze = MazeReader(input).read();
    const Route route = Solver(maze).solve();
    if (checking) return check(maze, route, operands[1]);
    for (Picture& picture : arguments.pictures()) draw(picture, maze, route);
    write_file(operands[1], answer_text(maze, route));
    if (!route) tell("GraphTraversal", "no route leads to the bullseye");
    return route.has_value();
}

}  // namespace

int main(int argc, char** argv) { return run_program("GraphTraversal", help, {"--svg", "--sheet"}, run, argc, argv); }
