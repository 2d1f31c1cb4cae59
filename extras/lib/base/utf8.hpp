// UTF-8, through the standard library's converter.
#pragma once

#include <array>
#include <cwchar>
#include <locale>
#include <string>
#include <string_view>

#include "common.hpp"

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";  // The byte order mark.

using Utf8 = std::codecvt<char32_t, char, std::mbstate_t>;

inline const Utf8& utf8() { return std::use_facet<Utf8>(std::locale::classic()); }

inline bool is_utf8(const std::string& text) {
    std::mbstate_t state{};
    const int valid = utf8().length(state, text.data(), text.data() + text.size(), text.size());
    return as_size(valid) == text.size();
}

inline std::string utf8_of(char32_t letter) {
    std::mbstate_t state{};
    std::array<char, 4> bytes{};
    const char32_t* read = nullptr;
    char* written = bytes.data();
    utf8().out(state, &letter, &letter + 1, read, bytes.data(), bytes.data() + bytes.size(),
               written);
    return {bytes.data(), written};
}
