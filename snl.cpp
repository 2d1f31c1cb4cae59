// snl: the fewest moves through Snakes and Ladders boards, with a die you control.
//
// Among shortest paths it gives the one with the largest roll first. The search lands on a square
// at most once, so a board takes O(N² + jumps) time at worst. docs/snl.md has the formats and
// rules.
//
// It reads from top to bottom: Model, Read, Solve, Write and Main. "Write faster" only saves time,
// and can be skipped.
#include "common.hpp"

namespace {

// ---- Model ----

using Square = Number;
using Moves = Number;
constexpr Square nowhere = 0;
constexpr Square start = 1;
constexpr Number max_side = 10'000;
constexpr Square max_square = max_side * max_side;

// The largest roll. The code below calls it a *six*, whatever it is.
constexpr Number die = 6;

// What happens when a jump ends on another: it goes on as a new move, in the same move, or not.
enum class Chains { count, free, stop };

// The ladders and snakes: a table of how far the jump on each square goes. Of several jumps from
// one square, the last to be added holds.
//
// The pages only save memory, and can be skipped. The first squares, enough for the handout's
// boards, have a slot each. Later ones have theirs in pages that are made on demand, so a huge
// board pays only for the jumps it has.
class Jumps {
  public:
    void reset(Square goal) {
        starts_.reset_empty(goal);
        leaps_.clear();
        pages_.clear();
        if (goal < flat_squares) {
            leaps_.resize(as_size(goal) + 1);
        } else {
            leaps_.resize(blank_page + page_size);
            pages_.resize(page_of(goal) + 1, blank_page);
        }
    }

    void add(Square from, Square to) {
        if (from >= flat_squares) make_page(page_of(from));
        leaps_[slot_of(from)] = to - from;
        starts_.add(from);
    }

    const BitSet& starts() const { return starts_; }
    // The other end of the jump on a square. A plain square gives itself.
    Square end_of(Square from) const { return from + leaps_[slot_of(from)]; }

  private:
    using Slot = std::uint32_t;  // An index into leaps_.
    static constexpr Square flat_squares = 16'384;
    static constexpr Slot page_size = 128;
    static constexpr Slot blank_page = flat_squares;  // All pages without a jump share this one.

    static std::size_t page_of(Square square) { return as_size(square) / page_size; }

    std::size_t slot_of(Square square) const {
        if (square < flat_squares) return as_size(square);
        return pages_[page_of(square)] + as_size(square) % page_size;
    }

    void make_page(std::size_t page) {
        if (pages_[page] != blank_page) return;
        pages_[page] = static_cast<Slot>(leaps_.size());
        leaps_.resize(leaps_.size() + page_size);
    }

    BitSet starts_;
    std::vector<Number> leaps_;
    std::vector<Slot> pages_;  // Where each page starts.
};

// The rules. A move *lands* on a square, by a roll or by taking the jump underfoot, rides any jump
// there, and comes to *rest*. The first move may roll or take a ladder on square 1; after that, a
// jump underfoot is forced or ignored.
struct Board {
    Chains chains = Chains::count;  // The default, which --chains overrides.
    Number side = 0;
    Square goal = nowhere;
    Jumps jumps;

    bool has_jump(Square square) const { return jumps.starts().has(square); }
    bool may_jump_first() const { return has_jump(start); }
    bool must_jump(Square rest) const { return chains == Chains::count && has_jump(rest); }
    bool is_won(Square rest) const { return rest == goal && !must_jump(rest); }
    Number largest_roll(Square rest) const { return std::min(die, goal - rest); }

    // Calls take(from, to) for each jump of a move, and returns where it rests. Free jumps can
    // loop, so take may give up by returning false, and the move rests nowhere.
    template <typename Take>
    Square ride(Square landing, Take take) const {
        Square square = landing;
        while (has_jump(square)) {
            const Square end = jumps.end_of(square);
            if (!take(square, end)) return nowhere;
            square = end;
            if (chains != Chains::free) break;
        }
        return square;
    }

    // The same, for a move that is known not to loop.
    Square rest_after(Square landing) const {
        if (chains != Chains::free) return jumps.end_of(landing);
        return ride(landing, [](Square, Square) { return true; });
    }
};

// A move that lands on `first`, and then any number of sixes, up to `last`. Only `last` can hold a
// jump.
struct Leg {
    Square first;
    Square last;

