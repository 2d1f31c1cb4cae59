// What both programs share. Nothing here knows either puzzle.
//
// The search is a BFS that stores no edges. A move lands anywhere on a run of consecutive states, so
// BitSet hands out the unvisited states of a run 64 at a time, and Search queues them. Below those
// two come the messages, the reader, the writer, the picture and the command line.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cerrno>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#if __has_include(<filesystem>)
#include <filesystem>
namespace fs = std::filesystem;
#else  // g++ 7
#include <experimental/filesystem>
namespace fs = std::experimental::filesystem;
#endif

// ---- Bits and the search ----

using Bits = std::uint64_t;
using Number = std::int32_t;  // Every count and index. Twice max_number still fits.
constexpr Number max_number = 1'000'000'000;

// The position of a set bit. With none they give the far end of the word.
inline int lowest_bit(Bits bits) { return __builtin_ctzll(bits | Bits{1} << 63); }
inline int highest_bit(Bits bits) { return 63 ^ __builtin_clzll(bits | 1); }
constexpr Bits low_bits(int count) {
    assert(count >= 1 && count <= 64);
    return ~Bits{0} >> (64 - count);
}
constexpr std::size_t as_size(Number number) { return static_cast<std::uint32_t>(number); }

// A set of states, a bit each. An operation is O(1), unless it says more.
class BitSet {
  public:
    // Makes room for states 0 to `last`. Spare words let a window hang over the end. O(last / 64).
    void reset(Number last, bool full) { words_.assign(as_size(last) / 64 + 3, full ? ~Bits{0} : 0); }
    Bits& word(Number index) { return words_[as_size(index)]; }
    bool has(Number state) const { return (words_[as_size(state) / 64] >> (state & 63) & 1) != 0; }
    void add(Number state) { words_[as_size(state) / 64] |= Bits{1} << (state & 63); }

    // Bit i tells whether first + i is in the set. The double shift avoids a shift by 64.
    Bits window(Number first) const {
        const std::size_t index = as_size(first) / 64;
        return words_[index] >> (first & 63) | words_[index + 1] << 1 << (~first & 63);
    }

    // Removes the `wanted` states of the window at `first`, and returns those that were there.
    Bits claim(Number first, Bits wanted) {
        const std::size_t index = as_size(first) / 64;
        const Bits claimed = window(first) & wanted;
        words_[index] &= ~(wanted << (first & 63));
        words_[index + 1] &= ~(wanted >> 1 >> (~first & 63));
        return claimed;
    }

    // Claims `length` states from `first`, but gives up at a window with none left. O(1 + states claimed).
    void claim_run(Number first, Number length) {
        while (length > 0 && claim(first, low_bits(std::min(64, length))) != 0) {
            first += 64;
            length -= 64;
        }
    }

    // Claims the `length` states after or before `origin`, and gives visit the distance to each that
    // was there, nearest first. O(length / 64 + states claimed).
    template <typename Visit>
    void claim_each(Number origin, Number length, bool forward, Visit visit) {
        assert(forward || length <= origin);
        for (Number done = 0; done < length; done += 64) {
            const int count = std::min(64, length - done);
            Bits claimed = claim(forward ? origin + done + 1 : origin - done - count, low_bits(count));
            for (; forward && claimed != 0; claimed &= claimed - 1) visit(done + 1 + lowest_bit(claimed));
            for (; claimed != 0; claimed ^= Bits{1} << highest_bit(claimed)) visit(done + count - highest_bit(claimed));
        }
    }

  private:
    std::vector<Bits> words_;
};

// A growing list whose add() needs no branch on `wanted`: it stores the item anyway, and may not count it.
template <typename Item>
class List {
  public:
    Item* begin() { return items_.data(); }
    Item* end() { return end_; }
    Number size() { return static_cast<Number>(end_ - begin()); }
    void clear() { end_ = begin(); }
    void add(Item item, bool wanted = true) {
        if (end_ == begin() + items_.size()) end_ = &*items_.insert(items_.end(), 256, Item{});
        *end_ = item;
        end_ += wanted ? 1 : 0;
    }

  private:
    std::vector<Item> items_;
    Item* end_ = nullptr;
};

