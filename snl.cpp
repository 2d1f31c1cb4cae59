// snl: the fewest moves through Snakes and Ladders boards, with a die you control.
//
// Among shortest paths it gives the one with the largest roll first. The search lands on a square at
// most once, so a board takes O(N² + jumps) time at worst. docs/snl.md has the formats and the rules.
#include "common.hpp"

namespace {

// ---- Model ----

using Square = Number;
using Rolls = Bits;  // Bit r: roll r. Bit 0: take the jump underfoot, without rolling.

constexpr Number max_side = 10'000;
constexpr Square nowhere = 0;
constexpr int die = 6;

// What happens when a jump ends on another: it goes on as a new move, in the same move, or not.
enum class Chains { count, free, stop };

// The rules, stated once for the solver, the checker and the picture.
class Board {
  public:
    explicit Board(Chains chains) : chains_(chains) {}

    void reset(Number side) {
        side_ = side;
        goal_ = side * side;
        jumps_.reset(goal_, false);
        pages_.assign(as_size(goal_) / page_size + 1, 0);
        leaps_.resize(page_size);
        jumps_.add(goal_ + 1);
    }
    void add_jump(Square from, Square to) {
        std::uint32_t& page = pages_[as_size(from) / page_size];
        if (page == 0) {
            page = static_cast<std::uint32_t>(leaps_.size());
            leaps_.resize(page + page_size);
        }
        leaps_[page + as_size(from) % page_size] = to - from;
        jumps_.add(from);
    }

    Chains chains() const { return chains_; }
    Number side() const { return side_; }
    Square goal() const { return goal_; }
    const BitSet& jumps() const { return jumps_; }
    // The other end of the jump on a square. A plain square gives itself.
    Square end_of(Square from) const {
        return from + leaps_[pages_[as_size(from) / page_size] + as_size(from) % page_size];
    }

    // What may be played from a square. Nothing may exactly when the game is won.
    Rolls rolls_from(Square square, bool first_move) const {
        const Rolls underfoot = jumps_.window(square) & 1;
        const Rolls rolls = (Rolls{2} << std::min(die, goal_ - square)) - 2;
        if (first_move) return underfoot | rolls;
        return chains_ == Chains::count ? underfoot | rolls * (1 - underfoot) : rolls;
    }

    // Where a move that lands on `square` comes to rest. It asks take(from, to) before each jump, and
    // a refusal gives nowhere: that is how a caller gets out of a loop of free jumps.
    template <typename Take>
    Square ride(Square square, Take take) const {
        for (Square end = end_of(square); end != square; end = end_of(square)) {
            if (!take(square, end)) return nowhere;
            square = end;
            if (chains_ != Chains::free) break;
        }
        return square;
    }

  private:
    static constexpr std::size_t page_size = 128;

