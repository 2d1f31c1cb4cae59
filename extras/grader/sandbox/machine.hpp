// The temporary folder that sandboxes are made in, and whether it is fit for marking. A fault of
// the machine is thrown, so that it never becomes a mark.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <fstream>
#include <optional>
#include <stdexcept>
#include <string>

#include "common.hpp"
#include "lib/base/files.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// Its words are the grader's own. They hold nothing of a case or of a submission, so anyone may
// read them.
struct MachineFault : Failure {
    using Failure::Failure;
};

struct Machine {
    fs::path folder = temporary_folder();
    std::size_t jobs = 1;  // The submissions that are marked at a time.
    Bytes file_cap = max_file;
    std::optional<Seconds> deadline{};  // By now().
    Paths private_places{};             // The marker's.
    bool confines = false;

    bool is_past_deadline() const { return deadline && now() > *deadline; }
};

inline Bytes free_space(const fs::path& folder) { return fs::space(folder).available; }

[[noreturn]] inline void fail_for_room(const std::string& finding) {
    throw MachineFault(
        format("the disk of {} is too full ({}): free some space, or set TMPDIR to a folder on "
               "another disk",
               temporary_folder().string(), finding));
}

// On a disk that is mounted noexec, no file counts as a program.
inline bool lets_programs_run(const fs::path& folder) {
    const Scratch scratch(folder);
    const fs::path probe = scratch.path() / "probe";
    write_file(probe.string(), "");
    chmod(probe.c_str(), 0700);
    return access(probe.c_str(), X_OK) == 0;
}

// For so many submissions at a time. If each writes an endless log, half of the free space is left.
inline Machine machine_for(std::size_t jobs) {
    Machine machine;
    machine.jobs = jobs;
    const Bytes space = free_space(machine.folder);
    machine.file_cap = std::min(max_file, space / (2 * jobs));
    if (machine.file_cap < max_answer) {
        fail_for_room(format("{} MB are free, and marking {} at a time needs {} MB",
                             space / megabyte, jobs, 2 * jobs * max_answer / megabyte));
    }
    if (!lets_programs_run(machine.folder)) {
        throw Failure(
            format("programs may not run in {}: set TMPDIR to a folder that is not mounted noexec",
                   machine.folder.string()));
    }
    return machine;
}

// The kernel's count of the processes that it has killed for lack of memory, if it keeps one.
inline std::string memory_kills() {
    std::ifstream counts("/proc/vmstat");
    for (std::string line; std::getline(counts, line);) {
        if (starts_with(line, "oom_kill ")) return line;
    }
    return "";
}

// A shell or a compiler only says that its child was killed, so then the kernel's count must have
// grown too.
inline bool was_killed(const Outcome& outcome, const std::string& kills_before) {
    const bool seems_killed =
        outcome.status == 128 + SIGKILL || contains(outcome.last_errors, "Killed");
    return outcome.signal == SIGKILL || (seems_killed && memory_kills() != kills_before);
}

}  // namespace grader
