// snl: the fewest moves through Snakes and Ladders boards, with a die you control.
//
// Among shortest paths it gives the one with the largest roll first. The search lands on a square at
// most once, so a board takes O(N² + jumps) time at worst. docs/snl.md has the formats and the rules.
#include "common.hpp"

namespace {

// ---- Model ----

using Square = Number;
constexpr Square nowhere = 0;
constexpr Number max_side = 10'000;
constexpr Number die = 6;

// What happens when a jump ends on another: it goes on as a new move, in the same move, or not.
enum class Chains { count, free, stop };

// The ladders and snakes. The first squares, enough for the handout's boards, have a slot each. Later ones
// have theirs in pages made on demand, so a huge board pays only for the jumps it has.
class Jumps {
  public:
    void reset(Square goal) {
        starts_.reset(goal, false);
        pages_.assign(as_size(goal) < flat_size ? 0 : as_size(goal) / page_size + 1, flat_size);
        leaps_.clear();
        leaps_.resize(std::min<std::size_t>(as_size(goal) + 1, flat_size) + page_size);
    }
    void add(Square from, Square to) {
        if (as_size(from) >= flat_size && pages_[as_size(from) / page_size] == flat_size) {
            pages_[as_size(from) / page_size] = static_cast<std::uint32_t>(leaps_.size());
            leaps_.resize(leaps_.size() + page_size);
        }
        leaps_[slot_of(from)] = to - from;
        starts_.add(from);
    }
    const BitSet& starts() const { return starts_; }
    // The other end of the jump on a square. A plain square gives itself.
    Square end_of(Square from) const { return from + leaps_[slot_of(from)]; }

  private:
    static constexpr std::uint32_t flat_size = 16'384;
    static constexpr std::size_t page_size = 128;
    std::size_t slot_of(Square square) const {
        const std::size_t at = as_size(square);
        return at < flat_size ? at : pages_[at / page_size] + at % page_size;
    }

    BitSet starts_;
    std::vector<Number> leaps_;         // How far each jump goes.
    std::vector<std::uint32_t> pages_;  // Where each page starts in leaps_. All without a jump share the first.
};

// The rules, stated once for the solver, the checker and the picture. A move *lands* on a square, by a
// roll or by taking the jump underfoot, rides any jump there, and comes to *rest*. The first move may
// roll or take a ladder on square 1; after that, a jump underfoot is either forced or ignored.
struct Board {
    Chains chains = Chains::count;
    Number side = 0;
    Square goal = nowhere;
    Jumps jumps;

    bool has_jump(Square square) const { return jumps.starts().has(square); }
    bool must_jump(Square rest) const { return chains == Chains::count && has_jump(rest); }
    bool is_won(Square rest) const { return rest == goal && !must_jump(rest); }
    Number largest_roll(Square rest) const { return std::min(die, goal - rest); }

    // Calls take(from, to) for each jump of a move, and returns where it rests. Free jumps can loop,
    // so take may give up by returning false, and the move rests nowhere.
    template <typename Take>
    Square ride(Square landing, Take take) const {
        Square square = landing;
        while (has_jump(square) && (square == landing || chains == Chains::free)) {
            if (!take(square, jumps.end_of(square))) return nowhere;
            square = jumps.end_of(square);
        }
        return square;
    }
    // The same, for a move that is known not to loop.
    Square rest_after(Square landing) const {
        return chains == Chains::free ? ride(landing, [](Square, Square) { return true; }) : jumps.end_of(landing);
    }
};

// A move that lands on `first`, and then any number of sixes, up to `last`. Only `last` can hold a jump.
struct Leg {
    Square first;
    Square last;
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
    for (const Leg leg : route.value_or(std::vector<Leg>{})) {
        for (Square landing = leg.first; landing <= leg.last; landing += die) landings.push_back(landing);
    }
    return landings;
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
    board.side = input.number("the board's side", 1, max_side);
    board.goal = board.side * board.side;
    board.jumps.reset(board.goal);
    input.rely_on("the board's side", board.side);
    const std::int64_t first_line = input.line();
    const Number ladders = input.number("the number of ladders", 0, max_number);
    const Number snakes = input.number("the number of snakes", 0, max_number);
    const bool plain_header = input.line() == first_line;  // Then a backward jump is its own cause.
    for (Number index = 0; index < ladders + snakes; ++index) {
        const bool ladder = index < ladders;
        const Square from = input.number(ladder ? "a ladder's foot" : "a snake's head", 1, board.goal);
        const Square to = input.number(ladder ? "a ladder's top" : "a snake's tail", 1, board.goal);
        if (ladder ? to <= from : to >= from) {
            const char* const fault = ladder ? "ladder {} {} does not go up{}" : "snake {} {} does not go down{}";
            input.fail(format(fault, from, to, plain_header ? "" : input.readings()));
        }
        board.jumps.add(from, to);
    }
}

// ---- Solve ----

using Rolls = Bits;  // Bit r stands for roll r, and bit 0 for taking the jump underfoot.

// A state of the search is the square that a move lands on.
//
// Of the plain squares in reach of a roll, only the farthest matters. It is the preferred roll, and
// whatever a nearer one reaches next is either in its reach too, or was in reach a move earlier.
class Solver {
  public:
    explicit Solver(const Board& board) : board_(board) {}

