// The ways to call a solver that the setting CALL names.
#pragma once

#include <array>
#include <cstddef>
#include <string>

namespace grader {

// How a solver gets its input and gives its answer.
enum class Call { text, file, from_stdin, fixed, to_stdout };
constexpr std::array<const char*, 5> call_words{"text", "file", "stdin", "fixed", "stdout"};
inline std::string word_for(Call call) { return call_words.at(static_cast<std::size_t>(call)); }

}  // namespace grader
