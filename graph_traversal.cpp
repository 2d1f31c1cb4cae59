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

// A list of arrows, like a vector. To save memory they are packed sixteen to a word, first lowest.
class Arrows {
  public:
    Number size() const { return size_; }
    const std::vector<Bits>& words() const { return words_; }

    Arrow operator[](CellIndex index) const {
        const Bits from_here = words_[as_size(index) / 16] >> shift_of(index);
        return {static_cast<Code>(from_here % arrow_kinds)};
    }

    // Once a sixteenth of so many have come and borne it out, room for all saves copying them.
    void expect(Number count) { expected_words_ = as_size(count) / 16 + 1; }

    // The codes of `count` arrows, which must fit in the last word.
    void add(Bits codes, Number count) {
        words_.back() |= codes << shift_of(size_);
        size_ += count;
        if (size_ % 16 != 0) return;
        if (words_.size() == expected_words_ / 16) words_.reserve(expected_words_);
        words_.push_back(0);
    }

  private:
    static std::size_t shift_of(CellIndex index) { return as_size(index) % 16 * code_bits; }

    std::vector<Bits> words_{0};
    Number size_ = 0;
    std::size_t expected_words_ = 0;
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

// Both of these are defined under "Read faster". The first gives the code of the arrow whose first
// four bytes are these halves, such as "R-" and "SE", or "b-" and "e,". If they spell no arrow, it
// gives arrow_kinds or more.
Bits code_of(Bits first_half, Bits second_half);

// The second takes the arrows that follow in fours, for as long as the same gap ends each, and
// gives the last gap. The reader would only be slower without it.
const char* read_fours(const char* first_gap, Arrows& arrows);

class MazeReader {
  public:
    explicit MazeReader(const std::string& path) : input_(Reader::of_path(path)) {}

    Maze read() {
        read_size();
        const Number cells = maze_.size();
        maze_.arrows.expect(cells);
        input_.skip_blanks();
        while (cells_read() < cells) read_line();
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
        const Line line = input_.line();
        const Number before = cells_read();
        do {
            if (!read_arrows()) read_word();
        } while (cells_read() <= max_cells && has_more_on(line));
        const Number found = cells_read() - before;
        if (found == per_line_) return;
        if (before == 0) choose_layout(found);
        if (found != per_line_) fail_layout(line, found);
    }

    // Moves to the next word, and says whether that is on this line.
    bool has_more_on(Line line) { return input_.skip_blanks() && input_.line() == line; }

    // Adds the arrow that a text starts with, and gives the blank after it. Null if there is none.
    const char* add_arrow(const char* text) {
        const Kind fourth = kind_of(text[3]);
        Bits second_half = load<2>(text + 2);
        if (fourth == Kind::doubtful) second_half &= 0xFF;  // NUL stands for a no-break space.
        const Bits code = code_of(load<2>(text), second_half);
        const char* const end = text + 3 + static_cast<int>(fourth == Kind::word);
        if (code >= arrow_kinds || blank_size(end) == 0) return nullptr;
        maze_.arrows.add(code, 1);
        return end;
    }

    // Reads in the reader's own buffer, while there are only arrows and gaps. False if there is no
    // arrow. Whatever it stops at is left to read_word.
    bool read_arrows() {
        const char* const first = input_.cursor();
        const char* at = first;
        while (true) {
            const char* const end = add_arrow(at);
            if (end == nullptr) break;
            at = end;
            if (kind_of(*at) != Kind::gap) break;
            if (cells_read() % 4 == 0) at = read_fours(at, maze_.arrows);
            while (kind_of(*at) == Kind::gap) ++at;
        }
        input_.move_to(at);
        return at != first;
    }

    // The bullseye, an error, or an arrow that meets the end of a chunk.
    void read_word() {
        const std::string word(input_.word());
        if (word == "O" || word == "o" || word == "0") {
            add_bullseye();
            return;
        }
        const std::string padded = word + "     ";  // add_arrow looks past a short word's end.
        if (add_arrow(padded.data()) == nullptr) fail_on(word, "a cell such as R-E, B-SW or O");
    }