    Route solve() {
        if (board_.is_won(1)) return std::vector<Leg>{};
        prepare();
        search_.push(no_trail, 1, claim_rolls(1) | (board_.has_jump(1) ? claim_jump(1) : 0));
        while (search_.next_level()) {
            if (board_.side > small_side) cruise();
            const std::optional<Node> winner = search_.expand([this](Node node) { return play(node); });
            if (winner) return route_to(*winner);
        }
        return std::nullopt;
    }

  private:
    static constexpr Number small_side = 16;  // Up to here, looking for open road costs more than it saves.

    void prepare() {
        search_.reset();
        fresh_.reset(board_.goal, true);
        if (board_.chains == Chains::free) unridden_.reset(board_.goal, true);
        if (board_.side <= small_side) return;
        road_ends_.resize(as_size(board_.goal) / 64 + 2);
        road_ends_.back() = board_.goal;
        for (Square square = board_.goal / 64 * 64; square >= 0; square -= 64) {
            road_ends_[as_size(square) / 64] = road_end(square);
        }
    }

    // The first jump from a square on, or else the goal. The squares before it are open road. O(1).
    Square road_end(Square square) const {
        const Bits near = board_.jumps.starts().window(square);
        return near != 0 ? square + lowest_bit(near) : road_ends_[as_size(square) / 64 + 1];
    }
    // How many sixes in a row stay on open road.
    Number sixes_from(Square landing) const { return (road_end(landing) - landing - 1) / die; }

    // Plays at once as many sixes as every node of the level has open road for.
    //
    // On open road a six is the only move that matters, so that is all the search would do with these
    // levels. Every node makes the same number of moves, so the count stays least, and they stay in
    // order, so the tie-break holds. A node that cruises over claimed squares would have been dropped:
    // it lives on for a while as a slower route, but never gets ahead.
    void cruise() {
        Number sixes = max_number;
        const auto is_worth_it = [&](Square landing) {
            sixes = std::min(sixes, sixes_from(landing));
            return sixes >= 2;
        };
        if (!search_.all_of(is_worth_it)) return;
        search_.expand([&](Node node) {
            fresh_.claim_run(node.state + 1, sixes * die);
            search_.push(node.trail, node.state + sixes * die);
            return false;
        });
        search_.next_level();
    }

    // A free jump that was ridden before leads nowhere new, so no chain is followed twice.
    Square ride(Square landing) {
        if (board_.chains != Chains::free) return board_.rest_after(landing);
        return board_.ride(landing, [this](Square from, Square) { return unridden_.claim(from, 1) != 0; });
    }

    // Finishes a move, and queues those that may follow. True if it wins.
    bool play(Node node) {
        const Square rest = ride(node.state);
        if (rest == nowhere) return false;
        if (board_.is_won(rest)) return true;
        const Rolls rolls = board_.must_jump(rest) ? claim_jump(rest) : claim_rolls(rest);
        // A plain square that only a six leaves goes unrecorded, so memory grows with the jumps alone.
        const Bits eventful = as_size(rest - node.state) | (rolls ^ Rolls{1} << die);
        search_.push(search_.record(node, eventful != 0), rest, rolls);
        return false;
    }

    Rolls claim_jump(Square rest) { return fresh_.claim(rest, 1); }

