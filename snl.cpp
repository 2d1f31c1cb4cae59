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

    // Where a move that lands on `square` comes to rest. Free jumps can loop, so it asks go_on before
    // each of them, and a refusal gives nowhere.
    template <typename GoOn>
    Square ride(Square square, GoOn go_on) const {
        if (chains_ != Chains::free) return end_of(square);
        for (; jumps_.has(square); square = end_of(square)) {
            if (!go_on(square)) return nowhere;
        }
        return square;
    }

    // Calls visit(from, to) for each jump of that move, until it returns false.
    template <typename Visit>
    void for_each_jump(Square square, Visit visit) const {
        while (jumps_.has(square) && visit(square, end_of(square)) && chains_ == Chains::free) square = end_of(square);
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
        rest = board.ride(last, [](Square) { return true; });
    }
}

std::vector<Square> all_landings(const Board& board, const Route& route) {
    std::vector<Square> landings;
    for_each_stretch(board, route, [&](Square first, Square last) {
        for (Square landing = first; landing <= last; landing += die) landings.push_back(landing);
    });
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
    board.reset(input.number("the board's side", 1, max_side));
    input.rely_on("the board's side", board.side());
    const std::int64_t first_line = input.line();
    const Number ladders = input.number("the number of ladders", 0, max_number);
    const Number snakes = input.number("the number of snakes", 0, max_number);
    const bool plain_header = input.line() == first_line;  // Then a backward jump is its own cause.
    for (Number index = 0; index < ladders + snakes; ++index) {
        const bool ladder = index < ladders;
        const Square from = input.number(ladder ? "a ladder's foot" : "a snake's head", 1, board.goal());
        const Square to = input.number(ladder ? "a ladder's top" : "a snake's tail", 1, board.goal());
        if (ladder ? to <= from : to >= from) {
            const char* const fault = ladder ? "ladder {} {} does not go up{}" : "snake {} {} does not go down{}";
            input.fail(format(fault, from, to, plain_header ? "" : input.readings()));
        }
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
    // Cruising starts where open_road squares are plain. The other two keep its cost per landing constant.
    static constexpr int open_road = 24;
    static constexpr std::size_t max_convoy = 8;
    static constexpr int max_legs = 16;

    bool expand(Square landing) {
        // A free jump that was ridden before leads nowhere new, so no chain is followed twice.
        const auto is_new = [this](Square jump) { return unridden_.claim(jump, 1) != 0; };
        const Square rest = landing == nowhere ? 1 : board_.ride(landing, is_new);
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
        // The first jump is written without a branch, since whether there is one is a coin toss.
        const Square end = board.end_of(last);
        output.number(end > last ? '+' : '-', end, end != last);
        if (board.chains() != Chains::free) return;
        board.for_each_jump(end, [&](Square from, Square to) {
            output.number(to > from ? '+' : '-', to);
            return true;
        });
    });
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

// Judges each board on its own. Stray text counts against the board before it, or else the first.
class Checker {
  public:
    Checker(const std::string& path, Chains chains) : answer_(path, chains) {}

    bool judge(Writer& output, Number game, Number games, const Board& board, const Route& route) {
        fault_.clear();
        if (game == 1 && !answer_.at_board_end()) read_part(game, [] { return ""; });
        if (game == 1) skip_strays_before(game);
        std::string praise;
        if (is_missing(game, games)) {
            blame(answer_.word().empty() ? "missing: the answer ends before this board"
                                         : "missing: the next heading has " + quote(answer_.word(2)));
        } else {
            praise = read_part(game, [&] { return read_path(board, route); });
        }
        if (game < games) skip_strays_before(game + 1);
        output.text(format("board {}: {}\n", game, fault_.empty() ? "right: " + praise : "wrong: " + fault_));
        return fault_.empty();
    }

    bool judge_end(Writer& output, Number games) {
        if (!answer_.word().empty()) output.text(format("wrong: the answer goes on after board {}\n", games));
        return answer_.word().empty();
    }

  private:
    void blame(const std::string& fault) {
        if (fault_.empty()) fault_ = fault;
    }
    // A later board's heading is believed only if the one after it bears it out.
    bool is_missing(Number game, Number games) {
        const Number found = answer_.heading().value_or(0);
        if (found <= game || found > games) return answer_.word().empty();
        return found < answer_.next_heading().value_or(games + 1);
    }
    // Text is stray if this board's heading, or an earlier one's, is still to come.
    void skip_strays_before(Number game) {
        while (answer_.heading() != game && answer_.next_heading().value_or(game + 1) <= game) {
            if (answer_.heading() == game - 1) blame("malformed: this board is printed twice");
            read_part(game, [] { return ""; });
        }
    }
    template <typename Read>
    std::string read_part(Number game, Read read) {
        try {
            answer_.expect("Board");
            answer_.expect("Game");
            answer_.expect(format("#{}:", game));
            return read();
        } catch (const Fault& fault) {
            blame(fault.what());
            answer_.skip_board();
            return "";
        }
    }
    std::string describe(std::size_t played, Square square) {
        return format("move {}, {} from square {}", played + 1, quote(answer_.word()), square);
    }

    std::string read_path(const Board& board, const Route& route) {
        const std::vector<Square> best = all_landings(board, route);
        const std::optional<Number> count = to_number(answer_.word());
        if (answer_.word() != std::to_string(count.value_or(-1))) throw answer_.malformed("the number of moves");
        answer_.next();
        if (answer_.word() == "No") {
            answer_.next();
            answer_.expect("path");
            if (!answer_.at_board_end()) throw answer_.malformed("nothing after 'No path'");
            if (!route.empty()) {
                throw Fault("'No path', but the goal can be reached in " + counted(best.size(), "move"));
            }
            if (count) throw Fault(format("the count is {}, but 'No path' goes with -1", *count));
            return "no path";
        }
        if (answer_.word() != "1") throw answer_.malformed("the path to start with 1");
        std::string smaller_roll;
        std::size_t moves = 0;
        Square square = 1;
        for (answer_.next(); !answer_.at_board_end(); answer_.next()) {
            const Square landing = read_move(board, square, moves);
            if (smaller_roll.empty() && moves < best.size() && landing != best[moves]) {
                smaller_roll = format("{}: it lands on square {}, but should land on square {}",
                                      describe(moves, square), landing, best[moves]);
            }
            square = board.ride(landing, [](Square) { return true; });
            ++moves;
        }
        if (board.rolls_from(square, moves == 0) != 0) {
            throw Fault(format("unfinished: the path ends on square {}, where the game is not won", square));
        }
        if (count != static_cast<Number>(moves)) {
            throw Fault(format("the count is {}, but the path has {}", count.value_or(-1), counted(moves, "move")));
        }
        if (moves > best.size()) {
            throw Fault(format("legal but not shortest: {} moves, where {} will do", moves, best.size()));
        }
        if (!smaller_roll.empty()) throw Fault("shortest, but not the largest roll first: " + smaller_roll);
        return counted(moves, "move");
    }

    // Returns the landing of the move in answer_.word(), if the rules allow it and spell it that way.
    Square read_move(const Board& board, Square square, std::size_t played) {
        const std::optional<Square> landing = to_number(answer_.word().substr(0, answer_.word().find_first_of("+-")));
        const auto both_signs = [](char left, char right) { return !is_digit(left) && !is_digit(right); };
        if (!landing || answer_.word().find_first_not_of("0123456789+-") != std::string_view::npos ||
            !is_digit(answer_.word().back()) ||
            std::adjacent_find(answer_.word().begin(), answer_.word().end(), both_signs) != answer_.word().end()) {
            throw answer_.malformed("a move such as 13, 12+98 or 140-117");
        }
        const auto illegal = [&](const std::string& why) {
            return Fault(format("illegal {}: {}", describe(played, square), why));
        };
        const Rolls rolls = board.rolls_from(square, played == 0);
        const Number roll = *landing - square;
        if (rolls == 0) throw illegal("the game is already won");
        if (rolls == 1 && roll != 0) throw illegal(format("the jump there must be taken, to {}", board.end_of(square)));
        if (*landing > board.goal()) throw illegal(format("it passes the last square, {}", board.goal()));
        if (roll < 0 || roll > die || (rolls >> roll & 1) == 0) throw illegal(format("a die cannot roll {}", roll));
        std::string spelled = std::to_string(*landing);
        board.for_each_jump(*landing, [&](Square from, Square to) {
            spelled += (to > from ? "+" : "-") + std::to_string(to);
            return spelled.size() < answer_.word().size() + Reader::max_word;  // Ends a loop.
        });
        if (spelled != answer_.word()) throw illegal("the board makes it " + quote(spelled));
        return *landing;
    }

    Answer answer_;
    std::string fault_;  // The first, of the board in hand.
};

// ---- Draw ----

constexpr const char* definitions = R"(
<g id='head'><path d='M-12 0h-7l-4-3m4 3l-4 3' stroke='#c00' stroke-width='1.5' fill='none'/>
<ellipse rx='13' ry='9' fill='#3a9d4b' stroke='#14451d'/>
<path d='M-5-4h.1M-5 4h.1' stroke='#fff' stroke-width='5' stroke-linecap='round'/>
<path d='M-6-4h.1M-6 4h.1' stroke='#000' stroke-width='2.5' stroke-linecap='round'/></g>)";