    Moves moves() const { return 1 + (last - first) / die; }
};
using Route = std::optional<std::vector<Leg>>;  // None if the goal is out of reach.

// One board of an input, solved.
struct Game {
    Number number = 0;
    Number count = 0;  // Of the boards in the input.
    Board board;
    Route route;
};

// ---- Read ----

// A jump that goes the wrong way is its own cause, unless "N L S" was spread over several lines.
[[noreturn, gnu::cold]] void fail_jump(const Reader& input, const char* fault, Square from,
                                       Square to, bool header_on_one_line) {
    std::string message = format(fault, from, to);
    if (!header_on_one_line) message += input.readings();
    input.fail(message);
}

void read_board(Reader& input, Board& board) {
    board.side = input.number("the board's side", 1, max_side);
    board.goal = board.side * board.side;
    board.jumps.reset(board.goal);
    input.rely_on("the board's side", board.side);
    const Line first_line = input.line();
    const Number ladders = input.number("the number of ladders", 0, max_number);
    const Number snakes = input.number("the number of snakes", 0, max_number);
    const bool one_line = input.line() == first_line;

    for (Number ladder = 0; ladder < ladders; ++ladder) {
        const Square foot = input.number("a ladder's foot", 1, board.goal);
        const Square top = input.number("a ladder's top", 1, board.goal);
        if (top <= foot) fail_jump(input, "ladder {} {} does not go up", foot, top, one_line);
        board.jumps.add(foot, top);
    }
    for (Number snake = 0; snake < snakes; ++snake) {
        const Square head = input.number("a snake's head", 1, board.goal);
        const Square tail = input.number("a snake's tail", 1, board.goal);
        if (tail >= head) fail_jump(input, "snake {} {} does not go down", head, tail, one_line);
        board.jumps.add(head, tail);
    }
}

// People type a line break as the two characters \n.
std::string with_line_breaks(std::string_view typed) {
    std::string text;
    for (const char letter : typed) {
        const bool after_backslash = !text.empty() && text.back() == '\\';
        if (letter == 'n' && after_backslash) {
            text.back() = '\n';
        } else {
            text += letter;
        }
    }
    return text;
}

// Whether an argument looks more like input text than like the name of a file.
bool looks_like_text(const std::string& argument) {
    if (argument.find_first_of("\r\n") != std::string::npos) return true;
    const std::string text = with_line_breaks(argument);
    Reader probe = Reader::of_text(text);
    probe.skip_titles();
    const bool starts_with_number = to_number(probe.word()).has_value();
    if (!starts_with_number) return false;
    const bool goes_on = probe.skip_blanks() || text.back() == '\n';
    const std::string last_word = text.substr(text.find_last_of(" \n") + 1);
    const bool ends_like_path = last_word.find_first_of("./") != std::string::npos;
    return goes_on && !ends_like_path;
}

// An existing file wins over text.
Reader open_input(const std::string& argument) {
    const bool may_be_text = looks_like_text(argument);
    File file = open_to_read(argument);
    if (!file && may_be_text) return Reader::of_text(with_line_breaks(argument));
    return Reader::of_file(std::move(file), argument);
}

// ---- Solve ----
//
// Start at Solver::solve and Solver::play, which are a breadth-first search over the squares. Roads
// and cruise() only save time on long stretches without a jump, and can be skipped.

using Rolls = Bits;  // Bit r stands for roll r, and bit 0 for taking the jump underfoot.
constexpr int roll_bits = die + 1;
constexpr Rolls no_roll = bit(0);
constexpr Rolls six = bit(die);

// The squares before the next jump, or else the goal, are *open road*. Finding its end is O(1).
class Roads {
  public:
    explicit Roads(const Board& board) : board_(board) {}

    // O(N² / 64).
    void survey() {
        const Number windows = board_.goal / 64 + 1;
        ends_.resize(as_size(windows) + 1);
        ends_.back() = board_.goal;
        for (Number window = windows - 1; window >= 0; --window) {
            ends_[as_size(window)] = end_from(64 * window);
        }
    }

    // How many sixes in a row stay on open road.
    Moves sixes_from(Square landing) const { return (end_from(landing) - landing - 1) / die; }

  private:
    Square end_from(Square square) const {
        const Bits near = board_.jumps.starts().wide_window(square);
        if (near != 0) return square + lowest_bit(near);
        return ends_[as_size(square) / 64 + 1];
    }

