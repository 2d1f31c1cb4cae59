// What both programs share. Nothing here knows either puzzle.
//
// "Bits" and "The search" are the algorithm: a breadth-first search that stores no edges. A move
// lands anywhere on a run of consecutive states, so BitSet hands out the unvisited states of a run
// a word at a time, and Search queues them. The rest is plumbing, and can be read when it is met:
// messages, reading, writing and the command line.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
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

// ---- Bits ----

using Bits = std::uint64_t;
using Number = std::int32_t;  // Every count and index. Twice max_number still fits.
constexpr Number max_number = 1'000'000'000;

// For a number that is not negative.
constexpr std::size_t as_size(Number number) { return static_cast<std::uint32_t>(number); }

constexpr Bits bit(int position) { return Bits{1} << position; }

constexpr Bits low_bits(int count) {
    assert(count >= 1 && count <= 64);
    return ~Bits{0} >> (64 - count);
}

// The position of a set bit. With none they give the far end of the word. For a count of zeros,
// 63 ^ count equals 63 - count, and compiles to one instruction with the count.
inline int lowest_bit(Bits bits) { return __builtin_ctzll(bits | bit(63)); }
inline int highest_bit(Bits bits) { return 63 ^ __builtin_clzll(bits | bit(0)); }

// The same for a value of at most `width` bits. On some processors a table is much quicker.
template <int width>
int highest_of(Bits bits) {
    static constexpr std::array<std::uint8_t, 256> highest = [] {
        std::array<std::uint8_t, 256> table{};
        for (std::size_t byte = 2; byte < 256; ++byte) {
            table[byte] = static_cast<std::uint8_t>(table[byte / 2] + 1);
        }
        return table;
    }();
    return width > 8 ? highest_bit(bits) : highest[bits];
}

// The same as `condition ? yes : no`, but never a branch. It is for conditions that are a coin
// toss, where the processor's wrong guesses cost more than working out both values.
template <typename Integer>
constexpr Integer select(bool condition, Integer yes, Integer no) {
    const Integer all_or_none = -static_cast<Integer>(condition);
    return (yes & all_or_none) | (no & ~all_or_none);
}

// One, two, four or eight bytes as one value, the first lowest. Each is written as its two halves,
// and compilers make the whole of it one instruction.
template <int count, typename Byte>
constexpr Bits load(const Byte* at) {
    constexpr int half = count / 2;
    if constexpr (count == 1) {
        return static_cast<std::uint8_t>(*at);
    } else {
        return load<half>(at) | load<half>(at + half) << (8 * half);
    }
}

template <int count, typename Byte>
void store(Byte* at, Bits value) {
    constexpr int half = count / 2;
    if constexpr (count == 1) {
        *at = static_cast<Byte>(value & 0xFF);
    } else {
        store<half>(at, value);
        store<half>(at + half, value >> (8 * half));
    }
}

// A set of states, a bit each. An operation is O(1), unless it says more.
//
// Most work on a *window*: `width` states in a row, in which bit i stands for state first + i. A
// window is read from the few bytes that hold it, so a narrow one is the quickest.
class BitSet {
  public:
    static constexpr int max_width = 56;  // It can start anywhere in the first of eight bytes.

    // Makes room for states 0 to `last`, and for windows to hang over the end. O(last / 8).
    void reset_empty(Number last) { reset(last, Byte::empty); }
    void reset_full(Number last) { reset(last, Byte::full); }

    bool has(Number state) const { return window<1>(state) != 0; }

    void add(Number state) {
        Byte* const at = &bytes_[byte_of(state)];
        store<1>(at, load<1>(at) | bit(place_of(state)));
    }

    // Sets a window of whole bytes.
    template <int width>
    void assign(Number first, Bits states) {
        assert(place_of(first) == 0);
        store<width / 8>(&bytes_[byte_of(first)], states);
    }

    // The states of a window that are in the set.
    template <int width>
    Bits window(Number first) const {
        const Bits bytes = load<span_of(width)>(&bytes_[byte_of(first)]);
        return (bytes >> place_of(first)) & low_bits(width);
    }

    // A window of 64, from its halves.
    Bits wide_window(Number first) const {
        const Bits low = window<32>(first);
        const Bits high = window<32>(first + 32);
        return low | high << 32;
    }

