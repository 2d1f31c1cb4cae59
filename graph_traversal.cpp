// GraphTraversal: a shortest route through a maze of red and blue arrows.
//
// Among shortest routes it gives the one with the nearest stop first. No stretch of a line is swept
// twice for one kind of arrow, so time and memory are O(rows × columns). docs/maze.md has the
// formats and the rules, and docs/report.md the argument.
//
// It reads from top to bottom: Model, Read, Solve, Write and Main. "Read faster" only saves time,
// and can be skipped.
#include "common.hpp"

namespace {

// ---- Model ----

constexpr Number max_side = 100'000;
constexpr Number max_cells = max_number;

struct Direction {
    std::string_view name;
    Number down;
    Number right;
};
constexpr std::array<Direction, 8> directions{{
    {"E", 0, 1},
    {"SE", 1, 1},
    {"S", 1, 0},
    {"SW", 1, -1},
    {"W", 0, -1},
    {"NW", -1, -1},
    {"N", -1, 0},
    {"NE", -1, 1},
}};
constexpr std::size_t axes = directions.size() / 2;

constexpr bool directions_pair_up() {
    for (std::size_t axis = 0; axis < axes; ++axis) {
        const Direction& way = directions[axis];
        const Direction& back = directions[axis + axes];
        const bool forward = way.down > 0 || (way.down == 0 && way.right > 0);
        if (!forward || back.down != -way.down || back.right != -way.right) return false;
    }
    return true;
}
static_assert(directions_pair_up(),
              "list the directions that run forward through the rows, and then their opposites");

using Code = std::uint32_t;  // Of an arrow: an index into directions, plus blue_code if it is blue.
constexpr Code blue_code = directions.size();
constexpr Code arrow_kinds = 2 * blue_code;
constexpr int code_bits = 4;
static_assert(arrow_kinds == bit(code_bits), "codes are packed as four bits, the top one for blue");

struct Arrow {
    Code code;

    constexpr bool blue() const { return code >= blue_code; }
    constexpr char colour() const { return blue() ? 'B' : 'R'; }
    constexpr const Direction& direction() const { return directions[code % blue_code]; }
    bool forward() const { return code % blue_code < axes; }
    bool diagonal() const { return direction().down != 0 && direction().right != 0; }
    std::size_t axis() const { return code % axes; }
};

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

// In steps, between two cells on one line.
Number distance(Cell from, Cell to) {
    return std::max(std::abs(to.row - from.row), std::abs(to.column - from.column));
}

std::string name(Cell cell) { return format("row {}, column {}", cell.row + 1, cell.column + 1); }

struct Move {
    Cell from;
    Cell to;
};
using Route = std::optional<std::vector<Move>>;  // None if the bullseye is out of reach.

using Quad = std::uint16_t;  // The codes of four arrows, the first lowest.

// A list of arrows, packed four to a Quad.
class Arrows {
  public:
    Number size() const { return size_; }
    void reserve(Number count) { quads_.reserve(as_size(count) / 4 + 1); }

    Arrow operator[](CellIndex index) const {
        const Code quad = quads_[as_size(index) / 4];
        const Code from_here = quad >> shift_of(index);
        return {from_here % arrow_kinds};
    }

    // The codes of sixteen arrows, the first lowest. Past the end they are 0.
    Bits sixteen_from(CellIndex first) const {
        assert(first % 16 == 0);
        Bits codes = 0;
        for (std::size_t quad = 0; quad < 4; ++quad) {
            const std::size_t index = as_size(first) / 4 + quad;
            if (index < quads_.size()) codes |= Bits{quads_[index]} << (16 * quad);
        }
        return codes;
    }

    void add(Arrow arrow) {
        if (takes_quad()) quads_.push_back(0);
        const Code placed = arrow.code << shift_of(size_);
        quads_.back() = static_cast<Quad>(quads_.back() | placed);
        ++size_;
    }

    bool takes_quad() const { return size_ % 4 == 0; }
    void add_quad(Quad quad) {
        quads_.push_back(quad);
        size_ += 4;
    }

  private:
    static std::size_t shift_of(CellIndex index) { return as_size(index) % 4 * code_bits; }

    std::vector<Quad> quads_;
    Number size_ = 0;
};

struct Maze {
    Number rows = 0;
    Number columns = 0;
    Cell bullseye = start;
    Arrows arrows;  // In row order. The one in the bullseye's place means nothing.