using State = Number;
using Trail = Number;  // Stands for the recorded states of a route.
constexpr Trail no_trail = 0;
struct Node {
    Trail trail;  // How the state was reached.
    State state;
};

// Breadth-first search, a level at a time. If each state's successors are pushed in order of
// preference, every level stays sorted by the routes that lead to it. The first route found is then
// the shortest and, among those, the preferred one. An operation is O(1), amortised, unless it says more.
//
// The queue is bit-packed too. One word holds a group of up to `width` neighbouring states: a bit for
// each member, above those the base that they count from, and in the top 30 bits their trail.
template <int width>
class Search {
  public:
    // Starts again with nothing pushed, in the same memory.
    void reset() {
        next_.clear();
        tree_.clear();
    }
    // Adds to the next level base + i for each bit i of `members`, highest first. There may be none.
    void push(Trail trail, State base, Bits members = 1) {
        assert(members >> width == 0 && Bits{as_size(base)} >> (34 - width) == 0);
        next_.add(Bits{as_size(trail)} << 34 | Bits{as_size(base)} << width | members, members != 0);
    }
    // Moves on to the next level. False if nothing was pushed.
    bool next_level() {
        std::swap(level_, next_);
        next_.clear();
        return level_.size() > 0;
    }
    // Uses up this level: gives its nodes to visit in order, and returns the first for which that is true.
    // O(nodes visited). No branch asks whether a group has more members, since that is hard to guess.
    template <typename Visit>
    std::optional<Node> expand(Visit visit) {
        for (Bits *group = level_.begin(), *const end = level_.end(); group != end;) {
            const int member = highest_bit(members_of(*group));
            const Node node{static_cast<Trail>(*group >> 34), base_of(*group) + member};
            *group ^= Bits{1} << member;
            group += members_of(*group) == 0 ? 1 : 0;
            if (visit(node)) return node;
        }
        return std::nullopt;
    }
    // Whether every state of this level passes the test. O(states tested).
    template <typename Test>
    bool all_of(Test test) {
        for (const Bits group : level_) {
            for (Bits members = members_of(group); members != 0; members &= members - 1) {
                if (!test(base_of(group) + lowest_bit(members))) return false;
            }
        }
        return true;
    }

    // The node's trail, extended by its state. Only this takes memory that outlasts a level, so a state
    // that leads nowhere, or that the caller can work out again, need not be `kept`.
    Trail record(Node node, bool kept) {
        tree_.add(node, kept);
        return std::max(node.trail, static_cast<Trail>(kept) * tree_.size());
    }
    // The states on a node's trail, and then its own. O(their number).
    const std::vector<State>& path(Node node) {
        path_.assign(1, node.state);
        for (Trail trail = node.trail; trail != no_trail; trail = tree_.begin()[trail - 1].trail) {
            path_.push_back(tree_.begin()[trail - 1].state);
        }
        std::reverse(path_.begin(), path_.end());
        return path_;
    }

  private:
    static Bits members_of(Bits group) { return group & low_bits(width); }
    static State base_of(Bits group) { return static_cast<State>((group & low_bits(34)) >> width); }

    List<Bits> level_;
    List<Bits> next_;
    List<Node> tree_;  // Trail t is entry t - 1, so a longer trail has a larger number.
    std::vector<State> path_;
};

// ---- Messages ----

// Bad usage, bad input or failed I/O.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The first fault in an answer under --check: a verdict, where a Failure is an error.
struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The pattern with each {} replaced by the next value.
template <typename... Values>
std::string format(std::string_view pattern, const Values&... values) {
    std::ostringstream text;
    const auto next_piece = [&pattern] {
        const std::string_view piece = pattern.substr(0, pattern.find("{}"));
        pattern.remove_prefix(piece.size() + 2);
        return piece;
    };
    ((text << next_piece() << values), ...);
    if (!(text << pattern)) throw std::bad_alloc();  // A stream swallows it, and would cut the text short.
    return text.str();
}

inline std::string counted(std::size_t count, const char* noun) {
    return format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

// Writes control bytes, and those above `last_plain`, as \xNN.
inline std::string escape(std::string_view text, unsigned last_plain = 0xFF) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string safe;
    for (const char letter : text) {
        const unsigned byte = static_cast<unsigned char>(letter);
        const bool plain = byte >= ' ' && byte != 0x7F && byte <= last_plain;
        safe += plain ? std::string{letter} : std::string{'\\', 'x', hex[byte / 16], hex[byte % 16]};
    }
    return safe;
}

