// The rival of make bench: the textbook BFS of each puzzle, with a strong contestant's reading and
// writing. It takes the input in one read, parses it by hand, keeps its arrays from board to board,
// and prints from one buffer. It trusts its input, and shares no code with the product.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>
#include <vector>

namespace {

using Square = int;
using Cell = int;
constexpr int unseen = -1;

class Input {
  public:
    explicit Input(std::FILE* file) {
        std::fseek(file, 0, SEEK_END);
        text_.resize(std::ftell(file));
        std::rewind(file);
        const std::size_t count = std::fread(text_.data(), 1, text_.size(), file);
        text_.resize(count);
        at_ = text_.c_str();
    }

    void skip_blanks() {
        while (*at_ == ' ' || *at_ == '\n') ++at_;
    }
    char take() {
        const char letter = *at_;
        ++at_;
        return letter;
    }
    // 1 if that letter came next, and 0 if not. It has no branch to guess wrong.
    int take_if(char letter) {
        const int found = static_cast<int>(*at_ == letter);
        at_ += found;
        return found;
    }
    int number() {
        skip_blanks();
        int value = 0;
        for (; *at_ >= '0'; ++at_) value = value * 10 + (*at_ - '0');
        return value;
    }

  private:
    std::string text_;
    const char* at_ = nullptr;
};

class Output {
  public:
    void letter(char letter) {
        if (used_ == buffer_.size()) flush();
        buffer_[used_] = letter;
        ++used_;
    }
    void text(const char* text) {
        for (; *text != '\0'; ++text) letter(*text);
    }
    void number(int value) {
        std::array<char, 10> digits{};
        int count = 0;
        do {
            digits[count] = static_cast<char>('0' + value % 10);
            ++count;
            value /= 10;
        } while (value != 0);
        for (; count > 0; --count) letter(digits[count - 1]);
    }
    void flush() {
        std::fwrite(buffer_.data(), 1, used_, stdout);
        used_ = 0;
    }

  private:
    std::array<char, 65'536> buffer_{};
    std::size_t used_ = 0;
};

// Each link of a chain counts as a move. State 0 is square 1 before any move.
class Board {
  public:
    void read(Input& in) {
        const int side = in.number();
        const int ladders = in.number();
        const int snakes = in.number();
        goal_ = side * side;
        jump_.assign(goal_ + 1, 0);
        for (int jump = 0; jump < ladders + snakes; ++jump) {
            const Square from = in.number();
            jump_[from] = in.number();
        }
    }

    // The state that ends the path, or `unseen`.
    Square search() {
        parent_.assign(goal_ + 1, unseen);
        landing_.resize(goal_ + 1);
        queue_.assign(1, 0);
        std::size_t next = 0;
        while (next < queue_.size()) {
            const Square state = queue_[next];
            ++next;
            if (jump_[state] != 0) {
                land(state, state);
                continue;
            }
            const Square square = std::max(state, 1);
            if (square == goal_) return state;
            for (Square on = std::min(square + 6, goal_); on > square; --on) land(state, on);
            if (state == 0 && jump_[1] != 0) land(state, 1);
        }
        return unseen;
    }

    void write_path(Square last, Output& out) {
        path_.clear();
        for (Square state = last; state != 0; state = parent_[state]) path_.push_back(state);
        std::reverse(path_.begin(), path_.end());
        out.number(static_cast<int>(path_.size()));
        out.text("\n1");
        for (const Square end : path_) {
            const Square on = landing_[end];
            out.letter(' ');
            out.number(on);
            if (end == on) continue;
            out.letter(end > on ? '+' : '-');
            out.number(end);
        }
        out.letter('\n');
    }

  private:
    void land(Square from, Square on) {
        const Square end = jump_[on] != 0 ? jump_[on] : on;
        if (parent_[end] != unseen) return;
        parent_[end] = from;
        landing_[end] = on;
        queue_.push_back(end);
    }