    // Removes the `wanted` states of a window, and returns those that were there.
    template <int width>
    Bits claim(Number first, Bits wanted) {
        return claim_in<span_of(width)>(first, wanted);
    }

    // Removes `length` states from `first` on, but gives up at a word with none left. After the
    // first, each word starts on a byte, so none overlaps the one before. O(1 + states removed).
    void claim_run(Number first, Number length) {
        const Number end = first + length;
        while (first < end) {
            const int count = std::min(64 - place_of(first), end - first);
            const Bits claimed = claim_in<8>(first, low_bits(count));
            if (claimed == 0) return;
            first += count;
        }
    }

  private:
    // Not a char: after a write to one of those, the compiler must assume that anything changed.
    enum class Byte : std::uint8_t { empty = 0, full = 0xFF };

    // The bytes that a window can touch, rounded up to what one instruction loads.
    static constexpr int span_of(int width) {
        assert(width <= max_width);
        if (width == 1) return 1;
        return width <= 9 ? 2 : 8;
    }
    static std::size_t byte_of(Number state) { return as_size(state) / 8; }
    static int place_of(Number state) { return static_cast<int>(as_size(state) % 8); }

    template <int span>
    Bits claim_in(Number first, Bits wanted) {
        Byte* const at = &bytes_[byte_of(first)];
        const Bits before = load<span>(at);
        const Bits after = before & ~(wanted << place_of(first));
        store<span>(at, after);
        return (before >> place_of(first)) & wanted;
    }

    // memset is quicker than the loop that assign() makes for an enum.
    void reset(Number last, Byte all) {
        bytes_.resize(byte_of(last) + 16);
        std::memset(bytes_.data(), static_cast<int>(all), bytes_.size());
    }

    std::vector<Byte> bytes_;
};

// ---- The search ----

// Like a vector, but with add_if. It points into its own storage, so it cannot be copied.
template <typename Item>
class List {
  public:
    List() = default;
    List(const List&) = delete;
    List& operator=(const List&) = delete;

    const Item* begin() const { return items_.data(); }
    const Item* end() const { return end_; }
    Number size() const { return static_cast<Number>(end() - begin()); }
    const Item& operator[](Number index) const { return items_[as_size(index)]; }

    void clear() { end_ = items_.data(); }
    void add(Item item) { add_if(true, item); }
    // Needs no branch on `wanted`: the item is stored anyway, and may not be counted.
    void add_if(bool wanted, Item item) {
        if (end_ == limit_) grow();
        *end_ = item;
        end_ += select(wanted, 1, 0);
    }
    void swap(List& other) {
        items_.swap(other.items_);
        std::swap(end_, other.end_);
        std::swap(limit_, other.limit_);
    }

  private:
    // The vector doubles its capacity. Using that up in small steps leaves the rest untouched.
    [[gnu::noinline]] void grow() {
        const std::size_t used = items_.size();
        items_.resize(used + 256);
        end_ = items_.data() + used;
        limit_ = items_.data() + items_.size();
    }

    std::vector<Item> items_;
    Item* end_ = nullptr;    // Of the items that count.
    Item* limit_ = nullptr;  // Of the vector.
};

using State = Number;
using Trail = Number;  // Stands for the recorded states of a route.
constexpr Trail no_trail = 0;

struct Node {
    Trail trail;  // How the state was reached.
    State state;
};

// Up to `width` neighbouring states with one trail, packed into a word. From the lowest bit up, its
// fields are the members, the base and the trail. Bit i of the members stands for state base + i.
template <int width>
class Group {
    static constexpr int trail_bits = (64 - width) / 2;
    static constexpr int base_bits = 64 - trail_bits - width;

  public:
    static constexpr Bits max_base = low_bits(base_bits);
    static constexpr Bits max_trail = low_bits(trail_bits);

    Group() = default;
    Group(Trail trail, State base, Bits members) {
        assert(as_size(base) <= max_base && members <= low_bits(width));
        const Bits base_field = Bits{as_size(base)} << width;
        const Bits trail_field = Bits{as_size(trail)} << (width + base_bits);
        word_ = trail_field | base_field | members;
    }

