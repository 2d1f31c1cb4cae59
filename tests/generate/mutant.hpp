// Damaged files.
#pragma once

#include <string>

#include "generate/random.hpp"

namespace generator {

inline std::string mutate(std::string text) {
    const std::string alphabet = std::string("0123456789 \n\r,+-#RBONESW\xC2\xA0\xFF") + '\0';
    for (int edits = between(1, 3); edits > 0; --edits) {
        const int at = between(0, static_cast<int>(text.size()));
        const int cut = between(0, 9) == 0 ? between(2, 400) : between(0, 1);
        const int copies = between(0, 9) == 0 ? between(2, 50) : between(0, 1);
        text.replace(at, cut, copies, alphabet[between(0, static_cast<int>(alphabet.size()) - 1)]);
    }
    return text;
}

}  // namespace generator
