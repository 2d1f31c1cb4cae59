// Which files are archives, and the commands that unpack them.
#pragma once

#include <optional>
#include <string>

#include "common.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

inline bool has_archive_name(const fs::path& file) {
    const bool packed_tar =
        is_among(extension_of(file), {".bz2", ".xz"}) && extension_of(file.stem()) == ".tar";
    return packed_tar || is_among(extension_of(file), {".zip", ".tar", ".tgz", ".gz"});
}

// 7-Zip's and RAR's, which no usual tool unpacks.
inline bool is_foreign_archive(const fs::path& file) {
    return is_among(read_file(file, 4), {"7z\xBC\xAF", "Rar!"});
}

// The tools that unpack it, of which the first calls the second. None if it is no archive. Its
// first bytes count for more than its name.
inline Words tools_for(const fs::path& file) {
    const std::string start = read_file(file, 262);
    if (starts_with(start, "PK\3\4")) return {"unzip"};
    if (start.size() == 262 && start.substr(257) == "ustar") return {"tar"};
    if (starts_with(start, "\x1F\x8B")) return {"tar", "gzip"};
    if (starts_with(start, "BZh")) return {"tar", "bzip2"};
    if (starts_with(start, "\3757zXZ")) return {"tar", "xz"};
    if (!has_archive_name(file) || is_foreign_archive(file)) return {};
    return {extension_of(file) == ".zip" ? "unzip" : "tar"};
}

// Unpacks all that it can. `run` takes a command's words and gives its outcome. If the archive is
// damaged, it returns the outcome that says so.
//
// unzip's status 1 is a warning. It also fails on an entry named "/", as Dropbox makes, which its
// own test then passes.
template <typename Run>
std::optional<Outcome> unpack_archive(const std::string& tool, const std::string& archive,
                                      const fs::path& folder, Run run) {
    const bool zip = tool == "unzip";
    const Outcome outcome = zip ? run({"unzip", "-qo", archive, "-d", folder.string()})
                                : run({"tar", "-xf", archive, "-C", folder.string()});
    if (outcome.succeeded()) return std::nullopt;
    if (!zip) return outcome;
    if (outcome.status == 1) return std::nullopt;
    if (outcome.status != 2) return outcome;
    const Outcome test = run({"unzip", "-tq", archive});
    if (test.succeeded()) return std::nullopt;
    return outcome;
}

}  // namespace grader
