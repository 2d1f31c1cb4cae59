// What the fuzz targets share. Each includes a program's source, with its main renamed to
// product_main, and runs it on files in the current folder as a user would.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <ios>
#include <istream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

int product_main(int argc, char** argv);

namespace fuzz {

inline void require(bool condition) {
    if (!condition) std::abort();
}

inline void save(const char* path, const std::string& text) {
    std::ofstream(path, std::ios::binary) << text;
}

inline std::string load(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    require(file.is_open());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

// A file of the project, whose root tests/fuzz/run.sh links into the current folder.
inline std::string sample(const std::string& path) { return load("project/" + path); }

// Returns the exit status, and leaves what was printed in the file "stdout".
inline int run(std::vector<std::string> words) {
    words.insert(words.begin(), "product");
    std::vector<char*> argv(words.size());
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    require(std::freopen("stdout", "wb", stdout) != nullptr);
    return product_main(static_cast<int>(argv.size()), argv.data());
}

// Now and then puts blanks in front, so that the reader's first chunk ends in mid-text.
inline std::string shifted(const std::string& text) {
    const bool shift =
        text.size() % 32 == 31 && text[0] != '\xEF';  // A byte order mark must stay first.
    return shift ? std::string(65536 - text.size() / 2, ' ') + text : text;
}

// An independent statement of how a file splits into words.
inline std::vector<std::string> words_of(std::string text, bool skip_titles) {
    if (text.rfind("\xEF\xBB\xBF", 0) == 0) text.erase(0, 3);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.compare(at, 2, "\xC2\xA0") == 0) text.replace(at, 2, " ");
        if (text[at] == ',' || text[at] == ';' || text[at] == '|') text[at] = ' ';
        if (text[at] == '\r') text[at] = '\n';
    }
    std::istringstream in(text);
    for (std::string title; skip_titles && in >> std::ws && std::isdigit(in.peek()) == 0;) {
        std::getline(in, title);
    }
    return {std::istream_iterator<std::string>(in), {}};
}

inline std::istringstream stream_of(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += word + " ";
    return std::istringstream(text);
}

// A few bytes can ask for a path of 16 million moves, which tests nothing in the reader.
inline bool has_large_board(const std::vector<std::string>& words) {
    const auto value = [&](std::size_t at) {
        return std::min(std::strtoul(words[at].c_str(), nullptr, 10), 99'999UL);
    };
    for (std::size_t at = 1; at + 2 < words.size(); at += 3 + 2 * (value(at + 1) + value(at + 2))) {
        if (value(at) > 100 && value(at) <= 10'000) return true;
    }
    return false;
}

}  // namespace fuzz