// Both lie along the x axis, to be turned into place. A ladder's rungs are the dashes of one wide line.
constexpr const char* ladder_shape = R"(<g stroke='#8a5a2b'><path d='M0 8h{}M0-8h{}' stroke-width='3.5'/>
<path d='M5 0H{}' stroke-width='16' stroke-dasharray='3 10'/></g>)";
constexpr const char* snake_shape = R"(<path d='M0-6Q{} {} {} -5T{} 0Q{} {} {} 5T0 6Z' fill='#3a9d4b' stroke='#14451d'/>
<path d='M0 0Q{} {} {} 0T{} 0' fill='none' stroke='#e8f5a0' stroke-width='2' stroke-dasharray='3 8'/>
<use xlink:href='#head'/>)";

std::string draw_jump(Point from, Point to, bool ladder, bool faint) {
    const double dx = to.x - from.x, dy = to.y - from.y, length = std::sqrt(dx * dx + dy * dy);
    const double bend = length / 4, wave = std::min(bend, 50.0), half = 2 * bend;
    const std::string shape = ladder ? format(ladder_shape, length, length, length)
                                     : format(snake_shape, bend, -wave - 6, half, length, 3 * bend, wave + 4, half,
                                              bend, -wave, half, length);
    return format("<g transform='matrix({} {} {} {} {} {})' opacity='{}'>{}</g>\n", dx / length, dy / length,
                  -dy / length, dx / length, from.x, from.y, faint ? 0.35 : 1, shape);
}

