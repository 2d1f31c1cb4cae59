// Finds a program, and the project's folder from a tool's own name.
#pragma once

#include <unistd.h>

#include <optional>
#include <string>

#include "common.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"

// The file that a command's first word stands for, as a shell finds it.
inline std::optional<fs::path> find_program(const std::string& word) {
    Paths choices{word};
    if (!contains(word, "/") && !setting("PATH").empty()) {
        choices.clear();
        for (const std::string& folder : folders_in("PATH")) {
            choices.push_back(fs::path(folder) / word);
        }
    }
    for (const fs::path& choice : choices) {
        if (access(choice.c_str(), X_OK) == 0 && fs::is_regular_file(choice)) {
            return fs::absolute(choice);
        }
    }
    return std::nullopt;
}

// Every tool lies in tests/bin.
inline fs::path project_folder(const std::string& own_name) {
    const std::optional<fs::path> program = find_program(own_name);
    if (!program) throw Failure("cannot find the project's folder from " + own_name);
    return fs::canonical(*program).parent_path().parent_path().parent_path();
}
