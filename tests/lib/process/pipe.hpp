// Reading what another process writes, without ever waiting for it or keeping too much.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "common.hpp"
#include "lib/base/units.hpp"

class Pipe {
  public:
    static constexpr int closed = -1;

    // It keeps the first `room` bytes, and the last few.
    explicit Pipe(Bytes room) : room_(room) {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) fail_io("create", "a pipe");
        read_end_ = ends[0];
        write_end_ = ends[1];
        fcntl(read_end_, F_SETFL, O_NONBLOCK);
        fchmod(write_end_, 0666);  // Or another user could not open it as /dev/stdout.
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close_end(read_end_);
        close_end(write_end_);
    }

    int read_end() const { return read_end_; }
    int write_end() const { return write_end_; }
    void close_write_end() { close_end(write_end_); }

    const std::string& head() const { return head_; }
    const std::string& tail() const { return tail_; }
    bool is_full() const { return head_.size() == room_; }

    // Takes some of what is there, and returns how much.
    Bytes take() {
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

    // Takes what the writer left. No pipe holds more than a mebibyte.
    void take_rest() {
        for (Bytes taken = 0; taken < mebibyte; taken += buffer_.size()) {
            if (take() == 0) return;
        }
    }

  private:
    static constexpr Bytes tail_size = 4096;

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
