// The words of the setting CALL.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "common.hpp"

namespace grader {

enum class CallSetting { text, file, from_stdin, fixed, to_stdout, any };

constexpr std::array<const char*, 6> call_words{"text", "file", "stdin", "fixed", "stdout", "any"};

inline std::string word_for(CallSetting call) {
    return call_words.at(static_cast<std::size_t>(call));
}

// For whoever typed the command.
inline std::string hint_for(CallSetting better_call) {
    return format("The solver fares better when it is called another way: try CALL={}.",
                  word_for(better_call));
}

}  // namespace grader
