// snl: the fewest moves through Snakes and Ladders boards, with a die you control.
//
// Among shortest paths it gives the one with the largest roll first. The search lands on a square
// at most once, so a board takes O(N² + jumps) time at worst. docs/snl.md has the formats and
// rules.
//
// Model, Read, Solve and Write are the assignment, and Main ties them together. Check and Draw are
// the options --check and --svg, and can be skipped.
#include <deque>

#include "common.hpp"

namespace {

// ---- Model ----

using Square = Number;
using Moves = Number;
constexpr Square nowhere = 0;
constexpr Number max_side = 10'000;
constexpr Square max_square = max_side * max_side;
constexpr Number die = 6;

// What happens when a jump ends on another: it goes on as a new move, in the same move, or not.
enum class Chains { count, free, stop };

// The ladders and snakes: a table of how far the jump on each square goes.
//
// The first squares, enough for the handout's boards, have a slot each. Later ones have theirs in
// pages that are made on demand, so a huge board pays only for the jumps it has.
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

// The rules, stated once for the solver, the checker and the picture. A move *lands* on a square,
// by a roll or by taking the jump underfoot, rides any jump there, and comes to *rest*. The first
// move may roll or take a ladder on square 1; after that, a jump underfoot is forced or ignored.
struct Board {
    Chains chains = Chains::count;
    Number side = 0;
    Square goal = nowhere;
    Jumps jumps;

    bool has_jump(Square square) const { return jumps.starts().has(square); }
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

// Where each move lands.
std::vector<Square> landings_of(const Route& route) {
    std::vector<Square> landings;
    if (!route) return landings;
    for (const Leg leg : *route) {
        for (Square square = leg.first; square <= leg.last; square += die) {
            landings.push_back(square);
        }
    }
    return landings;
}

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
    std::vector<Square> ends_;  // For every 64th square.
};

// A breadth-first search in which a state is the square that a move lands on.
//
// Of the plain squares in reach of a roll, only the farthest matters. It is the preferred roll, and
// whatever a nearer one reaches next is either in its reach too, or was in reach a move earlier.
// docs/search.md follows it through a small board.
class Solver {
  public:
    explicit Solver(const Board& board) : board_(board), roads_(board) {}

    Route solve() {
        if (board_.is_won(1)) return std::vector<Leg>{};
        prepare();
        push_first_moves();
        const auto wins = [&](Node node) { return play(node); };
        while (search_.next_level()) {
            if (may_cruise()) cruise();
            const std::optional<Node> winner = search_.expand(wins);
            if (winner) return route_to(*winner);
        }
        return std::nullopt;
    }

  private:
    // A node comes of a square that was claimed, and none is claimed twice.
    using BoardSearch = Search<roll_bits>;
    static_assert(BoardSearch::has_room(max_square, max_square));

    // On a small board, looking for open road costs more than it saves.
    bool may_cruise() const { return board_.side > 16; }

    void prepare() {
        search_.reset();
        fresh_.reset_full(board_.goal);
        if (board_.chains == Chains::free) unridden_.reset_full(board_.goal);
        if (may_cruise()) roads_.survey();
    }

    void push_first_moves() {
        Rolls legal = die_rolls(1);
        if (board_.has_jump(1)) legal |= no_roll;
        const Rolls rolls = claim(1, legal);
        search_.push_group(no_trail, 1, rolls);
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
        search_.push_group(trail, rest, rolls);
        return false;
    }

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
        const Rolls onto_jumps = board_.jumps.starts().window<roll_bits>(rest);
        const Rolls farthest_plain = bit(highest_bit(legal & ~onto_jumps));
        const Rolls fresh = fresh_.claim<roll_bits>(rest, legal);
        return fresh & (onto_jumps | farthest_plain);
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
        search_.for_each([&](Node node) {
            fresh_.claim_run(node.state + 1, distance);
            search_.push({node.trail, node.state + distance});
        });
        search_.next_level();
    }