    Number size() const { return rows * columns; }
    CellIndex index(Cell cell) const { return cell.row * columns + cell.column; }
    Cell cell(CellIndex index) const { return {index / columns, index % columns}; }
    Arrow arrow(Cell cell) const { return arrows[index(cell)]; }
    // What a step adds to a cell's index.
    CellIndex stride(const Direction& way) const { return way.down * columns + way.right; }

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

std::string upper_case(std::string_view word) {
    std::string upper(word);
    for (char& letter : upper) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    }
    return upper;
}

// Such as "R-E".
std::optional<Arrow> arrow_named(std::string_view word) {
    if (word.size() < 3 || word[1] != '-') return std::nullopt;
    for (Code code = 0; code < arrow_kinds; ++code) {
        const Arrow arrow{code};
        if (word[0] == arrow.colour() && word.substr(2) == arrow.direction().name) return arrow;
    }
    return std::nullopt;
}

// A shortcut, defined under "Read faster": it takes as many arrows as are written the usual way,
// and is false if it took none. The reader would work as well, but slower, without it.
bool read_usual_arrows(Reader& input, Arrows& arrows);

class MazeReader {
  public:
    explicit MazeReader(Reader& input) : input_(input) {}

    Maze read() {
        read_size();
        while (cells_read() < maze_.size()) read_line();
        if (input_.skip_blanks()) fail_on(input_.word(), "nothing after the last row");
        if (!has_bullseye_) input_.fail("the maze has no bullseye: one cell must be O");
        return std::move(maze_);
    }

  private:
    Number cells_read() const { return maze_.arrows.size(); }

    [[noreturn]] void fail_on(std::string_view word, const char* expected) const {
        input_.fail(input_.mismatch(expected, word));
    }

    void read_size() {
        input_.skip_titles();
        if (!input_.skip_blanks()) {
            input_.fail("the size line, 'rows columns', is missing" + input_.readings());
        }
        maze_.rows = input_.number("the number of rows", 1, max_side);
        const Number max_columns = std::min(max_side, max_cells / maze_.rows);
        maze_.columns = input_.number("the number of columns", 1, max_columns);
    }

    void read_line() {
        input_.skip_blanks();
        const Line line = input_.line();
        const Number before = cells_read();
        do {
            make_room();
            if (!read_usual_arrows(input_, maze_.arrows)) read_cell();
        } while (cells_read() <= max_cells && has_more_on(line));
        const Number found = cells_read() - before;
        if (before == 0) choose_layout(found);
        if (found != per_line_) fail_layout(line, found);
    }

    // Moves to the next word.
    bool has_more_on(Line line) { return input_.skip_blanks() && input_.line() == line; }

    // Once a sixteenth of the cells bear the header out, room for all saves copying them.
    void make_room() {
        if (cells_read() > maze_.size() / 16) maze_.arrows.reserve(maze_.size());
    }

    void read_cell() {
        const std::string_view word = input_.word();
        const std::string upper = upper_case(word);
        if (upper == "O" || upper == "0") {
            add_bullseye();
            return;
        }
        const std::optional<Arrow> arrow = arrow_named(upper);
        if (!arrow) fail_on(word, "a cell such as R-E, B-SW or O");
        maze_.arrows.add(*arrow);
    }

    void add_bullseye() {
        if (has_bullseye_) {
            input_.fail("a second bullseye: the first is at " + name(maze_.bullseye));
        }
        has_bullseye_ = true;
        maze_.bullseye = maze_.cell(cells_read());
        maze_.arrows.add(Arrow{0});
    }

    // The first line holds one cell, a row or the whole grid, and the others must match it.
    void choose_layout(Number on_first_line) {
        per_line_ = maze_.columns;
        if (on_first_line == 1 || on_first_line == maze_.size()) per_line_ = on_first_line;
    }

    [[noreturn]] void fail_layout(Line line, Number found) const {
        constexpr const char* fault =
            "{}expected {} on this line, found {} (the header says {} by {})";
        const std::string expected = counted(as_size(per_line_), "cell");
        const std::string place = input_.place(line);
        throw Failure(format(fault, place, expected, found, maze_.rows, maze_.columns));
    }