    Chains chains_;
    Number side_ = 0;
    Square goal_ = nowhere;
    BitSet jumps_;                      // The squares where a jump starts, and as a sentinel the one past the goal.
    std::vector<Number> leaps_;         // How far each goes, in pages, so a huge board pays only for its jumps.
    std::vector<std::uint32_t> pages_;  // Where each page starts in leaps_. All without a jump share page 0.
};

// Where each move lands, after a first entry of nowhere; empty if there is no route. A landing more
// than a roll past the last rest stands for the row of sixes that leads to it.
using Route = std::vector<Search::State>;

// Calls visit(first, last) for each entry of a route, with the landings of its first and last move.
template <typename Visit>
void for_each_stretch(const Board& board, const Route& route, Visit visit) {
    Square rest = 1;
    for (std::size_t index = 1; index < route.size(); ++index) {
        const Square last = static_cast<Square>(route[index]);
        visit(std::min(rest + die, last), last);
        rest =
            board.chains() == Chains::free ? board.ride(last, [](Square, Square) { return true; }) : board.end_of(last);
    }
}

// ---- Read ----

// The argument as input text, if it looks more like that than like a file name: it holds a line break,
// or it has two words, the first a number and the last with no dot or slash. A typed \n is a line break.
std::optional<std::string> as_text(const std::string& argument) {
    std::string text;
    for (const char letter : argument) {
        if (letter == 'n' && !text.empty() && text.back() == '\\') {
            text.back() = '\n';
        } else {
            text += letter;
        }
    }
    if (argument.find_first_of("\r\n") != std::string::npos) return text;
    Reader probe("", text);
    probe.skip_titles();
    const bool numbered = to_number(probe.word()) && (probe.skip_blanks() || text.back() == '\n');
    const bool named = text.find_first_of("./", text.find_last_of(" \n") + 1) != std::string::npos;
    return numbered && !named ? std::optional(text) : std::nullopt;
}

void read_board(Reader& input, Board& board) {
    board.reset(input.number("the board's side", 1, max_side));
    const Number ladders = input.number("the number of ladders", 0, max_number);
    const Number snakes = input.number("the number of snakes", 0, max_number);
    for (Number index = 0; index < ladders + snakes; ++index) {
        const bool ladder = index < ladders;
        const Square from = input.number(ladder ? "a ladder's foot" : "a snake's head", 1, board.goal());
        const Square to = input.number(ladder ? "a ladder's top" : "a snake's tail", 1, board.goal());
        if (ladder && to <= from) input.fail(format("ladder {} {} does not go up", from, to));
        if (!ladder && to >= from) input.fail(format("snake {} {} does not go down", from, to));
        board.add_jump(from, to);
    }
}

// ---- Solve ----

// For each set of rolls, the rolls in it from the largest down. Only the first move can have seven.
struct RollList {
    Search::Batch rolls;
    std::size_t count;
    Rolls largest;
};
constexpr std::array<RollList, 128> roll_lists = [] {
    std::array<RollList, 128> lists{};
    for (std::size_t rolls = 0; rolls < lists.size(); ++rolls) {
        RollList& list = lists[rolls];
        for (std::size_t roll = die + 1; roll-- > 0 && list.count < die;) {
            if ((rolls >> roll & 1) != 0) list.rolls[list.count++] = roll;
        }
        list.largest = Rolls{1} << list.rolls[0];
    }
    return lists;
}();

// A state of the search is the square that a move lands on.
class Solver {
  public:
    explicit Solver(const Board& board) : board_(board) {}

    const Route& solve() {
        fresh_.reset(board_.goal(), true);
        if (board_.chains() == Chains::free) unridden_.reset(board_.goal(), true);
        return search_.find(nowhere, [this](Search::State landing) { return expand(static_cast<Square>(landing)); });
    }

  private:
    // Cruising is tried when this many squares ahead are plain, and at most this many landings wait.
    static constexpr int open_road = 24;
    static constexpr std::size_t max_convoy = 8;
    static constexpr int max_legs = 16;

    bool expand(Square landing) {
        const Square rest = landing == nowhere ? 1 : rest_of(landing);
        if (rest == nowhere) return false;
        const Rolls rolls = board_.rolls_from(rest, landing == nowhere);
        const Rolls jumps = board_.jumps().window(rest);
        // Of the plain squares only the farthest matters: it reaches all that a nearer one would add.
        const Rolls useful = fresh_.claim(rest, rolls) & (jumps | roll_lists[rolls & ~jumps].largest);
        search_.push(as_size(rest), roll_lists[useful].rolls, roll_lists[useful].count);
        if (useful == low_bits(die + 1)) search_.push(as_size(rest));  // The seventh.
        if ((jumps & low_bits(open_road)) == 0 && search_.waiting() <= max_convoy) {
            for (int leg = 0; leg < max_legs && cruise();) ++leg;
        }
        return rolls == 0;
    }

    // A free jump that was ridden before leads nowhere new, so no chain is followed twice.
    Square rest_of(Square landing) {
        if (board_.chains() != Chains::free) return board_.end_of(landing);
        return board_.ride(landing, [this](Square from, Square) { return unridden_.claim(from, 1) != 0; });
    }

