// The three options, as far as they are the same for both programs.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "../../common.hpp"
#include "../draw/picture.hpp"

inline Words picture_options() { return {"--svg", "--sheet"}; }

// Those that were asked for, still blank.
inline std::vector<Picture> pictures_in(const Arguments& arguments) {
    std::vector<Picture> blank;
    for (const std::string& option : picture_options()) {
        if (arguments.has(option)) blank.emplace_back(option, arguments.options.at(option));
    }
    return blank;
}

// If stdin is closed, the next file to be opened takes its place, and would be read twice.
inline void require_stdin() {
    const int first_byte = std::getc(stdin);
    if (std::ferror(stdin) != 0) fail_io("read", "<stdin>");
    std::ungetc(first_byte, stdin);
}

inline void require_check_usage(const Arguments& arguments) {
    const Words& files = arguments.operands;
    if (files.size() != 2) fail_usage("--check expects INPUT and ANSWER");
    if (files[0] == "-" && files[1] == "-") fail_usage("only one of INPUT and ANSWER can be stdin");
    const std::vector<Picture> pictures = pictures_in(arguments);
    if (!pictures.empty()) {
        fail_usage("--check writes no file, so it does not go with " + pictures[0].option());
    }
    if (files[1] == "-") require_stdin();
}

using Task = bool (*)(const Arguments&);
using DrawingTask = bool (*)(const Arguments&, std::vector<Picture>);

// Of a program's three ways to run, takes the one that the options ask for.
template <Task solving, Task checking, DrawingTask drawing>
bool run_as_asked(const Arguments& arguments) {
    if (arguments.has("--check")) return checking(arguments);
    const std::vector<Picture> pictures = pictures_in(arguments);
    if (pictures.empty()) return solving(arguments);
    return drawing(arguments, pictures);
}

// The options' help follows the assignment's own.
inline void add_options(Main& program, const char* options_help) {
    program.flags.emplace_back("--check");
    for (const std::string& option : picture_options()) program.valued_options.push_back(option);
    program.help += "\nThe extras add these options:\n";
    program.help += options_help;
}