    // Claims every square in reach, and gives the rolls to the fresh ones that matter.
    Rolls claim_rolls(Square rest) {
        const Rolls legal = (Rolls{2} << board_.largest_roll(rest)) - 2;
        const Rolls jumps = board_.jumps.starts().window(rest);
        const Rolls farthest_plain = Rolls{1} << highest_bit(legal & ~jumps);
        return fresh_.claim(rest, legal) & (jumps | farthest_plain);
    }

    // A gap between recorded landings is one roll and then sixes.
    Route route_to(Node last) {
        const std::vector<Square>& landings = search_.path(last);
        std::vector<Leg> legs(landings.size());
        Square rest = 1;
        for (std::size_t index = 0; index < legs.size(); ++index) {
            const Square landing = landings[index];
            legs[index] = {landing - (landing - rest - 1) / die * die, landing};
            rest = board_.rest_after(landing);
        }
        return legs;
    }

    const Board& board_;
    Search<die + 1> search_;
    BitSet fresh_;                   // The squares that no move so far could land on.
    BitSet unridden_;                // The jumps not yet taken, under Chains::free.
    std::vector<Square> road_ends_;  // For every 64th square.
};

// ---- Write ----

char sign_of(Square from, Square to) { return to > from ? '+' : '-'; }

void write_leg(Writer& output, const Board& board, Leg leg) {
    output.numbers(leg.first, leg.last, die);
    const Square end = board.jumps.end_of(leg.last);
    output.number(sign_of(leg.last, end), end, end != leg.last);
    if (board.chains != Chains::free) return;
    board.ride(end, [&](Square from, Square to) {
        output.number(sign_of(from, to), to);
        return true;
    });
}

void write_answer(Writer& output, const Game& game) {
    output.text("Board Game ");
    output.number('#', game.number);
    if (!game.route) return output.text(":\n-1\nNo path\n");
    Number moves = 0;
    for (const Leg leg : *game.route) moves += 1 + (leg.last - leg.first) / die;
    output.text(":");
    output.number('\n', moves);
    output.text("\n1");
    for (const Leg leg : *game.route) write_leg(output, game.board, leg);
    output.text("\n");
}

// ---- Check ----

// The words of an answer, with a view of those ahead.
class Answer {
  public:
    // A free chain of jumps is one word of any length. Any other word that the limit cuts is wrong anyway.
    Answer(const std::string& path, Chains chains)
        : reader_(path), word_limit_(chains == Chains::free ? as_size(max_number) : Reader::max_word) {}

    // Empty past the end.
    const std::string& word(std::size_t ahead = 0) {
        while (words_.size() <= ahead) words_.push_back({std::string(reader_.word(word_limit_)), reader_.line()});
        return words_[ahead].text;
    }
    void next() {
        word();
        words_.pop_front();
    }
    bool at_board_end() { return word().empty() || word() == "Board"; }
    // Moves to where the next heading may start, even one that is run into the word before it.
    void skip_board() {
        while (!word().empty() && !ends_with_board(0)) next();
        if (!word().empty()) words_.front().text = "Board";
    }

    // The i of a whole heading "Board Game #i:", so many words ahead.
    std::optional<Number> heading(std::size_t ahead = 0) {
        if (!ends_with_board(ahead) || word(ahead + 1) != "Game") return std::nullopt;
        const std::string& label = word(ahead + 2);
        if (label.size() < 3 || label[0] != '#' || label[1] == '0' || label.back() != ':') return std::nullopt;
        return to_number(label.substr(1, label.size() - 2));
    }
    // The first whole heading after this word. No word is looked at twice: the view ends with that heading.
    std::optional<Number> next_heading() {
        constexpr std::size_t max_view = 100'000;  // Bounds the memory; ten times any path for a side of 100.
        std::size_t ahead = std::max<std::size_t>(words_.size(), 4) - 3;
        while (ahead < max_view && !word(ahead).empty() && !heading(ahead)) ++ahead;
        return heading(ahead);
    }

    Fault malformed(const std::string& expected) {
        const bool run_in = word() != "Board" && heading();
        const std::string fault = run_in ? "a line break is missing before the heading in " + quote(word())
                                         : reader_.mismatch(expected, word());
        return Fault(format("malformed: line {}: {}", words_.front().line, fault));
    }
    void expect(const std::string& wanted) {
        if (word() != wanted) throw malformed(quote(wanted));
        next();
    }

