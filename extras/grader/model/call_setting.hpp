// The words of the setting CALL.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "common.hpp"

namespace grader {

enum class CallSetting { handout, text, file, from_stdin, fixed, to_stdout, any };

constexpr std::array<const char*, 7> call_words{"handout", "text",   "file", "stdin",
                                                "fixed",   "stdout", "any"};

inline std::string word_for(CallSetting call) {
    return call_words.at(static_cast<std::size_t>(call));
}

// The snl handout says only "input from argv[1]".
inline bool takes_text_or_file(CallSetting call) {
    return call == CallSetting::handout || call == CallSetting::any;
}

// For whoever typed the command.
inline std::string hint_for(CallSetting better_call) {
    return format("The solver fares better when it is built or called another way: try CALL={}.",
                  word_for(better_call));
}

}  // namespace grader
