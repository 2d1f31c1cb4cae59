// What /proc tells of the machine's processes. Without /proc, there seem to be none.
#pragma once

#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <system_error>
#include <vector>

#include "common.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

using Ids = std::set<pid_t>;

struct Process {
    pid_t id = 0;
    pid_t parent = 0;
    pid_t group = 0;
    bool runnable = false;        // It has a processor, or is in the queue for one.
    Seconds processor = 0;        // With that of the children that it has waited for.
    Bytes memory = 0;             // Resident.
    std::size_t page_faults = 0;  // A child starts with none.
};

inline bool has_process_table() { return access("/proc/self/stat", R_OK) == 0; }

inline Bytes page_size() { return static_cast<Bytes>(sysconf(_SC_PAGESIZE)); }

inline fs::path folder_of(pid_t id) { return format("/proc/{}", id); }

// The entries of a folder that are named by a number. The folder may vanish at any time, and a
// system may keep another user's closed.
inline Ids ids_in(const fs::path& folder) {
    Ids ids;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::optional<Number> id = to_number(name_of(entry->path()));
        if (id) ids.insert(*id);
    }
    const bool has_gone = is_absence(error) || error == std::errc::no_such_process;
    const bool is_barred =
        error == std::errc::permission_denied || error == std::errc::operation_not_permitted;
    if (error && !has_gone && !is_barred) throw Failure(cannot_open(folder, error));
    return ids;
}

inline Ids all_process_ids() { return ids_in("/proc"); }

// None if it has gone. The fields are numbered as in proc(5); the second is a name in brackets, of
// any bytes.
inline std::optional<Process> read_process(const fs::path& folder, pid_t id) {
    std::ifstream file((folder / "stat").string());
    std::string text;
    std::getline(file, text, '\0');
    const std::string after_name = text.substr(text.rfind(')') + 1);
    Words fields{"", "", ""};
    append(fields, words_of(after_name));
    if (fields.size() <= 24) return std::nullopt;

    Process process;
    process.id = id;
    process.runnable = fields[3] == "R";
    process.parent = std::stoi(fields[4]);
    process.group = std::stoi(fields[5]);
    const double ticks = std::stod(fields[14]) + std::stod(fields[15]) + std::stod(fields[16]) +
                         std::stod(fields[17]);
    process.processor = ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    process.page_faults = std::stoul(fields[10]);
    process.memory = std::stoul(fields[24]) * page_size();
    return process;
}

// The most that it has had resident. A child's starts from what it had at the fork. There is no
// such line under gVisor, or for a process that has ended since it was read.
inline Bytes peak_memory_of(const Process& process) {
    std::ifstream file((folder_of(process.id) / "status").string());
    for (std::string line; std::getline(file, line);) {
        if (!starts_with(line, "VmHWM:")) continue;
        const std::string kibibytes = words_of(line).at(1);
        const Bytes peak = std::stoul(kibibytes) * 1024;
        return std::max(peak, process.memory);
    }
    return process.memory;
}

// A JVM's first thread sleeps while the others work.
inline bool has_runnable_thread(const Process& process) {
    if (process.runnable) return true;
    const fs::path threads = folder_of(process.id) / "task";
    const Ids ids = ids_in(threads);
    return std::any_of(ids.begin(), ids.end(), [&](pid_t id) {
        const std::optional<Process> thread = read_process(threads / std::to_string(id), id);
        return thread && thread->runnable;
    });
}

// This process's children, theirs and so on. The `strangers` are passed over unread, which keeps
// this cheap.
inline std::vector<Process> descendants(const Ids& strangers) {
    std::map<pid_t, std::vector<Process>> children;
    for (const pid_t id : all_process_ids()) {
        if (strangers.count(id) != 0) continue;
        const std::optional<Process> process = read_process(folder_of(id), id);
        if (process) children[process->parent].push_back(*process);
    }
    std::vector<Process> found = children[getpid()];
    for (std::size_t next = 0; next < found.size(); ++next) append(found, children[found[next].id]);
    return found;
}

inline std::set<uid_t> users_with_processes() {
    std::set<uid_t> users;
    for (const pid_t id : all_process_ids()) {
        struct stat facts {};
        if (stat(folder_of(id).c_str(), &facts) == 0) users.insert(facts.st_uid);
    }
    return users;
}
