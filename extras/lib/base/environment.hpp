// The settings of a make command, which reach a tool in its environment.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "common.hpp"
#include "lib/base/text.hpp"

inline std::string setting(const char* name, const std::string& fallback = "") {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

// For a setting that is one of a few words, which may be typed in any letter case.
inline std::string word_setting(const char* name, const std::string& fallback) {
    return lower_case(setting(name, fallback));
}

// For a list such as PATH.
inline Words folders_in(const char* name) { return lines_of(replaced(setting(name), ":", "\n")); }

// Not every shell expands the ~ in SNL=~/folder.
inline std::optional<std::string> path_setting(const char* name) {
    const std::string value = setting(name);
    if (value.empty()) return std::nullopt;
    return starts_with(value, "~/") ? setting("HOME") + value.substr(1) : value;
}