    Bits members() const { return word_ & low_bits(width); }
    State base() const { return static_cast<State>((word_ >> width) & max_base); }
    Trail trail() const { return static_cast<Trail>(word_ >> (width + base_bits)); }

  private:
    Bits word_ = 0;
};

// Breadth-first search, a level at a time:
//
//     push the start
//     while next_level(): visit each node of the level, and push its successors
//
// If successors are pushed in order of preference, every level stays sorted by the routes that
// lead to it. The first route found is then the shortest and, among those, the preferred one.
// An operation is O(1), amortised, unless it says more.
template <int width>
class Search {
  public:
    // Whether there is room for states up to `last`, and for so many to be recorded.
    static constexpr bool has_room(State last, Number records) {
        return as_size(last) <= Group<width>::max_base &&
               as_size(records) <= Group<width>::max_trail;
    }

    // Starts again with nothing pushed, in the same memory.
    void reset() {
        next_.clear();
        records_.clear();
    }

    // Adds a state to the next level.
    void push(Node node) { push_group(node.trail, node.state, bit(0)); }
    // Adds base + i for each bit i of `members`, highest first. There may be none.
    void push_group(Trail trail, State base, Bits members) {
        next_.add_if(members != 0, {trail, base, members});
    }

    // Moves on to the next level. False if nothing was pushed.
    bool next_level() {
        level_.swap(next_);
        next_.clear();
        return level_.size() > 0;
    }

    // Gives this level's nodes in order to `visit`, which may push their successors. It stops at
    // the first for which `visit` is true, such as a goal, and returns that. O(nodes visited).
    template <typename Visit>
    std::optional<Node> visit_until(Visit visit) const {
        for (const Group<width> group : level_) {
            Bits members = group.members();
            do {
                const int member = highest_of<width>(members);
                members ^= bit(member);
                const Node node{group.trail(), group.base() + member};
                if (visit(node)) return node;
            } while (members != 0);
        }
        return std::nullopt;
    }

    // The node's trail, extended by its state. Only this takes memory that outlasts a level, so a
    // state that leads nowhere, or that the caller can work out again, need not be recorded.
    Trail record(Node node) {
        records_.add(node);
        return records_.size();
    }
    Trail record_if(bool wanted, Node node) {
        records_.add_if(wanted, node);
        return select(wanted, records_.size(), node.trail);
    }

    // The states on a node's trail, and then its own. Valid until the next call. O(their number).
    const std::vector<State>& path(Node node) {
        path_.assign(1, node.state);
        while (node.trail != no_trail) {
            node = records_[node.trail - 1];
            path_.push_back(node.state);
        }
        std::reverse(path_.begin(), path_.end());
        return path_;
    }

  private:
    List<Group<width>> level_;
    List<Group<width>> next_;
    List<Node> records_;  // Trail t ends with entry t - 1.
    std::vector<State> path_;
};

// ---- Messages ----

// Bad usage, bad input or failed I/O.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Writes the pattern up to its next {}, with the value in that gap, and moves past it.
template <typename Value>
void fill_gap(std::ostream& text, std::string_view& pattern, const Value& value) {
    const std::size_t gap = pattern.find("{}");
    if (gap == std::string_view::npos) throw std::logic_error("format has a value too many");
    text << pattern.substr(0, gap) << value;
    pattern.remove_prefix(gap + 2);
}

// The pattern with each {} replaced by the next value.
template <typename... Values>
std::string format(std::string_view pattern, const Values&... values) {
    std::ostringstream text;
    (fill_gap(text, pattern, values), ...);
    if (pattern.find("{}") != std::string_view::npos) {
        throw std::logic_error("format lacks a value");
    }
    text << pattern;
    if (!text) throw std::bad_alloc();  // A stream swallows it, and would cut the text short.
    return text.str();
}

// Such as "1 move" or "2 moves".
inline std::string counted(std::size_t count, const char* noun) {
    return format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

// Writes control bytes, and those above `last_plain`, as \xNN.
inline std::string escape(std::string_view text, unsigned last_plain = 0xFF) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string safe;
    for (const char letter : text) {
        const unsigned byte = static_cast<unsigned char>(letter);
        const bool control = byte < ' ' || byte == 0x7F;
        if (control || byte > last_plain) {
            safe += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        } else {
            safe += letter;
        }
    }
    return safe;
}