    void add_bullseye() {
        if (has_bullseye_) {
            input_.fail("a second bullseye: the first is at " + name(maze_.bullseye));
        }
        has_bullseye_ = true;
        maze_.bullseye = maze_.cell(cells_read());
        maze_.arrows.add(0, 1);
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

    Reader input_;
    Maze maze_;
    bool has_bullseye_ = false;
    Number per_line_ = 0;  // The cells that each line must hold.
};

Maze read_maze(const std::string& path) { return MazeReader(path).read(); }

// ---- Read faster ----
//
// Reading is most of the time on a large maze. So an arrow is not compared letter by letter: each
// half is looked up. And one arrow at a time, the processor must wait for each arrow's length
// before it can look at the next. So read_fours finds the end of four arrows first.

// A table of all pairs of bytes, which gives 0, or `known` plus that half's part of the code.
using Halves = std::array<std::uint8_t, 65'536>;
constexpr Code known = arrow_kinds;

constexpr char lower_case(char capital) { return static_cast<char>(capital | 0x20); }

// Enters a name in any letter case. A name of one letter is followed by a blank or NUL.
constexpr void enter(Halves& halves, std::string_view name, Code part) {
    assert(name.size() <= 2);
    for (int byte = 0; byte < 128; ++byte) {
        const char second = static_cast<char>(byte);
        const bool is_last = second == name.back() || second == lower_case(name.back());
        const bool fits = name.size() == 2 ? is_last : kind_of(second) != Kind::word;
        for (const char first : {name[0], lower_case(name[0])}) {
            if (fits) halves[as_size(first + 256 * byte)] = static_cast<std::uint8_t>(known + part);
        }
    }
}

constexpr Halves colour_halves = [] {
    Halves halves{};
    enter(halves, "R-", 0);
    enter(halves, "B-", blue_code);
    return halves;
}();

constexpr Halves direction_halves = [] {
    Halves halves{};
    for (Code code = 0; code < blue_code; ++code) enter(halves, directions[code].name, code);
    return halves;
}();

// If a half is not known, the sum falls below 0 and wraps round, so all its high bits are set.
Bits code_of(Bits first_half, Bits second_half) {
    const Bits colour = colour_halves[first_half];
    const Bits direction = direction_halves[second_half];
    return (colour - known) + (direction - known);
}

// With their gaps, four arrows take from 16 to 20 bytes, and the first three at most this many.
constexpr std::size_t three_arrows = 15;
static_assert(three_arrows + sizeof(Bits) < Reader::padding,
              "the reader must pad the farthest look ahead");

// The first `gap` in eight bytes of ASCII. The xor makes it 0, which alone borrows its top bit.
const char* find_gap(const char* at, char gap) {
    constexpr Bits ones = 0x01'01'01'01'01'01'01'01;
    const Bits differences = load<8>(at) ^ (ones * as_size(gap));
    const Bits borrows = (differences - ones) & (ones << 7);
    return at + as_size(lowest_bit(borrows)) / 8;
}

// Their codes, the first lowest. High bits are set unless all four are arrows that end in the gap.
Bits four_arrows_at(const char* at, char gap) {
    Bits codes = 0;
    for (int cell = 0; cell < 4; ++cell) {
        const Bits second_half = load<2>(at + 2);
        codes |= code_of(load<2>(at), second_half) << (code_bits * cell);
        const Bits second_letters = second_half >> 14;  // Letters are from 64 up, most gaps below.
        at += 4 + second_letters;
        if (at[-1] != gap) return ~Bits{0};
    }
    return codes;
}

// On its own, this loop keeps all its values in registers.
[[gnu::noinline]] const char* read_fours(const char* first_gap, Arrows& arrows) {
    const char gap = *first_gap;
    const char* at = first_gap + 1;
    while (true) {
        // This comes first, since it is all that the next round waits for.
        const char* const next = find_gap(at + three_arrows, gap) + 1;
        const Bits codes = four_arrows_at(at, gap);
        if (codes >= bit(4 * code_bits)) return at - 1;
        arrows.add(codes, 4);
        at = next;
    }
}

// ---- Solve ----
//
// The cells that an arrow points over are its *ray*, and those on it of the other colour are its
// *stops*. Start at Solver, at the end, which is a breadth-first search from stop to stop. It needs
// one operation of each of two helpers. Marks::cover says how much of a ray no earlier ray covered.
// Lanes::claim_each gives the stops on a stretch that it has not given before, nearest first. All
// from blue_bits to the end of Lanes does just that, a word of bits at a time, and can be skipped.
// With a plain walk along the stretch instead, a deep maze takes up to 40% longer.

// An arrow's *kind* is its colour and direction. A ray covers every later ray of its kind that
// starts ahead of it on its line. So each line need only remember how far back its rays started.
//
//     Red arrows E in one row    cover() gives, in this order
//     0  1  2  3  4  5  6  7
//                    >  6  7     More steps than any ray has, since the line has no mark yet.
//           >  3  4  5           3, since the first ray covered all after column 5.
//                 >              0, since it starts ahead of the mark, which stays at column 2.
class Marks {
  public:
    // Large blocks come from calloc untouched, so a line that no ray meets costs nothing.
    explicit Marks(const Maze& maze) : middle_(maze.rows + maze.columns) {
        void* const zeros = std::calloc(2 * as_size(middle_) * arrow_kinds, sizeof(Number));
        if (zeros == nullptr) throw std::bad_alloc();
        marks_.reset(static_cast<Number*>(zeros));
    }