  private:
    bool ends_with_board(std::size_t ahead) {
        const std::string& text = word(ahead);
        return text.size() >= 5 && text.compare(text.size() - 5, 5, "Board") == 0;
    }

    struct Word {
        std::string text;
        std::int64_t line;
    };
    Reader reader_;
    std::size_t word_limit_;
    std::deque<Word> words_;
};

// Replays one board's count and path, and throws their first Fault.
class Replay {
  public:
    Replay(Answer& answer, const Board& board) : answer_(answer), board_(board) {}

    // Describes a right answer.
    std::string judge(const Route& route) {
        const std::vector<Square> best = landings_of(route);
        const Number count = to_number(answer_.word()).value_or(-1);
        if (answer_.word() != std::to_string(count)) throw answer_.malformed("the number of moves");
        answer_.next();
        if (answer_.word() == "No") {
            answer_.next();
            answer_.expect("path");
            if (!answer_.at_board_end()) throw answer_.malformed("nothing after 'No path'");
            if (route) throw Fault("'No path', but the goal can be reached in " + counted(best.size(), "move"));
            if (count != -1) throw Fault(format("the count is {}, but 'No path' goes with -1", count));
            return "no path";
        }
        read_path(best);
        if (!board_.is_won(rest_)) {
            throw Fault(format("unfinished: the path ends on square {}, where the game is not won", rest_));
        }
        std::string moves = counted(played_, "move");
        if (as_size(count) != played_) throw Fault(format("the count is {}, but the path has {}", count, moves));
        const std::size_t least = best.size();
        if (played_ > least) throw Fault(format("legal but not shortest: {}, where {} will do", moves, least));
        if (!smaller_roll_.empty()) throw Fault("shortest, but not the largest roll first: " + smaller_roll_);
        return moves;
    }

  private:
    void read_path(const std::vector<Square>& best) {
        if (answer_.word() != "1") throw answer_.malformed("the path to start with 1");
        for (answer_.next(); !answer_.at_board_end(); answer_.next()) {
            const Square landing = read_landing();
            require_legal(landing);
            require_spelling(landing);
            if (smaller_roll_.empty() && played_ < best.size() && landing != best[played_]) {
                smaller_roll_ =
                    format("{}: it lands on square {}, but should land on square {}", move(), landing, best[played_]);
            }
            rest_ = board_.rest_after(landing);
            ++played_;
        }
    }

    // A move is numbers with one sign between each two.
    Square read_landing() {
        const std::string& word = answer_.word();
        const std::optional<Square> landing = to_number(word.substr(0, word.find_first_of("+-")));
        const auto both_signs = [](char left, char right) { return !is_digit(left) && !is_digit(right); };
        if (!landing || word.find_first_not_of("0123456789+-") != std::string::npos || !is_digit(word.back()) ||
            std::adjacent_find(word.begin(), word.end(), both_signs) != word.end()) {
            throw answer_.malformed("a move such as 13, 12+98 or 140-117");
        }
        return *landing;
    }

    void require_legal(Square landing) {
        const Number roll = landing - rest_;
        const bool forced = played_ > 0 && board_.must_jump(rest_);
        if (board_.is_won(rest_)) throw illegal("the game is already won");
        if (roll == 0 && (forced || (played_ == 0 && board_.has_jump(1)))) return;
        if (forced) throw illegal(format("the jump there must be taken, to {}", board_.jumps.end_of(rest_)));
        if (landing > board_.goal) throw illegal(format("it passes the last square, {}", board_.goal));
        if (roll < 1 || roll > die) throw illegal(format("a die cannot roll {}", roll));
    }

    void require_spelling(Square landing) {
        std::string spelled = std::to_string(landing);
        board_.ride(landing, [&](Square from, Square to) {
            spelled += sign_of(from, to) + std::to_string(to);
            return spelled.size() < answer_.word().size() + Reader::max_word;  // Ends a loop.
        });
        if (spelled != answer_.word()) throw illegal("the board makes it " + quote(spelled));
    }