inline std::string quote(std::string_view word) {
    constexpr std::size_t shown = 24;
    const std::string start = escape(word.substr(0, shown), '~');
    return format("'{}{}'", start, word.size() > shown ? "..." : "");
}

inline void tell(const char* program, const char* message) {
    std::fprintf(stderr, "%s: %s\n", program, message);
}

[[noreturn]] inline void fail_io(const char* action, const std::string& name) {
    const char* const cause = std::strerror(errno);
    throw Failure(format("{}: cannot {}: {}", name, action, cause));
}

// ---- Reading ----

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;  // With the function that closes it.
using Line = std::int64_t;
constexpr std::size_t chunk_size = 65'536;

inline int leave_open(std::FILE*) { return 0; }

// Null on failure.
inline File open_file(const std::string& path, const char* mode) {
    return {std::fopen(path.c_str(), mode), std::fclose};
}

// "-" is stdin.
inline File open_to_read(const std::string& path) {
    return path == "-" ? File(stdin, leave_open) : open_file(path, "rb");
}

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// What a byte is to the reader: a gap between values, a line's end, or part of a word. Two are
// doubtful: NUL may be the end of a chunk, and C2 the start of a no-break space.
enum class Kind : std::uint8_t { word, doubtful, gap, line_end };
constexpr std::array<Kind, 256> kinds = [] {
    std::array<Kind, 256> table{};
    for (const char gap : {' ', '\t', '\v', '\f', ',', ';', '|'}) table[as_size(gap)] = Kind::gap;
    for (const char end : {'\n', '\r'}) table[as_size(end)] = Kind::line_end;
    for (const Number byte : {0x00, 0xC2}) table[as_size(byte)] = Kind::doubtful;
    return table;
}();
constexpr Kind kind_of(char byte) { return kinds[static_cast<unsigned char>(byte)]; }
constexpr bool is_blank(char byte) { return kind_of(byte) >= Kind::gap; }

// In bytes. 0 inside a word.
constexpr int blank_size(const char* at) {
    if (is_blank(at[0])) return 1;
    const bool no_break_space = at[0] == '\xC2' && at[1] == '\xA0';
    return no_break_space ? 2 : 0;
}

// Digits only, up to max_number.
inline std::optional<Number> to_number(std::string_view word) {
    if (word.empty()) return std::nullopt;
    std::int64_t value = 0;
    for (const char letter : word) {
        if (!is_digit(letter)) return std::nullopt;
        value = value * 10 + (letter - '0');
        if (value > max_number) return std::nullopt;
    }
    return static_cast<Number>(value);
}

// Splits a file into words, a chunk at a time. NUL bytes follow the chunk and match no fast path,
// so those need no bounds check: a word that the chunk cuts drops to word(), which refills.
class Reader {
  public:
    static constexpr std::size_t max_word = 32;
    static constexpr std::size_t padding = 32;  // The NUL bytes.

    static Reader of_path(const std::string& path) { return of_file(open_to_read(path), path); }

    static Reader of_file(File file, const std::string& path) {
        if (!file) fail_io("open", escape(path));
        Reader reader(path == "-" ? "<stdin>" : escape(path), 1 + chunk_size);
        reader.file_ = std::move(file);
        reader.refill();
        reader.begin();
        return reader;
    }

    static Reader of_text(std::string_view text) {
        Reader reader("<argument>", text.size());
        text.copy(reader.buffer_.data(), text.size());
        reader.end_ += text.size();
        reader.begin();
        return reader;
    }

    Line line() const { return line_; }

    // Moves to the next word. At the end it returns false, and stays on the last word's line. This
    // is the fast path, for a single blank.
    bool skip_blanks() {
        const bool one_blank = is_blank(at_[0]) && kind_of(at_[1]) == Kind::word;
        if (!one_blank) return skip_any_blanks();
        if (kind_of(*at_) == Kind::line_end) ++line_;
        ++at_;
        return true;
    }

    void skip_titles() {
        if (binary_) return;
        while (skip_blanks() && starts_title(*at_)) {
            while (more() && !at_line_end()) ++at_;
            ++titles_;
        }
    }