    Square goal_ = 0;
    std::vector<Square> jump_;  // By square: where its jump ends, or 0.
    std::vector<Square> parent_;
    std::vector<Square> landing_;
    std::vector<Square> queue_;
    std::vector<Square> path_;
};

void solve_boards(Input& in, Output& out) {
    Board board;
    const int games = in.number();
    for (int game = 1; game <= games; ++game) {
        board.read(in);
        out.text("Board Game #");
        out.number(game);
        out.text(":\n");
        const Square last = board.search();
        if (last == unseen) {
            out.text("-1\nNo path\n");
        } else {
            board.write_path(last, out);
        }
    }
}

struct Arrow {
    char colour = 'O';  // R, B, or O for the bullseye.
    std::int8_t down = 0;
    std::int8_t right = 0;
};

struct Maze {
    int rows = 0;
    int columns = 0;
    std::vector<Arrow> cells;
};

Maze read_maze(Input& in) {
    Maze maze;
    maze.rows = in.number();
    maze.columns = in.number();
    maze.cells.resize(static_cast<std::size_t>(maze.rows) * maze.columns);
    for (Arrow& arrow : maze.cells) {
        in.skip_blanks();
        arrow.colour = in.take();
        in.take_if('-');
        const int north = in.take_if('N');
        const int south = in.take_if('S');
        const int east = in.take_if('E');
        const int west = in.take_if('W');
        arrow.down = static_cast<std::int8_t>(south - north);
        arrow.right = static_cast<std::int8_t>(east - west);
    }
    return maze;
}

// Fills in the parents, and returns the bullseye as soon as it is seen, or else `unseen`.
Cell search(const Maze& maze, std::vector<Cell>& parent) {
    if (maze.cells[0].colour == 'O') return 0;
    std::vector<Cell> queue{0};
    parent[0] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell from = queue[next];
        const Arrow arrow = maze.cells[from];
        int row = from / maze.columns + arrow.down;
        int column = from % maze.columns + arrow.right;
        while (row >= 0 && row < maze.rows && column >= 0 && column < maze.columns) {
            const Cell to = row * maze.columns + column;
            if (maze.cells[to].colour != arrow.colour && parent[to] == unseen) {
                parent[to] = from;
                if (maze.cells[to].colour == 'O') return to;
                queue.push_back(to);
            }
            row += arrow.down;
            column += arrow.right;
        }
    }
    return unseen;
}

void write_move(const Maze& maze, Cell from, Cell to, Output& out) {
    const Arrow arrow = maze.cells[from];
    out.number((to - from) / (arrow.down * maze.columns + arrow.right));
    if (arrow.down != 0) out.letter(arrow.down < 0 ? 'N' : 'S');
    if (arrow.right != 0) out.letter(arrow.right < 0 ? 'W' : 'E');
}

void solve_maze(Input& in, Output& out) {
    const Maze maze = read_maze(in);
    std::vector<Cell> parent(maze.cells.size(), unseen);
    const Cell goal = search(maze, parent);
    if (goal == unseen) out.text("No path");
    std::vector<Cell> stops;
    for (Cell cell = goal; cell > 0; cell = parent[cell]) stops.push_back(cell);
    std::reverse(stops.begin(), stops.end());
    for (const Cell stop : stops) {
        if (stop != stops.front()) out.letter(' ');
        write_move(maze, parent[stop], stop, out);
    }
    out.letter('\n');
}

}  // namespace

int main(int argc, char** argv) {
    std::FILE* const file = argc == 3 ? std::fopen(argv[2], "rb") : nullptr;
    if (file == nullptr) {
        std::fputs("usage: baseline snl|maze FILE\n", stderr);
        return 2;
    }
    Input in(file);
    std::fclose(file);
    Output out;
    if (std::strcmp(argv[1], "snl") == 0) {
        solve_boards(in, out);
    } else {
        solve_maze(in, out);
    }
    out.flush();
}