inline std::string quote(std::string_view word) {
    constexpr std::size_t shown = 24;
    return format("'{}{}'", escape(word.substr(0, shown), '~'), word.size() > shown ? "..." : "");
}

inline void tell(const char* program, const char* message) { std::fprintf(stderr, "%s: %s\n", program, message); }

[[noreturn]] inline void fail_io(const char* action, const std::string& name) {
    throw Failure(format("{}: cannot {}: {}", name, action, std::strerror(errno)));
}

// ---- Reading ----

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
constexpr std::size_t chunk_size = 1 << 16;

// Null on failure. "-" is the standard stream, which is flushed where a file would be closed.
inline File open_file(const std::string& path, bool writing) {
    if (path != "-") return {std::fopen(path.c_str(), writing ? "wb" : "rb"), std::fclose};
    if (writing) return {stdout, std::fflush};
    return {stdin, [](std::FILE*) { return 0; }};
}

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// Digits only, up to max_number.
inline std::optional<Number> to_number(std::string_view word) {
    std::int64_t value = 0;
    for (const char digit : word) {
        value = value * 10 + (digit - '0');
        if (!is_digit(digit) || value > max_number) return std::nullopt;
    }
    return word.empty() ? std::nullopt : std::optional<Number>(value);
}

// Splits a file into words, a chunk at a time. NUL bytes follow the chunk and match no fast path,
// so those need no bounds check: a word that the chunk cuts drops to word(), which refills.
class Reader {
  public:
    static constexpr std::size_t max_word = 32;

    // Reads the file at `path`, or else `text` if there is one.
    explicit Reader(const std::string& path, const std::optional<std::string>& text = std::nullopt)
        : file_(open_file(path, false)) {
        if (!file_ && !text) fail_io("open", escape(path));
        name_ = !file_ ? "<argument>" : path == "-" ? "<stdin>" : escape(path);
        if (!file_) buffer_.assign(text->begin(), text->end());
        const std::size_t size = buffer_.size();
        buffer_.resize((file_ ? 1 + chunk_size : size) + padding);
        at_ = buffer_.data();
        end_ = at_ + size;
        binary_ = more() && std::memchr(at_, 0, static_cast<std::size_t>(end_ - at_)) != nullptr;
        if (std::memcmp(at_, "\xEF\xBB\xBF", 3) == 0) at_ += 3;  // A byte order mark.
    }

    std::int64_t line() const { return line_; }
    // For a caller's own fast path: it may look `padding` bytes ahead, and must not pass a NUL.
    const char* cursor() const { return at_; }
    void move_to(const char* at) { at_ = at; }

    // Moves to the next word. At the end it returns false, and stays on the last word's line.
    bool skip_blanks() {
        const std::int64_t start = line_;
        for (; more(); at_ += blank_size()) {
            if (blank_size() == 0) return true;
            if (at_[0] == '\n' || (at_[0] == '\r' && at_[1] != '\n')) ++line_;
        }
        line_ = start;
        return false;
    }

    void skip_titles() {
        while (!binary_ && skip_blanks() && starts_title(static_cast<unsigned char>(*at_))) {
            while (more() && *at_ != '\n' && *at_ != '\r') ++at_;
            ++titles_;
        }
    }

    // The next word, valid until the next call; empty at the end. One of `limit` bytes may have been cut.
    std::string_view word(std::size_t limit = max_word) {
        word_.clear();
        skip_blanks();
        while (word_.size() < limit && more() && blank_size() == 0) word_ += *at_++;
        return word_;
    }

    // The fast path takes up to nine digits that end inside the chunk and are in range.
    [[gnu::always_inline]] Number number(const char* what, Number least, Number most) {
        if (*at_ == ' ') ++at_;
        if (!is_digit(*at_)) skip_blanks();
        const char* end = at_;
        Number value = 0;
        for (int digits = 0; digits < 9 && is_digit(*end); ++digits) value = value * 10 + (*end++ - '0');
        if (end == at_ || !is_blank(*end) || value < least || value > most) return slow_number(what, least, most);
        at_ = end;
        return value;
    }