    // The next word, valid until the next call; empty at the end. One of `limit` bytes may be cut.
    std::string_view word(std::size_t limit = max_word) {
        word_.clear();
        skip_blanks();
        while (word_.size() < limit && more() && blank_size(at_) == 0) {
            word_ += *at_;
            ++at_;
        }
        return word_;
    }

    // The next word as a number, or else a Failure that says `what` was expected. This is the fast
    // path, for up to nine digits that end inside the chunk and are in range. Lengths are easy to
    // guess, so a plain loop beats parsing from one load of eight bytes.
    [[gnu::always_inline]] Number number(const char* what, Number least, Number most) {
        const bool after_space = at_[0] == ' ' && is_digit(at_[1]);
        if (after_space) {
            ++at_;
        } else {
            while (kind_of(*at_) == Kind::gap) ++at_;
            if (blank_size(at_) == 2) at_ += 2;  // A no-break space.
            if (!is_digit(*at_)) skip_blanks();
        }
        std::int64_t value = 0;
        int digits = 0;
        for (; digits < 9; ++digits) {
            const Bits digit = load<1>(at_ + digits) - '0';  // Below '0', it wraps round.
            if (digit > 9) break;
            value = value * 10 + static_cast<std::int64_t>(digit);
        }
        const bool whole_word = digits > 0 && blank_size(at_ + digits) != 0;
        if (!whole_word || value < least || value > most) return slow_number(what, least, most);
        at_ += digits;
        return static_cast<Number>(value);
    }

    // For a caller's own fast path: it may look `padding` bytes ahead, and must not pass a NUL.
    const char* cursor() const { return at_; }
    void move_to(const char* at) { at_ = at; }

    // Makes messages name a part of the input, such as "part 2", or else no part.
    void enter(const char* part, Number index) {
        part_ = Named{part, index};
        basis_.reset();
    }
    void leave() { part_.reset(); }
    // Makes messages show a number that the rest of this part depends on, such as a size.
    void rely_on(const char* what, Number value) { basis_ = Named{what, value}; }

    // What was read earlier, and may be the real cause of an error.
    std::string readings() const {
        std::string text;
        if (basis_) text += format(" ({} was read as {})", basis_->name, basis_->value);
        if (titles_ == 1) text += " (1 line was skipped as a title)";
        if (titles_ > 1) text += format(" ({} lines were skipped as titles)", titles_);
        return text;
    }

    std::string place(Line line) const {
        std::string text = format("{}:{}: ", name_, line);
        if (part_) text += format("{} {}: ", part_->name, part_->value);
        return text;
    }

    std::string mismatch(std::string_view expected, std::string_view found) const {
        const std::string shown = found.empty() ? "the end of the input" : quote(found);
        std::string text = format("expected {}, found {}", expected, shown);
        if (binary_) text += " (the file is UTF-16 or binary: save it as UTF-8)";
        return text;
    }

    [[noreturn]] void fail(const std::string& message) const {
        throw Failure(place(line_) + message);
    }

  private:
    struct Named {
        const char* name;
        Number value;
    };

    Reader(std::string name, std::size_t room) : name_(std::move(name)), buffer_(room + padding) {}

    // Looks at the first chunk.
    void begin() {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        const std::string_view chunk(at_, static_cast<std::size_t>(end_ - at_));
        binary_ = chunk.find('\0') != std::string_view::npos;
        if (chunk.substr(0, 3) == byte_order_mark) at_ += 3;
    }

