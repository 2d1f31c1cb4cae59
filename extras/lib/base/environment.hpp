// The settings of a make command, which reach a tool in its environment.
#pragma once

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <optional>
#include <string>
#include <system_error>

#include "common.hpp"
#include "lib/base/files.hpp"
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

// A shell may name any place, such as one on a server that is down. Nobody asked for that place, so
// it is passed over if it cannot be reached, whatever the error.
inline Paths reachable_folders(const Words& names) {
    Paths folders;
    for (const std::string& name : names) {
        std::error_code unreachable;
        if (fs::is_directory(name, unreachable)) folders.emplace_back(name);
    }
    return folders;
}

// Empty for a user who has no account, as in a container.
inline std::string home_of_account() {
    const passwd* const account = getpwuid(geteuid());
    return account != nullptr ? account->pw_dir : "";
}

// Not every shell expands the ~ in SNL=~/folder.
inline std::optional<std::string> path_setting(const char* name) {
    const std::string value = setting(name);
    if (value.empty()) return std::nullopt;
    if (!starts_with(value, "~/")) return value;
    return setting("HOME", home_of_account()) + value.substr(1);
}