    // Makes messages name a part of the input, such as "game 2".
    void enter(const char* part, Number index) {
        part_ = {part, index};
        basis_ = {};
    }
    // Makes messages show a number that the rest of this part depends on, such as a size.
    void rely_on(const char* what, Number value) { basis_ = {what, value}; }
    // What was read earlier, and may be the real cause of an error.
    std::string readings() const {
        const char* const skipped =
            titles_ == 1 ? " ({} line was skipped as a title)" : " ({} lines were skipped as titles)";
        return (basis_.first != nullptr ? format(" ({} was read as {})", basis_.first, basis_.second) : "") +
               (titles_ > 0 ? format(skipped, titles_) : "");
    }
    std::string place(std::int64_t line) const {
        const std::string part = part_.first != nullptr ? format("{} {}: ", part_.first, part_.second) : "";
        return format("{}:{}: {}", name_, line, part);
    }
    std::string mismatch(std::string_view expected, std::string_view found) const {
        return format("expected {}, found {}{}", expected, found.empty() ? "the end of the input" : quote(found),
                      binary_ ? " (the file is UTF-16 or binary: save it as UTF-8)" : "");
    }
    [[noreturn]] void fail(const std::string& message) const { throw Failure(place(line_) + message); }

  private:
    static constexpr std::size_t padding = 32;

    // Tab to CR, space, comma, semicolon and bar. All but the last are bits of one word.
    static bool is_blank(char letter) {
        constexpr Bits low_blanks = low_bits(5) << '\t' | Bits{1} << ' ' | Bits{1} << ',' | Bits{1} << ';';
        return static_cast<unsigned char>(letter) < 64 ? (low_blanks >> letter & 1) != 0 : letter == '|';
    }
    // In UTF-8, other alphabets start with the bytes C3 to ED, bar E2, which starts punctuation.
    static bool starts_title(unsigned byte) {
        return byte == '#' || (byte | 0x20) - 'a' < 26 || (byte >= 0xC3 && byte <= 0xED && byte != 0xE2);
    }
    int blank_size() const {
        if (is_blank(*at_)) return 1;
        return at_[0] == '\xC2' && at_[1] == '\xA0' ? 2 : 0;  // A no-break space.
    }

    // Whether a byte is left. Keeps the one after it in reach too, for CRLF and no-break spaces.
    bool more() {
        if (end_ - at_ < 2 && file_) refill();
        return at_ < end_;
    }

    void refill() {
        const std::size_t kept = at_ < end_ ? 1 : 0;
        buffer_[0] = *at_;
        const std::size_t count = std::fread(&buffer_[kept], 1, chunk_size, file_.get());
        if (std::ferror(file_.get()) != 0) fail_io("read", name_);
        if (count < chunk_size) file_.reset();
        std::fill_n(&buffer_[kept + count], padding, '\0');
        at_ = buffer_.data();
        end_ = at_ + kept + count;
    }

    Number slow_number(const char* what, Number least, Number most) {
        const Number value = to_number(word()).value_or(-1);
        if (value >= least && value <= most && word_.size() < max_word) return value;
        fail(mismatch(format("{} from {} to {}", what, least, most), word_) + readings());
    }

    File file_;  // Null once it is all read.
    std::string name_;
    std::vector<char> buffer_;
    const char* at_ = nullptr;
    const char* end_ = nullptr;
    std::int64_t line_ = 1;
    std::string word_;
    std::pair<const char*, Number> part_{};
    std::pair<const char*, Number> basis_{};
    std::int64_t titles_ = 0;
    bool binary_ = false;  // The first chunk holds a NUL, as UTF-16 and binary files do.
};

// ---- Writing ----

// "0000", "0001" and so on to "9999", end to end.
inline constexpr std::array<char, 40'000> digit_table = [] {
    std::array<char, 40'000> table{};
    char* at = table.data();
    for (int value = 0; value < 10'000; ++value) {
        for (int place = 1000; place > 0; place /= 10) *at++ = static_cast<char>('0' + value / place % 10);
    }
    return table;
}();

class Writer {
  public:
    explicit Writer(const std::string& path) : file_(open_file(path, true)) {
        if (!file_) fail_io("open", escape(path));
        name_ = path == "-" ? "<stdout>" : escape(path);
    }
    // When an error ends the program, what was written before it still goes out.
    ~Writer() {
        if (file_) std::fwrite(buffer_.data(), 1, used_, file_.get());
    }