    // In UTF-8, other alphabets start with the bytes C3 to ED, bar E2, which starts punctuation.
    static bool starts_title(char letter) {
        const unsigned byte = static_cast<unsigned char>(letter);
        const bool latin = (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
        const bool other_alphabet = byte >= 0xC3 && byte <= 0xED && byte != 0xE2;
        return latin || other_alphabet || byte == '#';
    }

    bool skip_any_blanks() {
        const Line start = line_;
        while (more()) {
            const int size = blank_size(at_);
            if (size == 0) return true;
            if (at_line_end()) ++line_;
            at_ += size;
        }
        line_ = start;
        return false;
    }

    // A CRLF ends its line at the LF.
    bool at_line_end() const { return at_[0] == '\n' || (at_[0] == '\r' && at_[1] != '\n'); }

    // Whether a byte is left. Keeps the one after it in reach too, for CRLF and no-break spaces.
    bool more() {
        if (end_ - at_ < 2 && file_) refill();
        return at_ < end_;
    }

    // The last byte of the old chunk, if it is still unread, goes in front of the new one.
    [[gnu::noinline]] void refill() {
        const std::size_t kept = static_cast<std::size_t>(end_ - at_);
        buffer_[0] = *at_;
        const std::size_t count = std::fread(&buffer_[kept], 1, chunk_size, file_.get());
        if (std::ferror(file_.get()) != 0) fail_io("read", name_);
        if (count < chunk_size) file_.reset();
        std::fill_n(&buffer_[kept + count], padding, '\0');
        at_ = buffer_.data();
        end_ = at_ + kept + count;
    }

    [[gnu::cold, gnu::noinline]] Number slow_number(const char* what, Number least, Number most) {
        const std::string_view found = word();
        const std::optional<Number> value = to_number(found);
        const bool in_range = value && *value >= least && *value <= most;
        if (in_range && found.size() < max_word) return *value;
        const std::string expected = format("{} from {} to {}", what, least, most);
        fail(mismatch(expected, found) + readings());
    }

    File file_{nullptr, leave_open};  // Null once it is all read.
    std::string name_;
    std::vector<char> buffer_;
    const char* at_ = buffer_.data();
    const char* end_ = at_;
    Line line_ = 1;
    std::string word_;
    std::optional<Named> part_;
    std::optional<Named> basis_;
    Line titles_ = 0;
    bool binary_ = false;  // The first chunk holds a NUL, as UTF-16 and binary files do.
};

// ---- Writing ----

// "-" is stdout, which is flushed where a file would be closed.
inline File open_to_write(const std::string& path) {
    return path == "-" ? File(stdout, std::fflush) : open_file(path, "wb");
}

class Writer {
  public:
    static constexpr std::size_t max_room = chunk_size / 2;

    explicit Writer(const std::string& path) : Writer(open_to_write(path), path) {}
    Writer(File file, const std::string& path) : file_(std::move(file)) {
        if (!file_) fail_io("open", escape(path));
        name_ = path == "-" ? "<stdout>" : escape(path);
#ifdef SIGXFSZ
        std::signal(SIGXFSZ, SIG_IGN);  // A limit on a file's size then fails like a full disk.
#endif
    }
    // When an error ends the program, what was written before it still goes out.
    ~Writer() {
        if (file_) std::fwrite(buffer_.data(), 1, waiting().size(), file_.get());
    }

    void text(std::string_view text) {
        if (text.size() > max_room) {
            flush();
            send(text);
        } else {
            char* const at = cursor();
            move_to(std::copy(text.begin(), text.end(), at));
        }
    }

    // For a caller's own fast path: it may fill max_room bytes, and then says where its text ends.
    char* cursor() {
        if (waiting().size() > chunk_size) flush();
        return end_;
    }
    void move_to(char* end) { end_ = end; }

    void close() {
        flush();
        const File::deleter_type close_file = file_.get_deleter();
        const int status = close_file(file_.release());
        if (status != 0) fail_io("write", name_);
    }

  private:
    std::string_view waiting() const {
        return {buffer_.data(), static_cast<std::size_t>(end_ - buffer_.data())};
    }
    [[gnu::noinline]] void flush() {
        const std::string_view text = waiting();
        end_ = buffer_.data();
        send(text);
    }
    void send(std::string_view text) {
        const std::size_t count = std::fwrite(text.data(), 1, text.size(), file_.get());
        if (count != text.size()) fail_io("write", name_);
    }

    File file_;
    std::string name_;
    std::vector<char> buffer_ = std::vector<char>(chunk_size + max_room);
    char* end_ = buffer_.data();
};

inline void write_and_close(Writer file, std::string_view text) {
    file.text(text);
    file.close();
}

// ---- Writing a file without losing the old one ----
//
// write_file, at the end, is the way in. A plain file is written in place, once a trial has proved
// that there is room. Only its text changes, which a new file under the same name could not
// promise: the standard library sees neither an owner nor an access list.

// Windows gives arguments in its own code page, and fs::path would take them for UTF-8.
inline fs::path path_of(const std::string& name) {
#ifdef _WIN32
    std::setlocale(LC_CTYPE, "");
    std::vector<wchar_t> wide(name.size() + 1);
    std::mbstowcs(wide.data(), name.c_str(), name.size());
    return wide.data();
#else
    return name;
#endif
}

// While it lives, Ctrl-C, a closed terminal and a request to end must wait.
class Uninterrupted {
  public:
    Uninterrupted() {
        hold(SIGINT);
        hold(SIGTERM);
#ifdef SIGHUP  // Windows has neither of these.
        hold(SIGHUP);
        hold(SIGQUIT);
#endif
    }
    ~Uninterrupted() {
        for (const auto& [signal, handler] : handlers_) std::signal(signal, handler);
        if (waiting != 0) std::raise(waiting);
        waiting = 0;
    }