    Reader& input_;
    Maze maze_;
    bool has_bullseye_ = false;
    Number per_line_ = 0;
};

Maze read_maze(const std::string& path) {
    Reader input = Reader::of_path(path);
    return MazeReader(input).read();
}

// ---- Read faster ----
//
// Reading is half the time on a large maze. The usual arrow is in upper case with one space after
// it, and then five bytes tell which it is: "R-SE ", or "R-E " and the next arrow's colour. That
// makes 24 spellings, which a small hash table tells apart with no branch on the letters.

using Key = Bits;  // Five bytes of text, above three of zeros.
constexpr Key key_at(const char* text) { return load<8>(text) << 24; }

constexpr Key key_of(Arrow arrow, char next_colour) {
    const std::string_view way = arrow.direction().name;
    std::array<char, 8> text{arrow.colour(), '-', way[0], ' ', next_colour};
    if (way.size() == 2) text = {arrow.colour(), '-', way[0], way[1], ' '};
    return key_at(text.data());
}

// The top six bits of a product. finds_every_arrow() says what the multiplier was chosen for.
constexpr std::size_t slot_of(Key key) { return (key * 0x43895C5F) >> 58; }

// An entry is a key, with its arrow's code in place of the zeros.
constexpr std::array<Bits, 64> spellings = [] {
    std::array<Bits, 64> table{};
    table[slot_of(0)] = arrow_kinds;  // Or five NUL bytes would match an empty entry.
    for (Code code = 0; code < arrow_kinds; ++code) {
        for (const char next_colour : {'R', 'B'}) {
            const Key key = key_of(Arrow{code}, next_colour);
            table[slot_of(key)] = key + code;
        }
    }
    return table;
}();

// The right key cancels the entry's, and leaves the code. Any other leaves arrow_kinds or more.
constexpr Bits code_of(Key key) { return spellings[slot_of(key)] ^ key; }

constexpr bool finds_every_arrow() {
    for (Code code = 0; code < arrow_kinds; ++code) {
        if (code_of(key_of(Arrow{code}, 'R')) != code) return false;
        if (code_of(key_of(Arrow{code}, 'B')) != code) return false;
    }
    return code_of(0) >= arrow_kinds;
}
static_assert(finds_every_arrow(), "two keys share a slot: pick another multiplier for slot_of()");

// Of the bytes in a usual arrow, only the letters have bit 6, and of the others only the hyphen has
// bit 3.
constexpr int letter_bit = 6;
constexpr int hyphen_bit = 3;

// Four usual arrows take from 16 to 20 bytes, and the first three at most this many.
constexpr std::size_t three_arrows = 15;
static_assert(three_arrows + sizeof(Bits) <= Reader::padding,
              "the reader must pad the farthest look ahead");

// None unless all four are usual.
std::optional<Quad> four_arrows_at(const char* at) {
    Bits codes = 0;
    for (int cell = 0; cell < 4; ++cell) {
        const Bits code = code_of(key_at(at));
        if (code >= arrow_kinds) return std::nullopt;
        codes |= code << (code_bits * cell);
        const int second_letters = static_cast<unsigned char>(at[3]) >> letter_bit;  // 0 or 1.
        at += 4 + second_letters;
    }
    return static_cast<Quad>(codes);
}

// Where those four end, without waiting for the length of each: at the first space past the third.
const char* after_four_arrows(const char* at) {
    constexpr Bits five_letter_bits = Bits{0x01'01'01'01'01} << letter_bit;
    const Bits bytes = load<8>(at + three_arrows);
    const Bits letters_and_hyphens = bytes | bytes << (letter_bit - hyphen_bit);
    const Bits spaces = ~letters_and_hyphens & five_letter_bits;
    const std::size_t first_space = as_size(lowest_bit(spaces)) / 8;
    return at + three_arrows + first_space + 1;
}

// On its own, this loop keeps all its values in registers.
[[gnu::noinline]] bool read_usual_arrows(Reader& input, Arrows& arrows) {
    if (!arrows.takes_quad()) return false;
    const Number before = arrows.size();
    const char* at = input.cursor();
    while (true) {
        // This comes first, since it is all that the next round waits for.
        const char* const next = after_four_arrows(at);
        const std::optional<Quad> quad = four_arrows_at(at);
        if (!quad) break;
        arrows.add_quad(*quad);
        at = next;
    }
    input.move_to(at);
    return arrows.size() > before;
}

// ---- Solve ----
//
// The cells that an arrow points over are its *ray*, and those on it of the other colour are its
// *stops*. The Solver at the end is a breadth-first search from stop to stop. Two helpers spare it
// from looking at a cell twice: Marks know which stretches rays have covered, and Lanes hand out
// the unvisited stops of a stretch, a word of bits at a time. Without Lanes, a deep maze takes 20
// to 40% longer.

// A ray covers every later ray of its kind that starts ahead of it on its line. So each line need
// only remember how far back its rays have started.
class Marks {
  public:
    explicit Marks(const Maze& maze) {
        for (Code code = 0; code < arrow_kinds; ++code) {
            const Arrow arrow{code};
            const Direction& way = arrow.direction();
            // The lines through the corners are the first and the last.
            const auto [first, last] = std::minmax({
                line_of({0, 0}, way),
                line_of({0, maze.columns}, way),
                line_of({maze.rows, 0}, way),
                line_of({maze.rows, maze.columns}, way),
            });
            first_line_[code] = first;
            starts_[code].assign(as_size(last - first + 1), max_number);
        }
    }

