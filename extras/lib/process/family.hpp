// All the processes that come of one command: what they use, and their end.
#pragma once

#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <exception>
#include <optional>
#include <vector>

#include "common.hpp"
#include "lib/base/units.hpp"
#include "lib/process/launch.hpp"
#include "lib/process/memory.hpp"
#include "lib/process/process_table.hpp"
#include "lib/process/signals.hpp"

struct Usage {
    Seconds processor = 0;
    Bytes memory = 0;
    bool runnable = false;
};

inline Seconds to_seconds(timeval time) {
    return static_cast<Seconds>(time.tv_sec) + static_cast<Seconds>(time.tv_usec) / 1e6;
}

// It counts as its own the descendants of this process that are younger than itself, so there is
// one at a time.
class Family {
  public:
    Family() { adopt_orphans(); }
    Family(const Family&) = delete;
    Family& operator=(const Family&) = delete;
    ~Family() {
        try {
            end();
        } catch (const std::exception& error) {
            tell("grader: a process may be left", error.what());
        }
    }

    // The child that the others come from.
    void set_leader(pid_t leader) { leader_ = leader; }
    // As wait() gives it, once the leader has ended.
    std::optional<int> leader_status() const { return leader_status_; }

    // Takes note of those that have ended.
    void reap() {
        while (reap_one(-1, WNOHANG)) continue;
    }

    Usage usage(std::size_t wrappers) const {
        Usage usage;
        usage.processor = reaped_.processor;
        const std::vector<Process> processes = descendants(strangers_);
        for (const Process& process : processes) {
            usage.processor += process.processor;
            usage.runnable = usage.runnable || has_runnable_thread(process);
        }
        const Bytes in_use = memory_in_use(processes, wrappers);
        usage.memory = std::max(in_use, reaped_.memory);
        return usage;
    }
    const Usage& usage_of_ended() const { return reaped_; }

    // Kills them all, and waits until they have gone.
    void end() {
        if (ended_) return;
        if (leader_) kill(-*leader_, SIGKILL);
        if (leader_ && !leader_status_) reap_one(*leader_, 0);
        while (kill_descendants()) {
            nap(0.002);
            reap();
        }
        ended_ = true;
    }

  private:
    bool reap_one(pid_t which, int options) {
        int status = 0;
        rusage used{};
        const pid_t id = wait4(which, &status, options, &used);
        if (id <= 0) return false;
        if (id == leader_) leader_status_ = status;
        if (strangers_.count(id) != 0) return true;
        reaped_.processor += to_seconds(used.ru_utime) + to_seconds(used.ru_stime);
        const Bytes peak = static_cast<Bytes>(used.ru_maxrss) * 1024;
        if (has_process_table()) reaped_.memory = std::max(reaped_.memory, peak);
        return true;
    }

    // Their groups go too, which stops those that fork faster than they can be listed. False if
    // none could be hit.
    bool kill_descendants() const {
        bool hit = false;
        for (const Process& process : descendants(strangers_)) {
            if (process.group > 1 && process.group != getpgrp()) kill(-process.group, SIGKILL);
            if (kill(process.id, SIGKILL) == 0) hit = true;
        }
        return hit;
    }

    Ids strangers_ = all_process_ids();
    std::optional<pid_t> leader_;
    std::optional<int> leader_status_;
    Usage reaped_;  // Its memory is the highest peak of any one.
    bool ended_ = false;
};
