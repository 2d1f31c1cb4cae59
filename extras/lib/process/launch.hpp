// Starts a command in a session of its own, under the limits that the kernel can keep.
#pragma once

#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <exception>
#include <fstream>
#include <string>
#include <vector>

#include "common.hpp"
#include "lib/base/files.hpp"
#include "lib/process/command.hpp"
#include "lib/process/pipe.hpp"
#include "lib/process/process_table.hpp"
#include "lib/process/signals.hpp"

#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#else
extern char** environ;
#endif

// Within the hard limit that the grader itself is under.
inline void set_limit(int resource, rlim_t value, rlim_t grace = 0) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_max = std::min(value + grace, limit.rlim_max);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

inline void set_limits(const Caps& caps) {
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_FSIZE, caps.file);
    std::signal(SIGXFSZ, SIG_IGN);  // A full log need not end the run.
    // For when nothing watches. The kernel counts in ticks, and under load may run far ahead of the
    // watcher. With a grace, it sends SIGXCPU and not SIGKILL.
    set_limit(RLIMIT_CPU, 10 * static_cast<rlim_t>(caps.processor) + 60, 10);
    if (caps.stack != 0) set_limit(RLIMIT_STACK, caps.stack);
    // If the machine runs out of memory, the grader lives.
    std::ofstream("/proc/self/oom_score_adj") << 1000;
}

[[noreturn]] inline void fail_to_change_user() {
    throw Failure(
        format("root may not hand a submission to another user here ({}): run as an ordinary user, "
               "or give the container the capabilities CHOWN, SETUID and SETGID",
               std::strerror(errno)));
}

inline void become(uid_t user) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        // Or the user could not open it as /dev/stdout.
        if (fchown(stream, user, user) != 0) fail_to_change_user();
    }
    set_limit(RLIMIT_NPROC, max_processes);
    const bool dropped = setgroups(0, nullptr) == 0 && setgid(user) == 0 && setuid(user) == 0;
    if (!dropped) fail_to_change_user();
#ifdef __linux__
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
#endif
}

// A container may refuse, and the addresses then stay random.
inline void fix_addresses() {
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE);
#endif
}

// Orphans come to this process and not to init, so whatever a command starts stays among its
// descendants.
inline void adopt_orphans() {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
#endif
}

inline void die_with_parent(int signal) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, signal, 0, 0, 0);
#else
    static_cast<void>(signal);
#endif
}

// Every other stream closes as the command starts.
inline void connect_streams(const fs::path& input, const Pipe& output, const Pipe& errors) {
    const int source = open(input.c_str(), O_RDONLY);
    if (source < 0) fail_io("open", input.string());
    dup2(source, STDIN_FILENO);
    dup2(output.write_end(), STDOUT_FILENO);
    dup2(errors.write_end(), STDERR_FILENO);
    Ids open_streams = ids_in("/dev/fd");
    open_streams.insert(255);  // Without /proc, none is listed.
    const int last = *open_streams.rbegin();
    for (int stream = STDERR_FILENO + 1; stream <= last; ++stream) {
        fcntl(stream, F_SETFD, FD_CLOEXEC);
    }
}

inline std::vector<char*> pointers_to(Words& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

// In the child. A program that cannot be started ends as it does in a shell.
[[noreturn]] inline void turn_into(Command command) {
    const std::vector<char*> arguments = pointers_to(command.words);
    Words variables = command.environment.value_or(Words{});
    std::vector<char*> environment = pointers_to(variables);
    if (command.environment) environ = environment.data();
    release_signals();
    if (chdir(command.folder.c_str()) == 0) execvp(arguments[0], arguments.data());
    std::fprintf(stderr, "cannot start %s: %s\n", name_of(arguments[0]).c_str(),
                 std::strerror(errno));
    _exit(127);
}

// Returns once the child leads its session. What fails before the command starts is the grader's
// failure.
inline pid_t launch(const Command& command, const Caps& caps, const Pipe& output,
                    const Pipe& errors) {
    Pipe trouble(1000);
    const pid_t child = fork();
    if (child < 0) fail_io("start", command.words[0]);
    if (child == 0) {
        try {
            setsid();
            connect_streams(command.input, output, errors);
            set_limits(caps);
            if (command.same_addresses) fix_addresses();
            if (command.user) become(*command.user);
            die_with_parent(SIGKILL);
            turn_into(command);
        } catch (const std::exception& error) {
            dprintf(trouble.write_end(), "%s", error.what());
            _exit(2);
        }
    }
    trouble.close_write_end();
    while (trouble.read_end() != Pipe::closed) {
        nap(0.1, {trouble.read_end()});
        trouble.take();
    }
    if (trouble.head().empty()) return child;
    waitpid(child, nullptr, 0);
    throw Failure(trouble.head());
}