    // Marks a ray, and returns how many of its steps no earlier one covered.
    Number cover(Cell cell, Arrow arrow) {
        const Direction& way = arrow.direction();
        const Number line = line_of(cell, way) - first_line_[arrow.code];
        const Number along = way.down * cell.row + way.right * cell.column;
        Number& mark = starts_[arrow.code][as_size(line)];
        if (along >= mark) return 0;
        const Number gap = mark - along;
        mark = along;
        return arrow.diagonal() ? gap / 2 : gap;  // A diagonal step adds two.
    }

  private:
    // A number that is the same all along a line.
    static Number line_of(Cell cell, const Direction& way) {
        return way.down * cell.column - way.right * cell.row;
    }

    std::array<std::vector<Number>, arrow_kinds> starts_;  // By kind of arrow, and line.
    std::array<Number, arrow_kinds> first_line_{};
};

// Bit i tells whether arrow i of the sixteen is blue. Each step closes the gaps between those bits.
Bits blue_bits(Bits sixteen_codes) {
    const Bits singles = (sixteen_codes / blue_code) & 0x1111'1111'1111'1111;
    const Bits pairs = (singles | singles >> 3) & 0x0303'0303'0303'0303;
    const Bits fours = (pairs | pairs >> 6) & 0x000F'000F'000F'000F;
    const Bits eights = (fours | fours >> 12) & 0x0000'00FF'0000'00FF;
    return (eights | eights >> 24) & 0xFFFF;
}

BitSet blue_cells(const Maze& maze) {
    BitSet cells;
    cells.reset_empty(maze.size());
    for (CellIndex first = 0; first < maze.size(); first += 16) {
        const Bits codes = maze.arrows.sixteen_from(first);
        cells.assign<16>(first, blue_bits(codes));
    }
    return cells;
}

using Block = std::array<Bits, 64>;  // A square of bits, row by row.

// Mirrors a block in its diagonal. It swaps the two quarters that lie off the diagonal, then does
// the same inside each quarter, and so on down to single bits.
void transpose(Block& block) {
    Bits left_halves = low_bits(32);
    for (std::size_t half = 32; half > 0; half /= 2) {
        for (std::size_t top = 0; top < 64; top += 2 * half) {
            for (std::size_t row = top; row < top + half; ++row) {
                Bits& upper = block[row];
                Bits& lower = block[row + half];
                const Bits differences = ((upper >> half) ^ lower) & left_halves;
                upper ^= differences << half;
                lower ^= differences;
            }
        }
        left_halves ^= left_halves << (half / 2);
    }
}

// The unvisited cells of one colour, ordered so that a ray along one axis is a run of bits. A step
// adds `stride` to a cell's index: cut the indices into rows that long, and each ray is in a
// column, its lane. Lanes are made 64 at a time, as a strip, when a ray first needs one.
class Lanes {
  public:
    Lanes(const Maze& maze, const BitSet& blue_cells, const Direction& axis, bool blue)
        : cells_(maze.size()),
          blue_cells_(blue_cells),
          blue_(blue),
          stride_(std::max(1, maze.stride(axis))),
          height_((cells_ / stride_ / 64 + 1) * 64),
          strips_(as_size(stride_) / 64 + 1) {}

    // Claims the cells up to `length` steps from `origin`, and gives visit the steps to each that
    // was there, nearest first. O(length / width + cells claimed).
    template <typename Visit>
    void claim_each(CellIndex origin, Number length, bool forward, Visit visit) {
        const Number lane = origin % stride_;
        const Number here = lane % 64 * height_ + origin / stride_;
        BitSet& strip = strip_of(lane);
        for (Number done = 0; done < length; done += width) {
            const int count = std::min(width, length - done);
            if (forward) {
                const Bits claimed = strip.claim<width>(here + done + 1, low_bits(count));
                visit_upwards(claimed, done + 1, visit);
            } else {
                const Bits claimed = strip.claim<width>(here - done - count, low_bits(count));
                visit_downwards(claimed, done + count, visit);
            }
        }
    }

