// Runs a command under bubblewrap, which shows it a file system with nothing but what is named
// here, and no network.
#pragma once

#include <csignal>
#include <set>
#include <string>

#include "common.hpp"
#include "grader/sandbox/view.hpp"
#include "lib/base/files.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// A submission must not be able to move any of them, or it could put a link in its place.
struct OwnFolders {
    fs::path work;
    fs::path tmp;  // It appears as each of the shared folders.
    fs::path read_only;
};

// The first steps from the shared folders to those of the folders that lie there. Each becomes a
// mount of its own, so that no submission can change the way to those folders.
inline Paths ways_from_tmp(const Paths& folders) {
    std::set<fs::path> ways;
    for (const fs::path& tmp : shared_folders()) {
        for (const fs::path& path : folders) {
            if (!is_inside(path, tmp)) continue;
            const fs::path first_step = *below(tmp, path).begin();
            if (tmp / first_step != path) ways.insert(tmp / first_step);
        }
    }
    return outermost(ways);
}

inline Words mounts_for(const View& view, const OwnFolders& own) {
    Words words{"--proc", "/proc", "--dev", "/dev"};
    for (const fs::path& folder : view.system) append(words, {"--ro-bind", folder, folder});
    for (const fs::path& tmp : shared_folders()) append(words, {"--bind", own.tmp, tmp});

    Paths readable = view.toolchains;
    readable.push_back(own.read_only);
    Paths emptied = ways_from_tmp(readable);
    for (const fs::path& place : view.closed) {
        if (is_folder(place)) emptied.push_back(place);
        if (is_file(place)) append(words, {"--ro-bind", "/dev/null", place});
    }
    for (const fs::path& folder : emptied) append(words, {"--tmpfs", folder});
    for (const fs::path& folder : readable) append(words, {"--ro-bind", folder, folder});
    append(words, {"--bind", own.work, own.work});
    for (const fs::path& folder : emptied) append(words, {"--remount-ro", folder});
    append(words, {"--remount-ro", "/dev", "--remount-ro", "/"});  // Both are held in memory.
    return words;
}

// A shell starts the command, so that one which is not installed still gives status 127.
inline Words bubblewrapped(const Command& command, const View& view, const OwnFolders& own) {
    Words words{"bwrap",         "--unshare-user", "--unshare-pid",
                "--unshare-ipc", "--unshare-net",  "--die-with-parent"};
    append(words, mounts_for(view, own));
    append(words, {"/bin/sh", "-c", R"(cd "$1" && shift && exec "$@")", "sh", command.folder});
    append(words, command.words);
    return words;
}

// Bubblewrap tells of a signal only by its status, as a shell does.
inline int signal_behind(const Outcome& outcome) {
    const int signal = outcome.status - 128;
    return signal > 0 && signal <= SIGSYS ? signal : 0;
}

inline bool has_bubblewrap_failed(const Outcome& outcome) {
    return outcome.status == 1 && starts_with(outcome.errors, "bwrap: ");
}

}  // namespace grader
