// The names of files that a solver's source spells out, and so may open.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "common.hpp"
#include "grader/build/project.hpp"
#include "grader/build/tidy.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

inline bool is_compiled_source(const fs::path& file) {
    return is_cpp(file) || is_header(file) || extension_of(file) == ".java";
}

// What a solver is made of. No input is ever put in its place.
inline bool is_code(const fs::path& file) {
    const bool by_name = is_compiled_source(file) || is_among(extension_of(file), {".py", ".sh"});
    return by_name || is_makefile(file) || starts_with(read_file(file, 2), "#!");
}

// Just after the string that opens there, or else at the end of its line.
inline std::size_t end_of_string(const std::string& source, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < source.size() && source[at] != '"' && source[at] != '\n') {
        if (source[at] == '\\') ++at;
        ++at;
    }
    return std::min(at + 1, source.size());
}

// The strings of a source in C++ or Java, but not those in comments or after #include.
inline Words quoted_texts(const std::string& source) {
    const std::map<std::string, std::string> skipped{
        {"//", "\n"}, {"#include", "\n"}, {"/*", "*/"}, {R"('")", "'"}, {R"('\")", "'"}};
    Words texts;
    std::size_t at = 0;
    while (at < source.size()) {
        std::size_t end = at + 1;
        if (source[at] == '"') {
            end = end_of_string(source, at);
            const std::string inside = source.substr(at + 1, end - at - 2);
            texts.push_back(replaced(inside, "\\\\", "\\"));
        }
        for (const auto& [opening, closing] : skipped) {
            if (source.compare(at, opening.size(), opening) != 0) continue;
            const std::size_t found = source.find(closing, at + opening.size());
            end = found == std::string::npos ? source.size() : found + closing.size();
        }
        at = end;
    }
    return texts;
}

// Such as "my maze.txt", and not "Done." or "3.14".
inline bool has_extension(const std::string& name) {
    const std::string extension = extension_of(name);
    return extension.size() >= 2 && extension.size() <= 6 && extension[1] >= 'a' &&
           extension[1] <= 'z';
}

inline bool may_name_a_file(const std::string& text) {
    if (text.size() < 2 || text.size() > 200 || text != escape(text)) return false;
    if (text.find_first_of(";<>=%\"") != std::string::npos || text[0] == ' ') return false;
    const std::string name = name_of(text);
    const bool one_word = std::all_of(name.begin(), name.end(), is_plain_in_name);
    return has_extension(text) || (one_word && !name.empty() && name[0] != '.');
}

// Those with a usual extension come first. A script needs no quotes around a name.
inline Words names_spelled_in(const Paths& files) {
    std::set<std::tuple<bool, bool, std::string>> ranked;
    for (const fs::path& file : files) {
        const std::string text = read_file(file, mebibyte);
        for (const std::string& name :
             is_compiled_source(file) ? quoted_texts(text) : words_of(text, "._-/")) {
            if (!may_name_a_file(name)) continue;
            const bool usual = is_among(extension_of(name), {".txt", ".in", ".dat"});
            ranked.emplace(!usual, !has_extension(name), name);
        }
    }
    Words names;
    for (const auto& entry : ranked) names.push_back(std::get<std::string>(entry));
    return names;
}

inline Paths code_of(const Project& project) {
    Paths code;
    for (const fs::path& file : project.readable) {
        const fs::path path = project.top / file;
        if (is_code(path)) code.push_back(path);
    }
    return code;
}

}  // namespace grader