  private:
    static constexpr int width = BitSet::max_width;

    // In both, bit 0 is so many `steps` from the origin.
    template <typename Visit>
    static void visit_upwards(Bits cells, Number steps, Visit visit) {
        while (cells != 0) {
            visit(steps + lowest_bit(cells));
            cells &= cells - 1;  // Clears the lowest bit.
        }
    }
    template <typename Visit>
    static void visit_downwards(Bits cells, Number steps, Visit visit) {
        while (cells != 0) {
            const int nearest = highest_bit(cells);
            visit(steps - nearest);
            cells ^= bit(nearest);
        }
    }

    BitSet& strip_of(Number lane) {
        std::optional<BitSet>& strip = strips_[as_size(lane) / 64];
        if (!strip) strip = stride_ == 1 ? make_only_lane() : make_strip(lane - lane % 64);
        return *strip;
    }

    // Which of 64 cells in a row have this colour.
    Bits cells_from(CellIndex first) const {
        if (first >= cells_) return 0;
        const Bits blue = blue_cells_.wide_window(first);
        return blue_ ? blue : ~blue;
    }

    // With a stride of 1, the cells are in the lane's order already.
    BitSet make_only_lane() const {
        BitSet lane;
        lane.reset_empty(height_);
        for (Number top = 0; top < height_; top += 64) lane.assign<64>(top, cells_from(top));
        return lane;
    }

    // Takes 64 rows at a time, and mirrors them into a word for each lane.
    BitSet make_strip(Number first_lane) const {
        const Number lanes = std::min(64, stride_ - first_lane);
        BitSet strip;
        strip.reset_empty(lanes * height_);
        for (Number top = 0; top < height_; top += 64) {
            Block block{};
            for (Number row = 0; row < 64; ++row) {
                block[as_size(row)] = cells_from((top + row) * stride_ + first_lane);
            }
            transpose(block);
            for (Number lane = 0; lane < lanes; ++lane) {
                strip.assign<64>(lane * height_ + top, block[as_size(lane)]);
            }
        }
        return strip;
    }

    Number cells_;
    const BitSet& blue_cells_;
    bool blue_;
    Number stride_;
    Number height_;  // A lane's bits, rounded up to whole words.
    std::vector<std::optional<BitSet>> strips_;
};

// A state of the search is a cell, and stands for the ray of its arrow.
class Solver {
  public:
    explicit Solver(const Maze& maze)
        : maze_(maze), blue_cells_(blue_cells(maze)), queued_(maze), swept_(maze) {
        // A move ends on the other colour. Marks rely on that: arrows of one kind have the same
        // stops.
        for (std::size_t axis = 0; axis < axes; ++axis) {
            stops_of_red_.emplace_back(maze, blue_cells_, directions[axis], true);
            stops_of_blue_.emplace_back(maze, blue_cells_, directions[axis], false);
        }
    }

    Route solve() {
        if (maze_.bullseye == start) return std::vector<Move>{};
        if (points_at_bullseye(start, maze_.arrow(start))) {
            return moves_between({start, maze_.bullseye});
        }
        search_.push({no_trail, maze_.index(start)});
        std::optional<Node> last_stop;
        const auto finds_last_stop = [&](Node node) {
            last_stop = sweep(node);
            return last_stop.has_value();
        };
        while (search_.next_level()) {
            if (search_.expand(finds_last_stop)) return route_through(*last_stop);
        }
        return std::nullopt;
    }

  private:
    // A cell is queued, and so recorded, at most once.
    using MazeSearch = Search<1>;
    static_assert(MazeSearch::has_room(max_cells, max_cells),
                  "two cells must fit a word: lower max_cells");

    struct Stop {
        Number steps;
        Arrow arrow;
    };

    bool points_at_bullseye(Cell cell, Arrow arrow) const {
        const Number steps = distance(cell, maze_.bullseye);
        return cell.after(steps, arrow.direction()) == maze_.bullseye;
    }