    const Board& board_;
    std::vector<Square> ends_;  // Of the open road from every 64th square.
};

// A breadth-first search in which a state is the square that a move lands on.
// docs/search.md follows it through a small board.
class Solver {
  public:
    explicit Solver(const Board& board) : board_(board), roads_(board) {}

    Route solve() {
        if (board_.is_won(start)) return std::vector<Leg>{};
        prepare();
        push_first_moves();
        const auto wins = [&](Node node) { return play(node); };
        while (search_.next_level()) {
            if (may_cruise()) cruise();
            const std::optional<Node> winner = search_.visit_until(wins);
            if (winner) return route_to(*winner);
        }
        return std::nullopt;
    }

  private:
    // A node comes of a square that was claimed, and none is claimed twice.
    using BoardSearch = Search<roll_bits>;
    static_assert(BoardSearch::has_room(max_square, max_square),
                  "the rolls and two squares must fit a word: for this die, lower max_side");

    // On a small board, looking for open road costs more than it saves.
    bool may_cruise() const { return board_.side > 16; }

    void prepare() {
        search_.reset();
        fresh_.reset_full(board_.goal);
        if (board_.chains == Chains::free) unridden_.reset_full(board_.goal);
        if (may_cruise()) roads_.survey();
    }

    void push_first_moves() {
        Rolls legal = die_rolls(start);
        if (board_.may_jump_first()) legal |= no_roll;
        const Rolls rolls = claim(start, legal);
        queue(no_trail, start, rolls);
    }

    // Finishes a move, and queues those that may follow. True if it wins.
    bool play(Node node) {
        const Square rest = ride(node.state);
        if (rest == nowhere) return false;
        if (board_.is_won(rest)) return true;
        const Rolls legal = select(board_.must_jump(rest), no_roll, die_rolls(rest));
        const Rolls rolls = claim(rest, legal);
        // A plain square that only a six leaves goes unrecorded, so that memory grows with the
        // jumps alone. leg_to() puts such squares back.
        const bool eventful = rest != node.state || rolls != six;
        const Trail trail = search_.record_if(eventful, node);
        queue(trail, rest, rolls);
        return false;
    }

    // The tie-break: the largest roll is tried first, because a group gives its highest member
    // first. For another order, push each roll by itself here. Two tricks hold only for this order,
    // and must then go: let worth_playing() keep every roll, and let may_cruise() be false.
    void queue(Trail trail, Square rest, Rolls rolls) { search_.push_group(trail, rest, rolls); }

    // A free jump that was ridden before leads nowhere new, so no chain is followed twice.
    Square ride(Square landing) {
        if (board_.chains != Chains::free) return board_.rest_after(landing);
        const auto is_new = [&](Square from, Square) {
            return unridden_.claim<1>(from, bit(0)) != 0;
        };
        return board_.ride(landing, is_new);
    }

    // From 1 up to the largest that does not pass the goal.
    Rolls die_rolls(Square rest) const { return low_bits(board_.largest_roll(rest) + 1) - no_roll; }

    // Claims the square of every legal roll, and gives the rolls to the fresh ones that matter.
    Rolls claim(Square rest, Rolls legal) {
        const Rolls wanted = worth_playing(rest, legal);
        const Rolls fresh = fresh_.claim<roll_bits>(rest, legal);
        return fresh & wanted;
    }

    // Every jump matters, but of the plain squares only the farthest. It is the preferred roll, and
    // whatever a nearer one reaches next is either in its reach too, or was in reach a move
    // earlier.
    Rolls worth_playing(Square rest, Rolls legal) const {
        const Rolls onto_jumps = board_.jumps.starts().window<roll_bits>(rest);
        const Rolls farthest_plain = bit(highest_of<roll_bits>(legal & ~onto_jumps));
        return onto_jumps | farthest_plain;
    }

    // Plays at once as many sixes as every node of the level has open road for. Like play(), it
    // records none of them, and leg_to() puts them back.
    //
    // On open road a six is the only move that matters, so that is all the search would do with
    // these levels. Every node makes the same number of moves, so the count stays least, and they
    // stay in order, so the tie-break holds. A node that cruises over claimed squares would have
    // been dropped: it lives on for a while as a slower route, but never gets ahead.
    void cruise() {
        const Number distance = die * sixes_for_all();
        if (distance == 0) return;
        search_.visit_until([&](Node node) {
            fresh_.claim_run(node.state + 1, distance);
            search_.push({node.trail, node.state + distance});
            return false;
        });
        search_.next_level();
    }