    void text(std::string_view text) {
        if (used_ + text.size() > chunk_size) flush();
        if (text.size() > chunk_size) return send(text);
        std::memcpy(&buffer_[used_], text.data(), text.size());
        used_ += text.size();
    }

    // Writes a character and a number. Writing and then dropping them is cheaper than a wrong guess at `keep`.
    void number(char before, Number value, bool keep = true) {
        if (used_ > chunk_size) flush();
        char* const at = &buffer_[used_];
        *at = before;
        used_ += static_cast<std::size_t>((put_digits(at + 1, as_size(value)) - at) * static_cast<int>(keep));
    }

    // Writes first, first + step and so on up to last, each after a space.
    void numbers(Number first, Number last, Number step) {
        for (Number value = first; value <= last; value += step) {
            number(' ', value);
            if (value >= 1000) value = copy_on(value, last, step);
        }
    }

    void close() {
        flush();
        if (file_.get_deleter()(file_.release()) != 0) fail_io("write", name_);
    }

  private:
    // Copies four digits at a time. The first copy starts past the zeros; its excess is overwritten.
    static char* put_digits(char* at, std::size_t value) {
        const auto put = [&at](std::size_t group, bool first) {
            const std::size_t zeros =
                !first || group >= 1000 ? 0 : as_size(1 + static_cast<int>(group < 100) + static_cast<int>(group < 10));
            std::memcpy(at, &digit_table[group * 4 + zeros], 4);
            return at += 4 - zeros;
        };
        if (value < 10'000) return put(value, true);
        if (value >= 100'000'000) put(value / 100'000'000, true);
        put(value / 10'000 % 10'000, value < 100'000'000);
        return put(value % 10'000, false);
    }
    // Goes on from the number just written while only the last four digits change, and returns the last one.
    Number copy_on(Number value, Number last, Number step) {
        const Number base = value - value % 10'000;
        std::array<char, 16> head{' '};
        const std::ptrdiff_t head_size = base == 0 ? 1 : put_digits(&head[1], as_size(base / 10'000)) - head.data();
        char* at = &buffer_[used_];
        for (; value + step <= std::min(last, base + 9'999); at += head_size + 4) {
            value += step;
            std::memcpy(at, head.data(), 8);
            std::memcpy(at + head_size, &digit_table[as_size(value - base) * 4], 4);
        }
        used_ = static_cast<std::size_t>(at - buffer_.data());
        return value;
    }
    void send(std::string_view text) {
        if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) fail_io("write", name_);
    }
    void flush() { send({buffer_.data(), std::exchange(used_, 0)}); }

    File file_;
    std::string name_;
    std::vector<char> buffer_ = std::vector<char>(3 * chunk_size);  // 10,000 numbers may overhang a chunk.
    std::size_t used_ = 0;
};

inline void write_file(const std::string& path, std::string_view text) {
    Writer file(path);
    file.text(text);
    file.close();
}

// ---- Drawing ----

struct Point {
    Number x;
    Number y;
};

// The way between two points. A shape drawn along the x axis lies on it once transformed by frame().
struct Span {
    Point from;
    Point to;
    double length() const { return std::hypot(to.x - from.x, to.y - from.y); }
    double degrees() const { return std::atan2(to.y - from.y, to.x - from.x) * 180 / std::acos(-1.0); }
    std::string frame() const { return format("translate({} {})rotate({})", from.x, from.y, degrees()); }
};

constexpr const char* svg_page = R"(<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'
 width='{}' height='{}' viewBox='0 0 {} {}' font-family='sans-serif' text-anchor='middle'><title>{}</title>
<style>text{font-size:13px;stroke:#fff;stroke-width:5;stroke-linejoin:round;paint-order:stroke} circle{stroke:#000}
.left{text-anchor:start} .mark,.solid text,.dashed text{font-size:11px;font-weight:bold} .long text{font-size:8px}
.solid text{fill:#fff;stroke:none} .dashed circle{fill:#fff} path.dashed{stroke-dasharray:5 3}</style>
<defs><marker id='tip' refX='4' refY='2' markerWidth='5' markerHeight='4' orient='auto'><path d='M0 0L5 2L0 4Z'/>
</marker>{}</defs><rect width='100%' height='100%' fill='#fff'/>
{}{}<g stroke='#000' stroke-width='2' marker-end='url(#tip)'>{}</g>{}</svg>
)";

// An SVG image that grows downwards.
struct Picture {
    static constexpr Number cell_size = 64;
    static constexpr Number max_cells = 250'000;
    std::string option;  // The one that asked for it.
    std::string path;
    Point size{1, 1};
    std::int64_t cells = 0;
    std::string ground{}, art{}, moves{}, labels{};  // Its layers, from the bottom up.

    bool is_sheet() const { return option == "--sheet"; }
    void light(Point at) { ground += format("<path d='M{} {}m-32-32h64v64h-64Z' fill='#fd8'/>\n", at.x, at.y); }
    void label(Point at, const char* style, const std::string& text) {
        labels += format("<text x='{}' y='{}' class='{}'>{}</text>\n", at.x, at.y, style, text);
    }
    void mark(Point cell, const char* word) { label({cell.x, cell.y + 29}, "mark", word); }

    // Adds a grid under a caption and a line of rules, and returns the centre of its top left cell.
    Point add_grid(Number rows, Number columns, const std::string& caption, const std::string& rules) {
        constexpr const char* too_many = "{} draws at most {} cells in all, found {}";
        cells += std::int64_t{rows} * columns;
        if (cells > max_cells) throw Failure(format(too_many, option, max_cells, cells));
        const Point grid{columns * cell_size, rows * cell_size};
        const Number font = std::max(12, std::min(grid.x, grid.y) / 60);
        const Point corner{font, size.y + 6 * font};
        constexpr const char* line = "<text x='{}' y='{}' class='left' style='font-size:{}px'>{}</text>\n";
        labels += format(line, font, size.y + 3 * font, font * 3 / 2, caption);
        labels += format(line, font, size.y + 5 * font, font, rules);
        art += format("<path transform='translate({} {})' stroke='#9aa3ad' d='", corner.x, corner.y);
        for (Number y = 0; y <= grid.y; y += cell_size) art += format("M0 {}h{}", y, grid.x);
        for (Number x = 0; x <= grid.x; x += cell_size) art += format("M{} 0v{}", x, grid.y);
        art += "'/>\n";
        size = {std::max({size.x, grid.x + 2 * font, 63 * font}), corner.y + grid.y + font};  // The rules fit too.
        return {corner.x + cell_size / 2, corner.y + cell_size / 2};
    }

    // A "solid" or "dashed" line beside a span. It starts at its number, which is at `badge` in the span's frame.
    void add_move(Span span, std::size_t number, const char* style, Point badge) {
        const std::string start = format("{}translate({} {})", span.frame(), badge.x, badge.y);
        const double length = span.length() - badge.x - 14;
        if (length > 0) moves += format("<path class='{}' transform='{}' d='M0 0H{}'/>\n", style, start, length);
        labels += format("<g class='{}{}' transform='{}rotate({})'><circle r='9'/><text y='.36em'>{}</text></g>\n",
                         style, number < 100 ? "" : " long", start, -span.degrees(), number);
    }

    // A picture too large for librsvg, which takes 32,767 pixels a side, is shown at a smaller scale.
    void save(const char* title, const char* shapes) const {
        const Number shrink = std::max(size.x, size.y) / 32'767 + 1;
        const Point shown{std::max(1, size.x / shrink), std::max(1, size.y / shrink)};
        write_file(path, format(svg_page, shown.x, shown.y, size.x, size.y, title, shapes, ground, art, moves, labels));
    }
};

// ---- The command line ----

struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::string> options;  // "--svg" to its value; a flag's is empty.
    bool has(const std::string& option) const { return options.count(option) != 0; }
    // The pictures that were asked for, still blank.
    std::vector<Picture> pictures() const {
        std::vector<Picture> blank;
        for (const char* const option : {"--svg", "--sheet"}) {
            if (has(option)) blank.push_back({option, options.at(option)});
        }
        return blank;
    }
};

[[noreturn]] inline void fail_usage(const std::string& message) { throw Failure(message + " (try --help)"); }

// The options in `valued` take a value, after = or as the next argument.
inline Arguments parse_arguments(const std::vector<std::string>& words, const std::vector<std::string>& valued) {
    Arguments arguments;
    for (std::size_t next = 0; next < words.size();) {
        const std::string& word = words[next++];
        const std::string name = word.substr(0, word.find('='));
        if (word.size() < 2 || word[0] != '-' || arguments.has("--")) {
            arguments.operands.push_back(word);
        } else if (word == "--" || word == "--help" || word == "--version" || word == "--check") {
            arguments.options[word] = "";
        } else if (std::find(valued.begin(), valued.end(), name) != valued.end()) {
            std::string& value = arguments.options[name];
            if (name != word) value = word.substr(name.size() + 1);
            if (name == word) value = next < words.size() ? words[next++] : "";
            if (value.empty()) fail_usage(name + " needs a value");
        } else {
            fail_usage("unknown option " + quote(word));
        }
    }
    return arguments;
}

// Where a write to `path` lands: a symbolic link leads on, even to a file that does not exist yet.
inline fs::path follow_links(fs::path path) {
    constexpr int max_links = 40;  // As in Linux. It ends a loop of links.
    std::error_code error;
    for (int link = 0; link < max_links && fs::is_symlink(path, error); ++link) {
        const fs::path target = fs::read_symlink(path, error);
        path = target.is_absolute() ? target : path.parent_path() / target;
    }
    return path;
}

// Whether both paths lead to one file, now or once it is written. A device or a pipe is no file to lose.
inline bool same_file(const fs::path& one, const fs::path& other) {
    std::error_code error;
    if (fs::exists(one, error)) return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
    const fs::path first = follow_links(one);
    const fs::path second = follow_links(other);
    return first.filename() == second.filename() &&
           fs::equivalent(first.parent_path() / ".", second.parent_path() / ".", error);
}

// Refuses to write over the input, or to write two things to one place.
inline void require_distinct(const std::string& input, const std::string& answer, const Arguments& arguments) {
    std::vector<std::string> outputs{answer};
    for (const Picture& picture : arguments.pictures()) outputs.push_back(picture.path);
    constexpr const char* rule = "each output needs a file of its own";
    if (std::count(outputs.begin(), outputs.end(), "-") > 1) fail_usage(format("- is named twice: {}", rule));
    std::vector<std::string> taken{input == "-" ? "/dev/stdin" : input};
    for (const std::string& output : outputs) {
        const std::string path = output == "-" ? "/dev/stdout" : output;
        for (const std::string& other : taken) {
            const std::string clash = other == path ? "named twice" : "the same file as " + escape(other);
            if (same_file(path, other)) fail_usage(format("{} is {}: {}", escape(path), clash, rule));
        }
        taken.push_back(path);
    }
}

inline void require_check_usage(const Arguments& arguments) {
    const std::vector<std::string>& files = arguments.operands;
    if (files.size() != 2) fail_usage("--check expects INPUT and ANSWER");
    if (files[0] == "-" && files[1] == "-") fail_usage("only one of INPUT and ANSWER can be stdin");
    const std::vector<Picture> pictures = arguments.pictures();
    if (!pictures.empty()) fail_usage("--check writes no file, so it does not go with " + pictures[0].option);
    // Try stdin now: if it is closed, the next file to be opened takes its place and would be read twice.
    if (files[1] == "-") std::ungetc(std::getc(stdin), stdin);
    if (std::ferror(stdin) != 0) fail_io("read", "<stdin>");
}

// Returns the exit status: 0, or 1 if `run` finds no route or a wrong answer, or 2 after a Failure.
inline int run_program(const char* name, const char* help, const std::vector<std::string>& valued_options,
                       bool (*run)(const Arguments&), int argc, char** argv) {
    try {
        const Arguments arguments = parse_arguments({argv + std::min(argc, 1), argv + argc}, valued_options);
        if (arguments.has("--help") || arguments.has("--version")) {
            write_file("-", arguments.has("--help") ? help : format("{} 1.0.0\n", name));
            return 0;
        }
        if (arguments.has("--check")) require_check_usage(arguments);
        return run(arguments) ? 0 : 1;
    } catch (const std::bad_alloc&) {
        tell(name, "out of memory");
    } catch (const Failure& failure) {
        tell(name, failure.what());
    }
    return 2;
}