    // Queues the stops on a ray whose own rays cover new ground. As soon as one of them points at
    // the bullseye, it returns that one.
    //
    // The tie-break is the order of this loop, nearest stop first. No trick depends on it.
    std::optional<Node> sweep(Node node) {
        const Cell from = maze_.cell(node.state);
        const Arrow arrow = maze_.arrows[node.state];
        Trail trail = no_trail;  // Most rays lead nowhere, and are never recorded.
        for (const Stop stop : find_stops(from, arrow)) {
            const Cell cell = from.after(stop.steps, arrow.direction());
            const Number new_ground = queued_.cover(cell, stop.arrow);
            if (new_ground == 0) continue;
            if (trail == no_trail) trail = search_.record(node);
            const Node next{trail, maze_.index(cell)};
            if (points_at_bullseye(cell, stop.arrow)) return next;
            search_.push(next);
        }
        return std::nullopt;
    }

    // The unvisited stops on a ray, nearest first. All their arrows are fetched here, before any is
    // looked at, so that the cache misses overlap.
    const List<Stop>& find_stops(Cell from, Arrow arrow) {
        const Direction& way = arrow.direction();
        const Number unswept = swept_.cover(from, arrow);
        const Number length = std::min(unswept, maze_.room(from, way));
        const CellIndex origin = maze_.index(from);
        const CellIndex stride = maze_.stride(way);
        std::vector<Lanes>& lanes = arrow.blue() ? stops_of_blue_ : stops_of_red_;
        stops_.clear();
        lanes[arrow.axis()].claim_each(origin, length, arrow.forward(), [&](Number steps) {
            stops_.add({steps, maze_.arrows[origin + steps * stride]});
        });
        return stops_;
    }

    Route route_through(Node last_stop) {
        std::vector<Cell> cells;
        for (const CellIndex index : search_.path(last_stop)) cells.push_back(maze_.cell(index));
        cells.push_back(maze_.bullseye);
        return moves_between(cells);
    }

    static std::vector<Move> moves_between(const std::vector<Cell>& cells) {
        std::vector<Move> moves;
        for (std::size_t to = 1; to < cells.size(); ++to) {
            moves.push_back({cells[to - 1], cells[to]});
        }
        return moves;
    }

    const Maze& maze_;
    BitSet blue_cells_;
    std::vector<Lanes> stops_of_red_;  // For each axis.
    std::vector<Lanes> stops_of_blue_;
    Marks queued_;
    Marks swept_;
    List<Stop> stops_;
    MazeSearch search_;
};

// ---- Write ----

std::string answer_text(const Maze& maze, const Route& route) {
    if (!route) return "No path\n";
    std::string text;
    for (const Move& move : *route) {
        if (!text.empty()) text += ' ';
        text += std::to_string(distance(move.from, move.to));
        text += maze.arrow(move.from).direction().name;
    }
    return text + "\n";
}

void write_answer(const std::string& path, const Maze& maze, const Route& route) {
    write_file(path, answer_text(maze, route));
    if (!route) tell("GraphTraversal", "no route leads to the bullseye");
}

// ---- Main ----

constexpr const char* help = R"(Usage: GraphTraversal IN OUT
Writes to OUT a shortest route through the maze of red and blue arrows in IN.

IN holds "rows columns", then a line of cells per row, such as R-E, B-SW and one bullseye O.
A file named - is stdin or stdout.
  --help, --version
Status: 0 solved, 1 no route, 2 bad usage, bad input or failed I/O.

Example: echo "2 2  R-E B-S  B-N O" | GraphTraversal - -
)";

struct Files {
    std::string in;
    std::string out;
};

Files files_in(const Arguments& arguments) {
    const Words& operands = arguments.operands;
    if (operands.size() != 2) fail_usage("expected two files, IN and OUT");
    return {operands[0], operands[1]};
}

// Whether there is a route.
bool run(const Arguments& arguments) {
    const Files files = files_in(arguments);
    protect_input(files.in, files.out);
    const Maze maze = read_maze(files.in);
    const Route route = Solver(maze).solve();
    write_answer(files.out, maze, route);
    return route.has_value();
}

}  // namespace

// The repository adds three options here. The assignment needs none of them.
#if __has_include("extras/options/maze.hpp")
#include "extras/options/maze.hpp"
#else
void add_extras(Main& program) { program.left_out = {"--check", "--svg", "--sheet"}; }
#endif

int main(int argc, char** argv) {
    Main program{"GraphTraversal", help, run};
    add_extras(program);
    return run_program(program, argc, argv);
}
