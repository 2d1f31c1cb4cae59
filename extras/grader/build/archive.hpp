// Which files are archives, and the commands that unpack them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "common.hpp"
#include "grader/build/links.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// A course system may add to the name of a tar, as in pa.tar-1.xz.
inline bool has_archive_name(const fs::path& file) {
    const Words whole{".zip",  ".7z",  ".rar", ".tar", ".gz",  ".tgz", ".taz",  ".tbz",
                      ".tbz2", ".tb2", ".tz2", ".txz", ".tlz", ".tzo", ".tzst", ".tz"};
    const Words after_tar{".bz2", ".xz",  ".lzma", ".lz",  ".lz4", ".lzo",
                          ".lrz", ".grz", ".z",    ".zst", ".zstd"};
    const bool is_tar = starts_with(extension_of(file.stem()), ".tar");
    return is_among(extension_of(file), whole) ||
           (is_tar && is_among(extension_of(file), after_tar));
}

struct Signature {
    std::string_view first_bytes;
    const char* tool;  // The most common one of which every version opens it.
};

// Of each kind of archive and compression that bsdtar opens, bar a plain tar.
constexpr std::array<Signature, 14> signatures{{
    {"PK\3\4", "unzip"},
    {"7z\xBC\xAF", "bsdtar"},
    {"Rar!", "bsdtar"},
    {"\x1F\x8B", "tar"},  // gzip
    {"BZh", "tar"},
    {"\3757z", "tar"},         // xz
    {"\x1F\x9D", "tar"},       // compress
    {{"]\0\0", 3}, "bsdtar"},  // lzma
    {"LZIP", "bsdtar"},
    {"\x04\x22\x4D\x18", "bsdtar"},  // lz4
    {"\x89LZO", "bsdtar"},
    {"LRZI", "bsdtar"},
    {"GRZipII", "bsdtar"},
    {"\x28\xB5\x2F\xFD", "bsdtar"},  // zstd
}};

// The tool that unpacks it, or none if it is no archive. Its first bytes count for more than its
// name.
inline std::optional<std::string> tool_for(const fs::path& file) {
    const std::string start = read_file(file, 262);
    for (const Signature& signature : signatures) {
        if (starts_with(start, signature.first_bytes)) return signature.tool;
    }
    if (start.size() == 262 && start.substr(257) == "ustar") return "tar";
    if (!has_archive_name(file)) return std::nullopt;
    return extension_of(file) == ".zip" ? "unzip" : "tar";
}

struct Unpacked {
    std::optional<std::string> missing_tool{};
    std::optional<Outcome> damage{};
};

// Unpacks all that it can. `run` takes a command's words and gives its outcome.
//
// bsdtar opens most, and keeps accents. Without a passphrase it would ask for one for ever. Where
// it is missing or fails, the common tool has its turn: only unzip reads Deflate64, which Windows
// writes.
template <typename Run>
Unpacked unpack_archive(const fs::path& archive, const fs::path& folder, Run run) {
    constexpr int not_installed = 127;
    constexpr int unknown_method = 81;
    const std::string tool = tool_for(archive).value();
    const std::string from = archive.string();
    const std::string to = folder.string();
    const Outcome first = run({"bsdtar", "--passphrase", "none", "--no-same-owner",
                               "--no-same-permissions", "-xf", from, "-C", to});
    if (first.succeeded()) return {};
    take_links_out(folder);  // The next tool would take them for its user's own, and follow them.
    const bool zip = tool == "unzip";
    const Outcome second =
        zip ? run({"unzip", "-qo", from, "-d", to}) : run({"tar", "-xf", from, "-C", to});
    // unzip's status 1 is a warning. It also fails on an entry named "/", as Dropbox makes.
    if (second.succeeded() || (zip && second.status == 1)) return {};
    if (zip && second.status == 2 && run({"unzip", "-tq", from}).succeeded()) return {};
    // bsdtar leaves the rarer compressions to other programs.
    const std::optional<Match> helper =
        search(first.errors, "unable to run program \"(lzop|lrzip|grzip|lz4|zstd)");
    if (helper) return {helper->groups[0]};
    const bool has_bsdtar = first.status != not_installed;
    if (has_bsdtar && !contains(first.errors, "Unsupported ZIP")) return {std::nullopt, first};
    if (second.status == not_installed) return {tool};
    const bool needs_bsdtar = tool == "bsdtar" || second.status == unknown_method ||
                              contains(second.errors, "Cannot exec");
    if (needs_bsdtar && !has_bsdtar) return {"bsdtar"};
    return {std::nullopt, second};
}

}  // namespace grader