    // Or 0, as soon as some node has too few to be worth a cruise.
    Moves sixes_for_all() const {
        Moves sixes = max_number;
        const std::optional<Node> blocked = search_.visit_until([&](Node node) {
            sixes = std::min(sixes, roads_.sixes_from(node.state));
            return sixes < 2;
        });
        return blocked ? 0 : sixes;
    }

    // What play() and cruise() left unrecorded is one roll, and then only sixes.
    static Leg leg_to(Square landing, Square rest) {
        const Moves sixes = (landing - rest - 1) / die;
        return {landing - sixes * die, landing};
    }

    Route route_to(Node winner) {
        const std::vector<Square>& landings = search_.path(winner);
        std::vector<Leg> legs;
        legs.reserve(landings.size());
        Square rest = start;
        for (const Square landing : landings) {
            legs.push_back(leg_to(landing, rest));
            rest = board_.rest_after(landing);
        }
        return legs;
    }

    const Board& board_;
    Roads roads_;
    BoardSearch search_;
    BitSet fresh_;     // The squares that no move so far could land on.
    BitSet unridden_;  // The jumps not yet taken, under Chains::free.
};

// ---- Write ----

char sign_of(Square from, Square to) { return to > from ? '+' : '-'; }

// Defined under "Write faster". Each number follows a sign: `before`, or a space for a landing.
void write_number(Writer& output, char before, Number value);
void write_landings(Writer& output, Leg leg);

void write_jumps(Writer& output, const Board& board, Square landing) {
    board.ride(landing, [&](Square from, Square to) {
        write_number(output, sign_of(from, to), to);
        return true;
    });
}

// Kept out of line, so that the search leaves its loops enough registers.
[[gnu::noinline]] void write_answer(Writer& output, const Game& game) {
    output.text("Board Game ");
    write_number(output, '#', game.number);
    output.text(":");
    if (!game.route) {
        output.text("\n-1\nNo path\n");
        return;
    }
    Moves moves = 0;
    for (const Leg leg : *game.route) moves += leg.moves();
    write_number(output, '\n', moves);
    write_number(output, '\n', start);
    for (const Leg leg : *game.route) {
        write_landings(output, leg);
        write_jumps(output, game.board, leg.last);
    }
    output.text("\n");
}

// ---- Write faster ----
//
// Long paths are mostly printing, so this writes digits faster than the library does. It takes
// them in blocks of four, from a table: "0000", "0001" and so on.

constexpr Number block = 10'000;
constexpr std::array<char, 4 * as_size(block)> digit_table = [] {
    std::array<char, 4 * as_size(block)> table{};
    char* at = table.data();
    for (Number value = 0; value < block; ++value) {
        for (Number place = 1000; place > 0; place /= 10) {
            *at = static_cast<char>('0' + value / place % 10);
            ++at;
        }
    }
    return table;
}();

// Each put_ function returns where its text ends, and may scribble on a few bytes after that.
char* put_block(char* at, Number value) {
    std::memcpy(at, &digit_table[4 * as_size(value)], 4);
    return at + 4;
}

// The same without leading zeros. A copy of four bytes is quicker than one of just enough.
char* put_first_block(char* at, Number value) {
    if (value >= 1000) return put_block(at, value);
    const Number zeros = 1 + select(value < 100, 1, 0) + select(value < 10, 1, 0);
    std::memcpy(at, &digit_table[as_size(4 * value + zeros)], 4);
    return at + 4 - zeros;
}

char* put_large_number(char* at, Number value) {
    const Number high = value / (block * block);
    const Number middle = value / block % block;
    if (high == 0) {
        at = put_first_block(at, middle);
    } else {
        at = put_first_block(at, high);
        at = put_block(at, middle);
    }
    return put_block(at, value % block);
}

inline char* put_number(char* at, char before, Number value) {
    *at = before;
    if (value < block) return put_first_block(at + 1, value);
    return put_large_number(at + 1, value);
}

inline void write_number(Writer& output, char before, Number value) {
    char* const at = output.cursor();
    output.move_to(put_number(at, before, value));
}

// As many landings as the writer has room for, if each writes or scribbles on twelve bytes.
constexpr Moves max_run = Writer::max_room / 12;

// For a run of sixes whose squares have four digits or more, and differ only in the last four. The
// space and the digits before those are worked out once.
void write_alike(Writer& output, Leg run) {
    assert(run.moves() <= max_run);
    std::array<char, 16> head{};
    const char* const first_end = put_number(head.data(), ' ', run.first);
    const std::ptrdiff_t head_size = first_end - head.data() - 4;
    char* at = output.cursor();
    for (Number low = run.first % block; low <= run.last % block; low += die) {
        std::memcpy(at, head.data(), 8);
        at = put_block(at + head_size, low);
    }
    output.move_to(at);
}

// Each after a space.
inline void write_landings(Writer& output, Leg leg) {
    Square square = leg.first;
    while (square <= leg.last) {
        Leg run{square, square};
        if (square < 1000 || square == leg.last) {
            write_number(output, ' ', square);
        } else {
            const Square end_of_block = square - square % block + block - 1;
            const Square end_of_room = square + die * (max_run - 1);
            run.last = std::min({leg.last, end_of_block, end_of_room});
            write_alike(output, run);
        }
        square += die * run.moves();
    }
}

// ---- Main ----

const char* name_of(Chains chains) {
    if (chains == Chains::count) return "count";
    return chains == Chains::free ? "free" : "stop";
}

constexpr const char* usage = R"(Usage: snl [--chains=RULE] [INPUT]
Prints the fewest moves through Snakes and Ladders boards, with a die you control.

INPUT is a file, the input text itself, or - (the default) for stdin. It holds the number of
boards, then for each: N L S, L ladders as "foot top", and S snakes as "head tail".
  --chains=RULE  a jump that ends on another goes on as a new move (count), goes on in the
                 same move (free), or ends there (stop); the default is )";