    // Or 0, as soon as some node has too few to be worth a cruise.
    Moves sixes_for_all() const {
        Moves sixes = max_number;
        const bool blocked = search_.any_of([&](Node node) {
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
        Square rest = 1;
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

// Long paths are mostly printing, so these write numbers faster than the library does. They are
// defined below write_answer().
void write_number(Writer& output, char before, Number value);
void write_landings(Writer& output, Leg leg);

void write_jumps(Writer& output, const Board& board, Square landing) {
    board.ride(landing, [&](Square from, Square to) {
        write_number(output, sign_of(from, to), to);
        return true;
    });
}

void write_answer(Writer& output, const Game& game) {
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
    output.text("\n1");
    for (const Leg leg : *game.route) {
        write_landings(output, leg);
        write_jumps(output, game.board, leg.last);
    }
    output.text("\n");
}

// Numbers are written in blocks of four digits, from this table: "0000", "0001" and so on.
constexpr Number block = 10'000;
constexpr std::array<char, 4 * as_size(block + 1)> digit_table = [] {
    std::array<char, 4 * as_size(block + 1)> table{};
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

// For a run of sixes whose squares have four digits or more, and differ only in the last four. The
// space and the digits before those are worked out once.
void write_alike(Writer& output, Leg run) {
    constexpr std::size_t max_bytes = 12;  // That one landing writes or scribbles on.
    static_assert((block / die + 1) * max_bytes <= Writer::max_room);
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
            run.last = std::min(leg.last, end_of_block);
            write_alike(output, run);
        }
        square += die * run.moves();
    }
}

// ---- Check ----
//
// A Checker gives each board its *section* of the answer, which runs from one heading to the next,
// and a Replay plays the path in it. The rest is there so that a fault costs only its own board.

struct Word {
    std::string text;  // Empty at the end of the answer.
    Line line = 0;
    bool starts_line = false;
    bool runs_into_heading = false;   // As in "100Board Game #2:".
    std::optional<Number> heading{};  // The i of a whole "Board Game #i:" that starts here.

    bool is_count() const { return text == "-1" || to_number(text); }
    bool is_label() const { return text[0] == '#' && text.back() == ':'; }
    bool ends_in_board() const {
        const std::string end = "Board";
        return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
    }
};

// The words of an answer that are still to be judged. Each is read once and dropped once, so time
// is linear, and only max_ahead of them wait, so memory is bounded.
class WordQueue {
  public:
    // A free chain of jumps is one word of any length. Any other that the limit cuts is wrong.
    WordQueue(const std::string& path, Chains chains)
        : reader_(Reader::of_path(path)),
          word_limit_(chains == Chains::free ? as_size(max_number) : Reader::max_word) {}

    const Reader& reader() const { return reader_; }

    // It takes two more words to tell whether one starts a heading.
    const Word& at(std::size_t ahead) {
        while (words_.size() <= ahead + 2) read_word();
        return words_[ahead];
    }

    void drop_first() {
        if (at(0).heading) headings_.pop_front();
        words_.pop_front();
    }

    // The number in the first whole heading after the first word.
    std::optional<Number> next_heading() {
        const std::size_t own = at(0).heading ? 1 : 0;
        while (headings_.size() <= own) {
            if (words_.size() >= max_ahead || words_.back().text.empty()) return std::nullopt;
            read_word();
        }
        return headings_[own];
    }

  private:
    static constexpr std::size_t max_ahead = 100'000;  // Ten times any path for a side of 100.

    void read_word() {
        Word word{std::string(reader_.word(word_limit_)), reader_.line()};
        word.starts_line = words_.empty() || words_.back().line != word.line;
        if (word.is_label() && word.text[1] != '0') {
            const std::optional<Number> number =
                to_number(word.text.substr(1, word.text.size() - 2));
            if (number) note_heading(*number);
        }
        words_.push_back(std::move(word));
    }

    // If the last two words are "Board Game". A word that runs into them stays, to spoil its own
    // section, and a "Board" is added for the heading.
    void note_heading(Number number) {
        if (words_.size() < 2 || words_.back().text != "Game") return;
        Word& board = words_[words_.size() - 2];
        if (!board.ends_in_board()) return;
        headings_.push_back(number);
        if (board.text == "Board") {
            board.heading = number;
            return;
        }
        board.runs_into_heading = true;
        const Word game = words_.back();
        words_.back() = {"Board", board.line, false, false, number};
        words_.push_back(game);
    }

    Reader reader_;
    std::size_t word_limit_;
    std::deque<Word> words_;
    std::deque<Number> headings_;  // Those among the words.
};

// A count, and the first word of a path or of "No path".
bool starts_solution(WordQueue& words, std::size_t ahead) {
    const std::string& next = words.at(ahead + 1).text;
    return words.at(ahead).is_count() && (next == "1" || next == "No");
}

// How many words the heading has that comes next, with its count, or 0 if none comes next.
//
// Text is taken for a damaged heading if it is "Board", or soon leads up to a label such as "#2:"
// or to a solution. A count on a line of its own starts a board whose heading is left out.
std::size_t heading_length(WordQueue& words) {
    constexpr std::size_t longest = 6;
    const Word& first = words.at(0);
    if (is_digit(first.text[0]) || first.is_count()) {
        const bool alone = first.starts_line && words.at(1).starts_line;
        return alone && starts_solution(words, 0) ? 1 : 0;
    }
    if (first.text == "No" || first.text == "path") return 0;
    for (std::size_t ahead = 1; ahead <= longest; ++ahead) {
        if (words.at(ahead).is_label()) {
            const bool count_follows = words.at(ahead + 1).is_count();
            return count_follows ? ahead + 2 : ahead + 1;
        }
        if (starts_solution(words, ahead)) return ahead + 1;
        if (words.at(ahead).ends_in_board()) break;
    }
    return first.text == "Board" ? 1 : 0;
}

// An answer, a section at a time.
class Answer {
  public:
    Answer(const std::string& path, Chains chains) : words_(path, chains) { open_section(); }

    // At the end of the section, it is the word that comes after.
    const Word& word() { return words_.at(0); }
    bool at_end() { return word().text.empty(); }
    bool at_section_end() { return at_end() || (opening_ == 0 && heading_length(words_) > 0); }

    // At the start of a section: the number in its heading, if that is whole, and in the next one.
    std::optional<Number> number() { return word().heading; }
    std::optional<Number> next_number() { return words_.next_heading(); }

    // Moves past the word if it is this section's, and is the one wanted.
    bool accept(std::string_view wanted) {
        if (at_section_end() || word().text != wanted) return false;
        next_word();
        return true;
    }

    void next_word() {
        assert(!at_end());
        words_.drop_first();
        if (opening_ > 0) --opening_;
    }

    void next_section() {
        while (!at_section_end()) next_word();
        open_section();
    }

    Fault malformed(const std::string& expected) {
        const Word& found = word();
        std::string fault = words_.reader().mismatch(expected, found.text);
        if (found.runs_into_heading) {
            fault = "a line break is missing before the heading in " + quote(found.text);
        }
        return Fault(format("malformed: line {}: {}", found.line, fault));
    }

  private:
    // The first section may have no heading.
    void open_section() { opening_ = std::max<std::size_t>(heading_length(words_), 1); }

    WordQueue words_;
    std::size_t opening_ = 0;  // The words left of the section's own heading, which start no other.
};

// Where a move such as 13 or 12+98 lands. None unless it is numbers with one sign between each two.
std::optional<Square> landing_in(std::string_view move) {
    bool after_digit = false;
    for (const char letter : move) {
        const bool sign = letter == '+' || letter == '-';
        if (!is_digit(letter) && !(sign && after_digit)) return std::nullopt;
        after_digit = !sign;
    }
    if (!after_digit) return std::nullopt;
    return to_number(move.substr(0, move.find_first_of("+-")));
}

// Replays one board's count and path, and throws their first Fault.
class Replay {
  public:
    Replay(Answer& answer, const Game& game)
        : answer_(answer), game_(game), board_(game.board), best_(landings_of(game.route)) {}

    // Describes a right answer.
    std::string judge() {
        const Moves count = read_count();
        if (answer_.accept("No")) return judge_no_path(count);
        if (!answer_.accept("1")) throw answer_.malformed("the path to start with 1");
        while (!answer_.at_section_end()) {
            play_move();
            answer_.next_word();
        }
        return judge_path(count);
    }

  private:
    Moves read_count() {
        const Moves count = to_number(answer_.word().text).value_or(-1);
        if (!answer_.accept(std::to_string(count))) throw answer_.malformed("the number of moves");
        return count;
    }

    std::string judge_no_path(Moves count) {
        if (!answer_.accept("path")) throw answer_.malformed("'path'");
        if (!answer_.at_section_end()) throw answer_.malformed("nothing after 'No path'");
        const std::string moves = counted(best_.size(), "move");
        if (game_.route) throw Fault("'No path', but the goal can be reached in " + moves);
        if (count != -1) throw Fault(format("the count is {}, but 'No path' goes with -1", count));
        return "no path";
    }

    std::string judge_path(Moves count) const {
        constexpr const char* unfinished =
            "unfinished: the path ends on square {}, where the game is not won";
        constexpr const char* miscounted = "the count is {}, but the path has {}";
        constexpr const char* too_long = "legal but not shortest: {}, where {} will do";
        std::string moves = counted(played_, "move");
        if (!board_.is_won(rest_)) throw Fault(format(unfinished, rest_));
        if (as_size(count) != played_) throw Fault(format(miscounted, count, moves));
        if (played_ > best_.size()) throw Fault(format(too_long, moves, best_.size()));
        if (detour_) throw Fault("shortest, but not the largest roll first: " + *detour_);
        return moves;
    }

    void play_move() {
        const std::optional<Square> landing = landing_in(answer_.word().text);
        if (!landing) throw answer_.malformed("a move such as 13, 12+98 or 140-117");
        require_legal(*landing);
        require_spelling(*landing);
        const bool differs = played_ < best_.size() && *landing != best_[played_];
        if (differs && !detour_) {
            constexpr const char* detour =
                "{}: it lands on square {}, but should land on square {}";
            detour_ = format(detour, move(), *landing, best_[played_]);
        }
        rest_ = board_.rest_after(*landing);
        ++played_;
    }

    void require_legal(Square landing) {
        const Number roll = landing - rest_;
        const bool first = played_ == 0;
        const bool must_jump = !first && board_.must_jump(rest_);
        const bool may_jump = must_jump || (first && board_.has_jump(1));
        if (board_.is_won(rest_)) throw illegal("the game is already won");
        if (roll == 0 && may_jump) return;
        const Square end = board_.jumps.end_of(rest_);
        if (must_jump) throw illegal("the jump there must be taken, to {}", end);
        if (landing > board_.goal) throw illegal("it passes the last square, {}", board_.goal);
        if (roll < 1 || roll > die) throw illegal("a die cannot roll {}", roll);
    }

    void require_spelling(Square landing) {
        const std::string& written = answer_.word().text;
        std::string spelled = std::to_string(landing);
        board_.ride(landing, [&](Square from, Square to) {
            spelled += sign_of(from, to);
            spelled += std::to_string(to);
            return spelled.size() < written.size() + Reader::max_word;  // Ends a loop.
        });
        if (spelled != written) throw illegal("the board makes it {}", quote(spelled));
    }

    std::string move() {
        return format("move {}, {} from square {}", played_ + 1, quote(answer_.word().text), rest_);
    }

    template <typename... Values>
    Fault illegal(std::string_view why, const Values&... values) {
        return Fault(format("illegal {}: {}", move(), format(why, values...)));
    }

    Answer& answer_;
    const Game& game_;
    const Board& board_;
    std::vector<Square> best_;
    Square rest_ = 1;
    std::size_t played_ = 0;
    std::optional<std::string> detour_;  // The first move that differs from the best route's.
};

struct Verdict {
    bool right = true;
    std::string words{};

    // Only the first fault is told.
    void blame(const std::string& fault) {
        if (right) words = fault;
        right = false;
    }
};

// Gives each board its section. A stray section costs the board before it, or else the first.
class Checker {
  public:
    Checker(const std::string& path, Chains chains) : answer_(path, chains) {}

    Verdict judge(const Game& game) {
        Verdict verdict;
        if (game.number == 1) drop_strays_before(1, verdict);
        judge_own_section(game, verdict);
        const Number next = game.number + 1;
        if (next <= game.count) {
            drop_strays_before(next, verdict);
        } else {
            while (is_stray_at_end(verdict)) drop_stray(next, verdict);
        }
        return verdict;
    }

    bool has_more() { return !answer_.at_end(); }

  private:
    // Whether the heading of that board, or of an earlier one, is still to come.
    bool is_stray_before(Number number) {
        if (answer_.number() == number) return false;
        const std::optional<Number> next = answer_.next_number();
        return next && *next <= number;
    }

    // Or else it is a board too many. A board that is wrong already takes any damaged heading.
    bool is_stray_at_end(const Verdict& verdict) {
        if (answer_.at_end() || answer_.number()) return false;
        return !verdict.right || answer_.word().text != "Board";
    }

    // A later board's heading is believed only if the one after it bears it out.
    bool is_later_board(const Game& game) {
        const std::optional<Number> found = answer_.number();
        if (!found || *found <= game.number || *found > game.count) return false;
        const std::optional<Number> next = answer_.next_number();
        return !next || *next > *found;
    }

    std::optional<Fault> read_heading(Number number) {
        for (const std::string& wanted : Words{"Board", "Game", format("#{}:", number)}) {
            if (!answer_.accept(wanted)) return answer_.malformed(quote(wanted));
        }
        return std::nullopt;
    }

    // `next` is the board whose heading was due.
    void drop_stray(Number next, Verdict& verdict) {
        if (answer_.number() == next - 1) verdict.blame("malformed: this board is printed twice");
        if (verdict.right) {
            const Fault fault = read_heading(next).value();
            verdict.blame(fault.what());
        }
        answer_.next_section();
    }

    void drop_strays_before(Number next, Verdict& verdict) {
        while (is_stray_before(next)) drop_stray(next, verdict);
    }

    void judge_own_section(const Game& game, Verdict& verdict) {
        if (answer_.at_end()) {
            verdict.blame("missing: the answer ends before this board");
        } else if (is_later_board(game)) {
            verdict.blame(format("missing: the next heading has '#{}:'", *answer_.number()));
        } else {
            replay(game, verdict);
            answer_.next_section();
        }
    }

    void replay(const Game& game, Verdict& verdict) {
        const std::optional<Fault> in_heading = read_heading(game.number);
        if (in_heading) verdict.blame(in_heading->what());
        if (!verdict.right) return;
        try {
            verdict.words = Replay(answer_, game).judge();
        } catch (const Fault& fault) {
            verdict.blame(fault.what());
        }
    }

    Answer answer_;
};

// ---- Draw ----

constexpr const char* definitions = R"(
<g id='head'>
<path d='M-12 0h-7l-4-3m4 3l-4 3' stroke='#c00' fill='none'/>
<ellipse rx='13' ry='9' fill='#6c6' stroke='#14451d'/>
<path d='M-5-4h.1M-5 4h.1' stroke='#000' stroke-width='4' stroke-linecap='round'/></g>)";

// Its rungs are the dashes of one wide line.
std::string ladder_shape(double length) {
    constexpr const char* rails = "<path d='M0 8h{}M0-8h{}' stroke='#8a5a2b' stroke-width='3.5'/>";
    constexpr const char* rungs =
        "<path d='M5 0H{}' stroke='#8a5a2b' stroke-width='16' stroke-dasharray='3 10'/>";
    return format(rails, length, length) + format(rungs, length);
}

// Its back and its belly are two waves that meet at its tail.
std::string snake_shape(double length) {
    constexpr const char* body =
        "<path d='M0-6{}{}Z' fill='#6c6' stroke='#14451d'/><use xlink:href='#head'/>";
    const double bend = length / 4;
    const double wave = std::min(bend, 50.0);
    const std::string back = format("Q{} {} {} -5T{} 0", bend, -wave - 6, 2 * bend, length);
    const std::string belly = format("Q{} {} {} 5T0 6", 3 * bend, wave + 4, 2 * bend);
    return format(body, back, belly);
}

// Whether some jump ends on another.
bool has_chain(const Board& board) {
    for (Square square = 1; square <= board.goal; ++square) {
        if (board.has_jump(square) && board.has_jump(board.jumps.end_of(square))) return true;
    }
    return false;
}

const char* chain_rule(Chains chains) {
    if (chains == Chains::count) return "One that ends on another goes on as a new move.";
    if (chains == Chains::free) return "One that ends on another goes on at once.";
    return "One that ends on another stops there.";
}

Heading heading_for(const Picture& picture, const Game& game, std::size_t moves) {
    std::string result = game.route ? counted(moves, "move") : "no path";
    if (picture.is_sheet()) result = "how few moves will do?";
    Heading heading;
    const std::string from = game.count == 1 ? "From" : format("Board {}, from", game.number);
    heading.caption = format("{} 1 to {}: {}", from, game.board.goal, result);
    heading.rules = {"Choose each roll, from 1 to 6. Go up ladders and down snakes."};
    if (has_chain(game.board)) heading.rules.emplace_back(chain_rule(game.board.chains));
    return heading;
}

class Drawing {
  public:
    Drawing(Picture& picture, const Game& game) : picture_(picture), board_(game.board) {
        if (!picture.is_sheet()) landings_ = landings_of(game.route);
        const Heading heading = heading_for(picture, game, landings_.size());
        top_left_ = picture.add_grid(board_.side, board_.side, heading);
    }

    void draw() {
        draw_route();
        const double opacity = landings_.empty() ? 1 : 0.3;  // The route's own jumps stand out.
        for (Square square = 1; square <= board_.goal; ++square) {
            if (board_.has_jump(square)) draw_jump(square, board_.jumps.end_of(square), opacity);
            picture_.label_corner(centre(square), std::to_string(square));
        }
        picture_.light(centre(1));
        picture_.label_foot(centre(1), board_.goal == 1 ? "START, GOAL" : "START");
        if (board_.goal > 1) picture_.label_foot(centre(board_.goal), "GOAL");
    }

  private:
    // Squares run in a zigzag from the bottom left.
    Point centre(Square square) const {
        const Number last = board_.side - 1;
        const Number row = (square - 1) / board_.side;
        const Number along = (square - 1) % board_.side;
        const Number column = row % 2 == 0 ? along : last - along;
        return Picture::centre_of(top_left_, last - row, column);
    }

    void draw_jump(Square from, Square to, double opacity) {
        constexpr const char* group = "<g transform='{}' opacity='{}'>{}</g>\n";
        const Span span{centre(from), centre(to)};
        const double length = span.length();
        const std::string shape = to > from ? ladder_shape(length) : snake_shape(length);
        picture_.add_art(format(group, span.frame(), opacity, shape));
    }

    void draw_route() {
        Square rest = 1;
        for (std::size_t index = 0; index < landings_.size(); ++index) {
            const Square landing = landings_[index];
            picture_.add_move({centre(rest), centre(landing)}, index + 1, Stroke::solid, {0, 0});
            picture_.light(centre(landing));
            rest = board_.ride(landing, [&](Square from, Square to) {
                draw_jump(from, to, 1);
                picture_.light(centre(to));
                return true;
            });
        }
    }

    Picture& picture_;
    const Board& board_;
    std::vector<Square> landings_;  // None on a sheet.
    Point top_left_{};
};

// ---- Main ----

constexpr const char* help = R"(Usage: snl [--chains=RULE] [--svg FILE] [--sheet FILE] [INPUT]
       snl [--chains=RULE] --check INPUT ANSWER
Prints the fewest moves through Snakes and Ladders boards, with a die you control.

INPUT is a file, the input text itself, or - (the default) for stdin. It holds the number of
boards, then for each: N L S, L ladders as "foot top", and S snakes as "head tail".
  --chains=RULE  a jump that ends on another goes on as a new move (count, the default),
                 goes on in the same move (free), or ends there (stop)
  --svg FILE     also draw the boards and their paths
  --sheet FILE   also draw the boards alone, to solve on paper
  --check        judge ANSWER, and name each board's first fault
  --help, --version
Status: 0 solved or right, 1 no route or wrong, 2 bad usage, bad input or failed I/O.

Example: snl "1  10 1 1  12 98  95 13"
)";

Chains chains_option(const Arguments& arguments) {
    if (!arguments.has("--chains")) return Chains::count;
    const std::string& rule = arguments.options.at("--chains");
    if (rule == "count") return Chains::count;
    if (rule == "free") return Chains::free;
    if (rule == "stop") return Chains::stop;
    fail_usage("expected count, free or stop for --chains, found " + quote(rule));
}

// Reads the boards, and gives each to `report` as soon as it is solved. Returns their number.
template <typename Report>
Number solve_each(Reader& input, Chains chains, Report report) {
    Game game;
    game.board.chains = chains;
    Solver solver(game.board);
    input.skip_titles();
    game.count = input.number("the number of boards", 0, max_number);
    for (game.number = 1; game.number <= game.count; ++game.number) {
        input.enter("board", game.number);
        read_board(input, game.board);
        game.route = solver.solve();
        report(game);
    }
    input.leave();
    return game.count;
}

void warn_of_leftovers(Reader& input, Number games) {
    constexpr const char* warning = "{}warning: ignoring {} and all else after board {}";
    const std::string_view extra = input.word();
    if (extra.empty()) return;
    const std::string message = format(warning, input.place(input.line()), quote(extra), games);
    tell("snl", message.c_str());
}

// Whether every board has a route.
bool solve(Reader& input, Chains chains, std::vector<Picture> pictures) {
    Writer output("-");
    bool solved = true;
    const Number games = solve_each(input, chains, [&](const Game& game) {
        for (Picture& picture : pictures) Drawing(picture, game).draw();
        write_answer(output, game);
        if (!game.route) solved = false;
    });
    output.close();
    for (const Picture& picture : pictures) picture.save("Snakes and Ladders", definitions);
    warn_of_leftovers(input, games);
    return solved;
}

// Whether the whole answer is right.
bool check(Reader& input, Chains chains, const std::string& path) {
    Checker checker(path, chains);
    Writer output("-");
    bool right = true;
    const Number games = solve_each(input, chains, [&](const Game& game) {
        const Verdict verdict = checker.judge(game);
        const char* const ruling = verdict.right ? "right" : "wrong";
        output.text(format("board {}: {}: {}\n", game.number, ruling, verdict.words));
        if (!verdict.right) right = false;
    });
    if (checker.has_more()) {
        output.text(format("wrong: the answer goes on after board {}\n", games));
        right = false;
    }
    output.close();
    warn_of_leftovers(input, games);
    return right;
}

bool run(const Arguments& arguments) {
    const Words& operands = arguments.operands;
    const bool checking = arguments.has("--check");
    if (!checking && operands.size() > 1) {
        fail_usage("expected one INPUT; put input text in quotes");
    }
    const std::string source = operands.empty() ? "-" : operands[0];
    if (!checking) require_distinct(source, "-", arguments);
    const Chains chains = chains_option(arguments);
    Reader input = open_input(source);
    if (checking) return check(input, chains, operands[1]);
    return solve(input, chains, arguments.pictures());
}

}  // namespace

int main(int argc, char** argv) {
    return run_program({"snl", help, {"--chains", "--svg", "--sheet"}, run}, argc, argv);
}