    // Plays up to ten sixes at once for every waiting landing, as far as all have only plain squares
    // ahead. All make the same number of moves, so the queue stays in order. Each was itself reached
    // by a six, being the farthest plain square of its roll, so the route can leave the sixes out.
    bool cruise() {
        Bits blocked = Bits{1} << 63;
        for (std::size_t index = 0; index < search_.waiting(); ++index) {
            blocked |= board_.jumps().window(static_cast<Square>(search_[index]));
        }
        const Number distance = (lowest_bit(blocked) - 1) / die * die;
        for (std::size_t index = 0; distance > 0 && index < search_.waiting(); ++index) {
            fresh_.claim(static_cast<Square>(search_[index]) + 1, low_bits(distance));
            search_.advance(index, as_size(distance));
        }
        return distance == 10 * die;
    }

    const Board& board_;
    BitSet fresh_;     // The squares that no move so far could land on.
    BitSet unridden_;  // The jumps not yet taken, under Chains::free.
    Search search_;
};

// ---- Write ----

void write_answer(Writer& output, Number game, const Board& board, const Route& route) {
    output.text("Board Game ");
    output.number('#', game);
    if (route.empty()) return output.text(":\n-1\nNo path\n");
    Number moves = 0;
    for_each_stretch(board, route, [&](Square first, Square last) { moves += 1 + (last - first) / die; });
    output.text(":");
    output.number('\n', moves);
    output.text("\n1");
    for_each_stretch(board, route, [&](Square first, Square last) {
        for (Square landing = first; landing <= last; landing += die) output.number(' ', landing);
        Square from = last;
        do {
            const Square to = board.end_of(from);
            output.number(to > from ? '+' : '-', to, to != from);
            from = to;
        } while (board.chains() == Chains::free && board.end_of(from) != from);
    });
    output.text("\n");
}

// ---- Main ----

constexpr const char* help = R"(Usage: snl [--chains=RULE] [INPUT]
Prints the fewest moves through Snakes and Ladders boards, with a die you control.

INPUT is a file, the input text itself, or - (the default) for stdin. It holds the number of
boards, then for each: N L S, L ladders as "foot top", and S snakes as "head tail".
  --chains=RULE  a jump that ends on another goes on as a new move (count, the default),
                 goes on in the same move (free), or ends there (stop)
  --help, --version
Status: 0 solved, 1 no route, 2 bad usage, bad input or failed I/O.

Example: snl "1  10 1 1  12 98  95 13"
)";

Chains chains_option(const Arguments& arguments) {
    const std::string rule = arguments.has("--chains") ? arguments.options.at("--chains") : "count";
    if (rule == "free") return Chains::free;
    if (rule == "stop") return Chains::stop;
    if (rule != "count") fail_usage("expected count, free or stop for --chains, found " + quote(rule));
    return Chains::count;
}

Status run(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    if (operands.size() > 1) fail_usage("expected one INPUT; put input text in quotes");
    const std::string source = operands.empty() ? "-" : operands[0];
    Board board(chains_option(arguments));
    Solver solver(board);
    Reader input(source, as_text(source));
    Writer output("-");

    bool all_well = true;
    input.skip_titles();
    const Number games = input.number("the number of boards", 0, max_number);
    for (Number game = 1; game <= games; ++game) {
        input.enter("board", game);
        read_board(input, board);
        const Route& route = solver.solve();
        write_answer(output, game, board, route);
        all_well &= !route.empty();
    }
    output.close();
    input.enter(nullptr, 0);
    if (const std::string_view extra = input.word(); !extra.empty()) {
        const std::string warning = format("warning: ignoring {} and all else after board {}", quote(extra), games);
        tell("snl", (input.place(input.line()) + warning).c_str());
    }
    return all_well ? Status::yes : Status::no;
}

}  // namespace

int main(int argc, char** argv) { return run_program({"snl", help, {"--chains"}, run}, argc, argv); }
