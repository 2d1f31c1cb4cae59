// Amounts of memory, of disk and of time.
#pragma once

#include <chrono>
#include <cstddef>

using Bytes = std::size_t;
constexpr Bytes megabyte = 1'000'000;
constexpr Bytes mebibyte = Bytes{1} << 20;

using Seconds = double;

// Since some fixed moment.
inline Seconds now() {
    return std::chrono::duration<Seconds>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}