    std::string move() { return format("move {}, {} from square {}", played_ + 1, quote(answer_.word()), rest_); }
    Fault illegal(const std::string& why) { return Fault(format("illegal {}: {}", move(), why)); }

    Answer& answer_;
    const Board& board_;
    Square rest_ = 1;
    std::size_t played_ = 0;
    std::string smaller_roll_;  // The first move that differs from the best route's.
};

// Judges each board on its own. Stray text counts against the board before it, or else the first.
class Checker {
  public:
    Checker(const std::string& path, Chains chains) : answer_(path, chains) {}

    void judge(const Game& game) {
        fault_.clear();
        if (game.number == 1 && !answer_.at_board_end()) read_part(1, nullptr);
        if (game.number == 1) skip_strays_before(1);
        const std::string praise = is_missing(game) ? "" : read_part(game.number, &game);
        if (game.number < game.count) skip_strays_before(game.number + 1);
        output_.text(format("board {}: {}\n", game.number, fault_.empty() ? "right: " + praise : "wrong: " + fault_));
    }

    // Whether the whole answer is right.
    bool finish(Number games) {
        if (!answer_.word().empty()) output_.text(format("wrong: the answer goes on after board {}\n", games));
        output_.close();
        return right_ && answer_.word().empty();
    }

  private:
    void blame(const std::string& fault) {
        if (fault_.empty()) fault_ = fault;
        right_ = false;
    }
    // A later board's heading is believed only if the one after it bears it out.
    bool is_missing(const Game& game) {
        const Number found = answer_.heading().value_or(0);
        const bool later =
            found > game.number && found <= game.count && found < answer_.next_heading().value_or(found + 1);
        if (later) blame("missing: the next heading has " + quote(answer_.word(2)));
        if (answer_.word().empty()) blame("missing: the answer ends before this board");
        return later || answer_.word().empty();
    }
    // Text is stray if this board's heading, or an earlier one's, is still to come.
    void skip_strays_before(Number number) {
        while (answer_.heading() != number && answer_.next_heading().value_or(number + 1) <= number) {
            if (answer_.heading() == number - 1) blame("malformed: this board is printed twice");
            read_part(number, nullptr);
        }
    }
    // Reads a heading, and the answer to the game if one is given. After a fault it skips to the next heading.
    std::string read_part(Number number, const Game* game) {
        try {
            answer_.expect("Board");
            answer_.expect("Game");
            answer_.expect(format("#{}:", number));
            return game != nullptr ? Replay(answer_, game->board).judge(game->route) : "";
        } catch (const Fault& fault) {
            blame(fault.what());
            answer_.skip_board();
            return "";
        }
    }

    Answer answer_;
    Writer output_{"-"};
    std::string fault_;  // The first, of the board in hand.
    bool right_ = true;
};

// ---- Draw ----

constexpr const char* definitions = R"(<marker id='head' overflow='visible' orient='auto' markerUnits='userSpaceOnUse'>
<path d='M-12 0h-7l-4-3m4 3l-4 3' stroke='#c00' fill='none'/><ellipse rx='13' ry='9' fill='#6c6' stroke='#14451d'/>
<path d='M-5-4h.1M-5 4h.1' stroke='#000' stroke-width='4' stroke-linecap='round'/></marker>)";
// A ladder's rungs are the dashes of one wide line. A snake is two waves that meet at its tail.
constexpr const char* ladder_shape = R"(<path {} d='M0 8h{}M0-8h{}' stroke='#8a5a2b' stroke-width='3.5'/>
<path {} d='M5 0H{}' stroke='#8a5a2b' stroke-width='16' stroke-dasharray='3 10'/>)";
constexpr const char* snake_shape = R"(<path {} d='M0 0h1V-6Q{} {} {} -5T{} 0Q{} {} {} 5T0 6h-1V0Z' fill='#6c6'
 stroke='#14451d' marker-start='url(#head)'/>)";
constexpr std::array<const char*, 3> chain_rules{"goes on as a new move", "goes on at once", "stops there"};

std::string draw_jump(Span span, bool ladder, double opacity) {
    const std::string place = format("transform='{}' opacity='{}'", span.frame(), opacity);
    const double length = span.length();
    if (ladder) return format(ladder_shape, place, length, length, place, length);
    const double bend = length / 4;
    const double wave = std::min(bend, 50.0);
    return format(snake_shape, place, bend, -wave - 6, 2 * bend, length, 3 * bend, wave + 4, 2 * bend);
}