  private:
    using Handler = void (*)(int);
    static void note(int signal) { waiting = signal; }

    // A signal that is ignored, as under nohup, must not take the place of one that waits.
    void hold(int signal) {
        Handler& before = handlers_[signal];
        before = std::signal(signal, note);
        if (before == SIG_IGN) std::signal(signal, SIG_IGN);
    }

    static inline volatile std::sig_atomic_t waiting = 0;  // A handler can reach nothing else.
    std::map<int, Handler> handlers_;
};

// A file that cannot be written whole is removed. A link that led to its place stays.
inline void write_new(const std::string& path, std::string_view text) {
    const Uninterrupted until_whole;
    File file = open_to_write(path);
    if (!file) fail_io("open", escape(path));
    try {
        write_and_close(Writer(std::move(file), path), text);
    } catch (const std::exception&) {
        std::error_code ignored;  // The first failure is the one to tell.
        const fs::path fragment = fs::canonical(path_of(path), ignored);
        fs::remove(fragment, ignored);
        throw;
    }
}

// Writes without emptying the file first. A write that fails does not leave it longer.
inline void write_or_cut_back(const std::string& path, const char* mode, std::string_view text) {
    const std::uintmax_t size = fs::file_size(path_of(path));
    try {
        write_and_close(Writer(open_file(path, mode), path), text);
    } catch (const Failure&) {
        std::error_code ignored;  // The first failure is the one to tell.
        fs::resize_file(path_of(path), size, ignored);
        throw;
    }
}

// For a file that may be written but not read. The trial goes after its old text, if it has any.
inline void write_unread(const std::string& path, std::string_view text) {
    const std::uintmax_t size = fs::file_size(path_of(path));
    write_or_cut_back(path, "ab", text);
    if (size == 0) return;
    fs::resize_file(path_of(path), size);
    write_and_close(Writer(path), text);
}

// Drops what follows the text in a file. A mounted cloud drive may fail to, even in silence, and
// then the file is emptied and written again.
inline void cut_after(const std::string& path, std::string_view text) {
    std::error_code ignored;  // The size tells whether it worked.
    fs::resize_file(path_of(path), text.size(), ignored);
    if (fs::file_size(path_of(path)) != text.size()) write_and_close(Writer(path), text);
}

// The trial fills the places that the text will take, with the old bytes where there are any.
inline void write_in_place(const std::string& path, std::string_view text) {
    const File old = open_to_read(path);
    if (!old) return write_unread(path, text);
    std::string trial(text);
    const std::size_t count = std::fread(trial.data(), 1, trial.size(), old.get());
    if (count < trial.size() && std::ferror(old.get()) != 0) fail_io("read", escape(path));
    write_or_cut_back(path, "r+b", trial);
    write_or_cut_back(path, "r+b", text);
    cut_after(path, text);
}

// A write that fails puts the date back if it may, or make would take the old text for fresh.
inline void write_existing(const std::string& path, std::string_view text) {
    const Uninterrupted until_whole;
    std::error_code undated;
    const fs::file_time_type date = fs::last_write_time(path_of(path), undated);
    try {
        write_in_place(path, text);
    } catch (const std::exception&) {
        std::error_code ignored;  // Only the file's owner may set its date.
        if (!undated) fs::last_write_time(path_of(path), date, ignored);
        throw;
    }
}

// Whether a path leads to the file behind a stream, such as "/dev/stdout". A pipe or a socket
// cannot be compared, so there only that name counts.
inline bool is_behind(const char* stream, const std::string& path) {
    std::error_code absent;
    return path == stream || fs::equivalent(path_of(path), stream, absent);
}

// Stdout or stderr, if the path stands for one of them, and else null.
inline File stream_for(const std::string& path) {
    if (path == "-" || is_behind("/dev/stdout", path)) return {stdout, std::fflush};
    if (is_behind("/dev/stderr", path)) return {stderr, std::fflush};
    return {nullptr, leave_open};
}

// A stream's file is never opened again, since that would write over what the stream has written.
inline void write_file(const std::string& path, std::string_view text) {
    File stream = stream_for(path);
    if (stream) return write_and_close(Writer(std::move(stream), path), text);
    std::error_code ignored;  // What cannot be looked at cannot be opened, and that is told below.
    const fs::file_type type = fs::status(path_of(path), ignored).type();
    if (type == fs::file_type::regular) return write_existing(path, text);
    if (type == fs::file_type::not_found) return write_new(path, text);
    write_and_close(Writer(path), text);  // A device or a pipe holds nothing to lose.
}

// ---- The command line ----

using Words = std::vector<std::string>;

template <typename Sought, typename Item = std::string>
bool is_among(const Sought& sought, const std::vector<Item>& items) {
    return std::find(items.begin(), items.end(), sought) != items.end();
}

struct Arguments {
    Words operands;
    std::map<std::string, std::string> options;  // Each name to its value. A flag's is empty.

