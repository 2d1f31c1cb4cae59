// Reading what another process writes, without ever waiting for it or keeping too much.
#pragma once

#include <fcntl.h>
#include <sys/types.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cassert>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "common.hpp"
#include "lib/base/units.hpp"

class Pipe {
  public:
    static constexpr int closed = -1;

    enum class Kind { pipe, terminal };

    // It keeps the first `room` bytes, and the last few.
    explicit Pipe(Bytes room, Kind kind = Kind::pipe) : room_(room) {
        if (kind == Kind::pipe) open_pipe();
        if (kind == Kind::terminal) open_terminal();
        fcntl(read_end_, F_SETFL, O_NONBLOCK);
    }

    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close_end(read_end_);
        close_end(write_end_);
    }

    int read_end() const { return read_end_; }
    int write_end() const { return write_end_; }
    // The read end then closes by itself, once the other writers have gone and all is taken.
    void close_write_end() {
        // Linux may call a terminal closed while its last bytes are still on their way.
        assert(isatty(write_end_) == 0);
        close_end(write_end_);
    }

    const std::string& head() const { return head_; }
    const std::string& tail() const { return tail_; }
    bool is_full() const { return head_.size() == room_; }

    // Takes what is there, and returns how much. No pipe holds more than a mebibyte.
    Bytes take() {
        Bytes taken = 0;
        while (taken < mebibyte) {
            const Bytes count = read_once();
            if (count == 0) break;
            taken += count;
        }
        return taken;
    }

  private:
    static constexpr Bytes tail_size = 4096;

    void open_pipe() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) fail_io("create", "a pipe");
        read_end_ = ends[0];
        write_end_ = ends[1];
    }

    // A raw one, which passes each byte on as it is.
    void open_terminal() {
        read_end_ = posix_openpt(O_RDWR | O_NOCTTY);
        const bool ready = read_end_ >= 0 && grantpt(read_end_) == 0 && unlockpt(read_end_) == 0;
        if (ready) write_end_ = open(ptsname(read_end_), O_WRONLY | O_NOCTTY);
        if (write_end_ < 0) fail_io("open", "a terminal");
        termios modes{};
        tcgetattr(write_end_, &modes);
        cfmakeraw(&modes);
        tcsetattr(write_end_, TCSANOW, &modes);
    }

    Bytes read_once() {
        if (read_end_ == closed) return 0;
        const ssize_t count = read(read_end_, buffer_.data(), buffer_.size());
        if (count == 0) close_end(read_end_);
        if (count <= 0) return 0;
        const std::string_view piece(buffer_.data(), static_cast<Bytes>(count));
        head_ += piece.substr(0, room_ - head_.size());
        tail_ += piece;
        if (tail_.size() > tail_size) tail_.erase(0, tail_.size() - tail_size);
        return piece.size();
    }

    static void close_end(int& end) {
        if (end != closed) close(end);
        end = closed;
    }

    Bytes room_;
    int read_end_ = closed;
    int write_end_ = closed;
    std::vector<char> buffer_ = std::vector<char>(65'536);
    std::string head_;
    std::string tail_;
};
