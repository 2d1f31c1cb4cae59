// Tells a student where their program reads and answers, in words that need no manual.
#pragma once

#include <algorithm>
#include <iterator>
#include <string>

#include "common.hpp"
#include "grader/build/spelled_names.hpp"
#include "grader/marking/call.hpp"
#include "grader/model/program.hpp"
#include "grader/model/settings.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"

namespace grader {

inline std::string source_of(const Call& call) {
    if (!call.input_files.empty()) return call.input_files[0];
    if (call.on_stdin == Given::text) return "standard input";
    if (call.on_stdin == Given::file) return "a file whose name it asks for";
    if (call.argument == Given::text) return "its argument as the input itself";
    return "the file that its first argument names";
}

inline std::string sink_of(const Call& call) {
    if (call.answers_by_argument()) return "the file that its second argument names";
    if (call.answer_file == answer_name && call.on_stdin == Given::file)
        return "another that it asks for";
    if (call.answer_file.empty()) return "standard output";
    const fs::path file = call.answer_file;
    const std::string name = file.is_absolute() ? name_of(file) : file.string();
    return call.answers_on_stdout ? name + " or standard output" : name;
}

inline std::string duty_told(const Settings& settings) {
    const Call expected = allowed_calls(settings)[0];
    const char* const other_way = has_two_kinds_of_argument(settings)
                                      ? " Taking the argument for a file's name will do as well."
                                      : "";
    return format("It should read {}, and write to {}.{}", source_of(expected), sink_of(expected),
                  other_way);
}

inline Words call_told(const Call& found, const Settings& settings) {
    const bool uses_arguments = found.reads_argument() || found.answers_by_argument();
    const bool ignores = !uses_arguments && allowed_calls(settings)[0].argument != Given::none;
    return {format("Your program reads {}{}. It writes its answer to {}.", source_of(found),
                   ignores ? " and ignores its arguments" : "", sink_of(found)),
            duty_told(settings)};
}

// For a solver of boards that earns nothing with either kind of argument.
inline std::string farthest_told(const Call& call) {
    const char* const argument =
        call.argument == Given::file ? "a file's name" : "the input itself";
    return format(
        "No way of calling it earned marks on the visible cases. It got farthest with {} as its "
        "argument, so that is what is shown.",
        argument);
}

// Such as /Users/jo/output.txt or C:\maze.txt.
inline bool is_absolute_name(const std::string& name) {
    const bool on_drive = name.size() > 2 && name[1] == ':' && contains("/\\", name.substr(2, 1));
    return has_extension(name) && (on_drive || starts_with(name, "/") || starts_with(name, "~/"));
}

// For a program whose input or answer was found nowhere.
inline Words absolute_names_told(const Program& program, const Settings& settings) {
    Words names;
    std::copy_if(program.spelled_names.begin(), program.spelled_names.end(),
                 std::back_inserter(names), is_absolute_name);
    if (names.empty()) return {};
    return {format("Your program names {}, which is a place on your own computer.", listed(names)),
            duty_told(settings)};
}

}  // namespace grader