constexpr const char* usage_end = R"(
  --help, --version
Status: 0 solved, 1 no route, 2 bad usage, bad input or failed I/O.

Example: snl "1  10 1 1  12 98  95 13"
)";

std::string help() { return std::string(usage) + name_of(Board().chains) + usage_end; }

Chains chains_option(const Arguments& arguments) {
    if (!arguments.has("--chains")) return Board().chains;
    const std::string& rule = arguments.options.at("--chains");
    for (const Chains chains : {Chains::count, Chains::free, Chains::stop}) {
        if (rule == name_of(chains)) return chains;
    }
    fail_usage("expected count, free or stop for --chains, found " + quote(rule));
}

struct Tally {
    Number boards = 0;
    bool all_solved = true;
};

// Reads the boards, and gives each to `report` as soon as it is solved.
template <typename Report>
Tally solve_each(Reader& input, Chains chains, Report report) {
    Game game;
    game.board.chains = chains;
    Solver solver(game.board);
    input.skip_titles();
    game.count = input.number("the number of boards", 0, max_number);
    Tally tally{game.count};
    for (game.number = 1; game.number <= game.count; ++game.number) {
        input.enter("board", game.number);
        read_board(input, game.board);
        game.route = solver.solve();
        if (!game.route) tally.all_solved = false;
        report(game);
    }
    input.leave();
    return tally;
}

void warn_of_leftovers(Reader& input, Number games) {
    constexpr const char* warning = "{}warning: ignoring {} and all else after board {}";
    const std::string_view extra = input.word();
    if (extra.empty()) return;
    const std::string message = format(warning, input.place(input.line()), quote(extra), games);
    tell("snl", message.c_str());
}

std::string input_operand(const Arguments& arguments) {
    const Words& operands = arguments.operands;
    if (operands.size() > 1) fail_usage("expected one INPUT; put input text in quotes");
    return operands.empty() ? "-" : operands[0];
}

// Whether every board has a route.
bool run(const Arguments& arguments) {
    const std::string source = input_operand(arguments);
    protect_input(source, "-");
    const Chains chains = chains_option(arguments);
    Reader input = open_input(source);
    Writer output("-");
    const auto write = [&](const Game& game) { write_answer(output, game); };
    const Tally tally = solve_each(input, chains, write);
    output.close();
    warn_of_leftovers(input, tally.boards);
    return tally.all_solved;
}

}  // namespace

// The repository adds three options here. The assignment needs none of them.
#if __has_include("extras/options/snl.hpp")
#include "extras/options/snl.hpp"
#else
void add_extras(Main& program) { program.left_out = {"--check", "--svg", "--sheet"}; }
#endif

int main(int argc, char** argv) {
    Main program{"snl", help(), run, {"--chains"}};
    add_extras(program);
    return run_program(program, argc, argv);
}
