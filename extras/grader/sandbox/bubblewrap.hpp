// Runs a command under bubblewrap, which shows it a file system with nothing but what is named
// here, and no network.
#pragma once

#include <cstddef>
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
    fs::path ending;  // A file, for the shell that starts the command.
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
    append(words, {"--bind", own.work, own.work, "--bind", own.ending, own.ending});
    for (const fs::path& folder : emptied) append(words, {"--remount-ro", folder});
    append(words, {"--remount-ro", "/dev", "--remount-ro", "/"});  // Both are held in memory.
    return words;
}

// Bubblewrap itself, its child that is the first process of the namespace, and the shell below.
constexpr std::size_t confining_processes = 3;

// Bubblewrap's status cannot tell a signal from an exit with that number, nor its own failure from
// the command's. So a shell starts the command, and has a file as its own stderr. There it tells of
// a signal, as shells do, and then says "ended".
inline Words bubblewrapped(const Command& command, const View& view, const OwnFolders& own) {
    Words words{"bwrap",         "--unshare-user", "--unshare-pid",
                "--unshare-ipc", "--unshare-net",  "--die-with-parent"};
    append(words, mounts_for(view, own));
    constexpr const char* script = R"(exec 3>&2 2>"$1"
        (exec 2>&3 3>&-; cd "$2" && shift 2 && exec "$@")
        status=$?; echo ended >&2; exit $status)";
    append(words, {"/bin/sh", "-c", script, "sh", own.ending, command.folder});
    append(words, command.words);
    return words;
}

[[noreturn]] inline void fail_to_confine(const std::string& fault) {
    throw Failure(
        format("cannot confine submissions: {}\nCONFINE=no goes on without, and lets a submission "
               "read and change your files",
               fault));
}

// The outcome of the command itself, given what the shell wrote.
inline Outcome unwrapped(Outcome outcome, const std::string& ending) {
    if (ending == "ended\n" || outcome.cap != Cap::none) return outcome;
    if (outcome.status > 128) {
        outcome.signal = outcome.status - 128;
        return outcome;
    }
    fail_to_confine(format(R"(bubblewrap is installed, but was refused ({}).
It must be version 0.4.1 or later, and be allowed to make user and network namespaces, and to mount /proc.
See that sysctl user.max_user_namespaces and user.max_net_namespaces are above 0.
Where AppArmor forbids that, as on Ubuntu 24.04: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
In Docker, add --security-opt for seccomp=unconfined, apparmor=unconfined and systempaths=unconfined.)",
                           plain(joined(lines_of(outcome.errors + ending), " "))));
}

}  // namespace grader
