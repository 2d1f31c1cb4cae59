// Which files are archives, and the commands that unpack them.
#pragma once

#include <optional>
#include <string>

#include "common.hpp"
#include "grader/build/links.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

inline bool has_archive_name(const fs::path& file) {
    const bool packed_tar =
        is_among(extension_of(file), {".bz2", ".xz"}) && extension_of(file.stem()) == ".tar";
    return packed_tar ||
           is_among(extension_of(file), {".zip", ".tar", ".tgz", ".gz", ".7z", ".rar"});
}

// The most common tool that unpacks it, or none if it is no archive. Its first bytes count for more
// than its name.
inline std::optional<std::string> tool_for(const fs::path& file) {
    const std::string start = read_file(file, 262);
    if (starts_with(start, "PK\3\4")) return "unzip";
    if (is_among(start.substr(0, 4), {"7z\xBC\xAF", "Rar!"})) return "bsdtar";
    if (start.size() == 262 && start.substr(257) == "ustar") return "tar";
    if (starts_with(start, "\x1F\x8B") || is_among(start.substr(0, 3), {"BZh", "\3757z"}))
        return "tar";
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
    const bool has_bsdtar = first.status != not_installed;
    if (has_bsdtar && !contains(first.errors, "Unsupported ZIP")) return {std::nullopt, first};
    if (second.status == not_installed) return {tool};
    const bool needs_bsdtar = tool == "bsdtar" || second.status == unknown_method ||
                              contains(second.errors, "Cannot exec");
    if (needs_bsdtar && !has_bsdtar) return {"bsdtar"};
    return {std::nullopt, second};
}

}  // namespace grader