// Squares run in a zigzag from the bottom left.
Point centre_of(Square square, Number side, Point top_left) {
    const Number row = (square - 1) / side;
    const Number column = row % 2 == 0 ? (square - 1) % side : side - 1 - (square - 1) % side;
    return {top_left.x + column * Picture::cell_size, top_left.y + (side - 1 - row) * Picture::cell_size};
}

void draw(Picture& picture, const Game& game) {
    const Board& board = game.board;
    const std::vector<Square> landings = landings_of(picture.is_sheet() ? Route{} : game.route);
    const std::string result = game.route ? counted(landings.size(), "move") : "no path";
    const std::string caption = format("Board {}, from 1 to {}: {}", game.number, board.goal,
                                       picture.is_sheet() ? "how few moves will do?" : result);
    const std::string rules =
        format("Choose each roll, from 1 to 6. Go up ladders and down snakes. One that ends on another {}.",
               chain_rules[static_cast<std::size_t>(board.chains)]);
    const Point top_left = picture.add_grid(board.side, board.side, caption, rules);
    const auto centre = [&](Square square) { return centre_of(square, board.side, top_left); };

    Square rest = 1;
    for (std::size_t index = 0; index < landings.size(); ++index) {
        picture.add_move({centre(rest), centre(landings[index])}, index + 1, "solid", {0, 0});
        picture.light(centre(landings[index]));
        rest = board.ride(landings[index], [&](Square from, Square to) {
            picture.art += draw_jump({centre(from), centre(to)}, to > from, 1);
            picture.light(centre(to));
            return true;
        });
    }
    for (Square square = 1; square <= board.goal; ++square) {
        const Point at = centre(square);
        const Square end = board.jumps.end_of(square);
        if (end != square) picture.art += draw_jump({at, centre(end)}, end > square, landings.empty() ? 1 : 0.3);
        picture.label({at.x - 29, at.y - 18}, "left", std::to_string(square));
    }
    picture.light(centre(1));
    picture.mark(centre(1), board.goal == 1 ? "START, GOAL" : "START");
    if (board.goal > 1) picture.mark(centre(board.goal), "GOAL");
}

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
    const std::string rule = arguments.has("--chains") ? arguments.options.at("--chains") : "count";
    if (rule == "free") return Chains::free;
    if (rule == "stop") return Chains::stop;
    if (rule != "count") fail_usage("expected count, free or stop for --chains, found " + quote(rule));
    return Chains::count;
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
    return game.count;
}

void warn_of_leftovers(Reader& input, Number games) {
    input.enter(nullptr, 0);
    const std::string_view extra = input.word();
    const std::string warning = format("warning: ignoring {} and all else after board {}", quote(extra), games);
    if (!extra.empty()) tell("snl", (input.place(input.line()) + warning).c_str());
}

bool check(Reader& input, Chains chains, const std::string& path) {
    Checker checker(path, chains);
    const Number games = solve_each(input, chains, [&](const Game& game) { checker.judge(game); });
    const bool right = checker.finish(games);
    warn_of_leftovers(input, games);
    return right;
}

bool solve(Reader& input, Chains chains, std::vector<Picture> pictures) {
    Writer output("-");
    bool solved = true;
    const Number games = solve_each(input, chains, [&](const Game& game) {
        for (Picture& picture : pictures) draw(picture, game);
        write_answer(output, game);
        solved &= game.route.has_value();
    });
    output.close();
    for (const Picture& picture : pictures) picture.save("Snakes and Ladders", definitions);
    warn_of_leftovers(input, games);
    return solved;
}

bool run(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    const bool checking = arguments.has("--check");
    if (!checking && operands.size() > 1) fail_usage("expected one INPUT; put input text in quotes");
    const std::string source = operands.empty() ? "-" : operands[0];
    if (!checking) require_distinct(source, "-", arguments);
    const Chains chains = chains_option(arguments);
    Reader input(source, as_text(source));
    return checking ? check(input, chains, operands[1]) : solve(input, chains, arguments.pictures());
}

}  // namespace

int main(int argc, char** argv) { return run_program("snl", help, {"--chains", "--svg", "--sheet"}, run, argc, argv); }