void draw(Picture& picture, Number game, const Board& board, const Route& route) {
    const Number side = board.side();
    const std::vector<Square> landings = all_landings(board, route);
    const std::string result = route.empty() ? "no path" : counted(landings.size(), "move");
    const Point first = picture.add_grid(side, side, format("Board {}, from 1 to {}: {}", game, board.goal(), result));
    const auto centre = [&](Square square) {
        const Number row = (square - 1) / side, offset = (square - 1) % side;
        const Number column = row % 2 == 0 ? offset : side - 1 - offset;
        return Point{first.x + column * Picture::cell_size, first.y + (side - 1 - row) * Picture::cell_size};
    };

    std::vector<bool> visited(as_size(board.goal()) + 1), ridden = visited;
    Square square = 1;
    visited[1] = true;
    for (std::size_t index = 0; index < landings.size(); ++index) {
        const Point landing = centre(landings[index]);
        picture.add_move(centre(square), landing, landing, index + 1, side < 30 ? 1 : 2);
        square = landings[index];
        visited[as_size(square)] = true;
        board.for_each_jump(square, [&](Square from, Square to) {
            ridden[as_size(from)] = visited[as_size(to)] = true;
            square = to;
            return true;
        });
    }

    std::string jumps;
    for (square = 1; square <= board.goal(); ++square) {
        const char* const plain = square % 2 == 0 ? "#e9edf2" : "#fff";
        picture.add_cell(centre(square), visited[as_size(square)] ? Picture::lit : plain,
                         format("<text x='-28' y='-18' font-size='12' text-anchor='start'>{}</text>", square));
        const Square end = board.end_of(square);
        const bool faint = !route.empty() && !ridden[as_size(square)];
        if (end != square) jumps += draw_jump(centre(square), centre(end), end > square, faint);
    }
    picture.ground += jumps;
}

// ---- Main ----

constexpr const char* help = R"(Usage: snl [--chains=RULE] [--svg FILE] [INPUT]
       snl [--chains=RULE] --check INPUT ANSWER
Prints the fewest moves through Snakes and Ladders boards, with a die you control.

INPUT is a file, the input text itself, or - (the default) for stdin. It holds the number of
boards, then for each: N L S, L ladders as "foot top", and S snakes as "head tail".
  --chains=RULE  a jump that ends on another goes on as a new move (count, the default),
                 goes on in the same move (free), or ends there (stop)
  --svg FILE     also draw the boards and their paths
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

Status run(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    const bool checking = arguments.has("--check"), drawing = arguments.has("--svg");
    if (checking) require_check_usage(arguments);
    if (!checking && operands.size() > 1) fail_usage("expected one INPUT; put input text in quotes");
    const std::string source = operands.empty() ? "-" : operands[0];
    std::vector<std::string> outputs{"-"};
    if (drawing) outputs.push_back(arguments.options.at("--svg"));
    if (!checking) require_distinct(source, outputs);
    Board board(chains_option(arguments));
    Solver solver(board);
    Reader input(source, as_text(source));
    std::optional<Checker> checker;
    if (checking) checker.emplace(operands[1], board.chains());
    Writer output("-");
    Picture picture;

    bool all_well = true;
    input.skip_titles();
    const Number games = input.number("the number of boards", 0, max_number);
    for (Number game = 1; game <= games; ++game) {
        input.enter("board", game);
        read_board(input, board);
        const Route& route = solver.solve();
        if (drawing) draw(picture, game, board, route);
        if (!checker) write_answer(output, game, board, route);
        all_well &= checker ? checker->judge(output, game, games, board, route) : !route.empty();
    }
    if (checker) all_well &= checker->judge_end(output, games);
    output.close();
    if (drawing) picture.save(arguments.options.at("--svg"), definitions);
    input.enter(nullptr, 0);
    if (const std::string_view extra = input.word(); !extra.empty()) {
        const std::string warning = format("warning: ignoring {} and all else after board {}", quote(extra), games);
        tell("snl", (input.place(input.line()) + warning).c_str());
    }
    return all_well ? Status::yes : Status::no;
}

}  // namespace

int main(int argc, char** argv) { return run_program({"snl", help, {"--chains", "--svg"}, run}, argc, argv); }