    bool has(const std::string& option) const { return options.count(option) != 0; }
};

struct Main {
    const char* name;
    std::string help;
    bool (*run)(const Arguments&);  // False gives status 1.
    Words valued_options{};         // Each takes a value, after = or as the next argument.
    Words flags{"--", "--help", "--version"};
    Words left_out{};  // The options that this copy of the program lacks.
};

[[noreturn]] inline void fail_usage(const std::string& message) {
    throw Failure(message + " (try --help)");
}

inline Arguments parse_arguments(const Words& words, const Main& program) {
    Arguments arguments;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        const std::string name = word.substr(0, word.find('='));
        const bool is_option = word.size() >= 2 && word[0] == '-' && !arguments.has("--");
        if (!is_option) {
            arguments.operands.push_back(word);
        } else if (is_among(word, program.flags)) {
            arguments.options[word] = "";
        } else if (is_among(name, program.left_out)) {
            throw Failure(name + " is not in this copy: it comes with the project's repository");
        } else if (!is_among(name, program.valued_options)) {
            fail_usage("unknown option " + quote(word));
        } else {
            std::string value;
            if (name != word) {
                value = word.substr(name.size() + 1);
            } else if (index + 1 < words.size()) {
                ++index;
                value = words[index];
            }
            if (value.empty()) fail_usage(name + " needs a value");
            arguments.options[name] = value;
        }
    }
    return arguments;
}

[[noreturn]] inline void fail_same_file(const std::string& output, const std::string& other) {
    constexpr const char* rule = "each output needs a file of its own";
    if (output == other) fail_usage(format("{} is named twice: {}", escape(output), rule));
    fail_usage(format("{} is the same file as {}: {}", escape(output), escape(other), rule));
}

// Refuses to write over the input, however it is reached. A device or a pipe is no file to lose.
inline void protect_input(const std::string& input, const std::string& output) {
    const std::string source = input == "-" ? "/dev/stdin" : input;
    const std::string target = output == "-" ? "/dev/stdout" : output;
    std::error_code absent;
    if (!fs::is_regular_file(path_of(target), absent)) return;
    if (fs::equivalent(path_of(target), path_of(source), absent)) fail_same_file(target, source);
}

// Returns the exit status.
inline int run_program(const Main& program, int argc, char** argv) {
    try {
        const Words words(argv + std::min(argc, 1), argv + argc);
        const Arguments arguments = parse_arguments(words, program);
        if (arguments.has("--help")) {
            write_file("-", program.help);
            return 0;
        }
        if (arguments.has("--version")) {
            write_file("-", format("{} 1.5.0\n", program.name));
            return 0;
        }
        return program.run(arguments) ? 0 : 1;
    } catch (const std::bad_alloc&) {
        tell(program.name, "out of memory");
    } catch (const std::exception& failure) {
        tell(program.name, failure.what());
    }
    return 2;
}