    // Marks a ray, and returns how many of its steps no earlier one covered.
    Number cover(Cell cell, Arrow arrow) {
        const Direction& way = arrow.direction();
        // The first is the same all along a line. The second grows with each step back.
        const Number line = middle_ + way.down * cell.column - way.right * cell.row;
        const Number back = max_number - way.down * cell.row - way.right * cell.column;
        Number& mark = marks_.get()[2 * as_size(middle_) * arrow.code + as_size(line)];
        if (back <= mark) return 0;
        const Number ahead = back - mark;
        mark = back;
        return arrow.diagonal() ? ahead / 2 : ahead;  // A diagonal step counts twice.
    }

  private:
    Number middle_;  // Of the numbers of the lines.
    std::unique_ptr<Number, void (*)(void*)> marks_{nullptr, std::free};  // By kind, and line.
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
        const Bits codes = maze.arrows.words()[as_size(first) / 16];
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
//
//     A maze of 3 by 4     Its lanes for SE and NW, where the stride is 5
//       0  1  2  3           0  1  2  3  4
//       4  5  6  7           5  6  7  8  9     The ray SE from cell 1 is 6 and 11.
//       8  9 10 11          10 11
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
            const Number first = forward ? here + done + 1 : here - done - count;
            Bits claimed = strip.claim<width>(first, low_bits(count));
            while (forward && claimed != 0) {  // Going forward, the lowest bit is the nearest.
                visit(first + lowest_bit(claimed) - here);
                claimed &= claimed - 1;  // Clears the lowest bit.
            }
            while (!forward && claimed != 0) {
                const int nearest = highest_bit(claimed);
                visit(here - first - nearest);
                claimed ^= bit(nearest);
            }
        }
    }

  private:
    static constexpr int width = BitSet::max_width;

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
        const Node first{no_trail, maze_.index(start)};
        if (points_at_bullseye(start, maze_.arrow(start))) return route_through(first);
        search_.push(first);
        std::optional<Node> last_stop;
        const auto finds_last_stop = [&](Node node) {
            last_stop = sweep(node);
            return last_stop.has_value();
        };
        while (search_.next_level()) {
            if (search_.visit_until(finds_last_stop)) return route_through(*last_stop);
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
        const auto add_stop = [&](Number steps) {
            stops_.add({steps, maze_.arrows[origin + steps * stride]});
        };
        std::vector<Lanes>& lanes = arrow.blue() ? stops_of_blue_ : stops_of_red_;
        stops_.clear();
        if (length > 1) {
            lanes[arrow.axis()].claim_each(origin, length, arrow.forward(), add_stop);
        } else if (length == 1 && maze_.arrows[origin + stride].blue() != arrow.blue()) {
            add_stop(1);  // One cell is not worth a lane. If it was visited, its mark will tell.
        }
        return stops_;
    }

    // Each move is taken for the last, until another follows it.
    Route route_through(Node last_stop) {
        std::vector<Move> moves;
        for (const CellIndex index : search_.path(last_stop)) {
            const Cell cell = maze_.cell(index);
            if (!moves.empty()) moves.back().to = cell;
            moves.push_back({cell, maze_.bullseye});
        }
        return moves;
    }

    const Maze& maze_;
    BitSet blue_cells_;
    std::vector<Lanes> stops_of_red_;  // For each axis.
    std::vector<Lanes> stops_of_blue_;
    // These two keep the time linear.
    Marks queued_;  // A cell is not queued if a queued ray covers its own, so none is queued twice.
    Marks swept_;   // A sweep ends where an earlier one began, so each kind passes a cell once.
    List<Stop> stops_;  // Of the ray that is being swept.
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
