// Runs a command until it ends or reaches a cap. No process of it is left afterwards.
#pragma once

#include <sys/stat.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/family.hpp"
#include "lib/process/launch.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/pipe.hpp"
#include "lib/process/signals.hpp"

class Watch {
  public:
    Watch(const Command& command, const Caps& caps)
        : caps_(caps),
          wrappers_(command.wrappers),
          output_(caps.stdout_is_answer ? max_answer : mebibyte,
                  command.on_terminal ? Pipe::Kind::terminal : Pipe::Kind::pipe),
          errors_(mebibyte) {
        family_.set_leader(launch(command, caps, output_, errors_));
    }

    // The streams stay open throughout: only the family's end says that all has been written.
    Outcome finish() {
        Cap cap = Cap::none;
        family_.reap();  // The leader may have ended during its launch.
        while (cap == Cap::none && !family_.leader_status()) {
            listen();
            throw_if_interrupted();
            if (now() >= next_look()) cap = look();
            family_.reap();
        }
        family_.end();
        throw_if_interrupted();  // The signal may have reached the leader before it left the group.
        output_.take();
        errors_.take();
        // So that it does not matter whether a look came in time.
        if (cap == Cap::none) cap = cap_passed(family_.usage_of_ended());
        return outcome(cap);
    }

  private:
    static constexpr Seconds longest_interval = 0.1;
    static constexpr Seconds shortest_interval = 0.002;

    // A run that is seen above its cap on memory is stopped before it can answer. So that this is
    // no matter of luck, the next look comes before memory could reach the cap.
    Seconds next_look() const {
        constexpr double fastest_growth = 10e9;  // In bytes a second.
        const Bytes room = caps_.memory - std::min(memory_, caps_.memory);
        const Seconds to_fill = static_cast<double>(room) / fastest_growth;
        return last_look_ + std::clamp(to_fill, shortest_interval, longest_interval);
    }

    // After a trickle it lets the pipes fill: waking a reader for every line would cost the writer
    // time.
    void listen() {
        const Seconds left = std::max(0.0, next_look() - now());
        nap(left, {output_.read_end(), errors_.read_end()});
        const Bytes taken = output_.take() + errors_.take();
        if (taken > 0 && taken < 4'000) nap(0.001);
    }

    // Time in the queue for a processor counts against no cap, and nor does time while the grader
    // was held up.
    Cap look() {
        const Usage usage = family_.usage(wrappers_);
        const Seconds elapsed = std::min(now() - last_look_, 2 * longest_interval);
        last_look_ = now();
        if (!usage.runnable) waited_ += elapsed;
        peak_memory_ = std::max(peak_memory_, usage.memory);
        memory_ = usage.memory;
        processor_ = usage.processor;
        if (caps_.deadline && now() > *caps_.deadline) return Cap::deadline;
        return cap_passed(usage);
    }

    Cap cap_passed(const Usage& usage) const {
        if (answer_is_too_long()) return Cap::output;
        if (usage.memory > caps_.memory) return Cap::memory;
        if (usage.processor > caps_.processor) return Cap::processor;
        if (waited_ > caps_.waiting) return Cap::waiting;
        return Cap::none;
    }

    bool answer_is_too_long() const {
        if (caps_.answer_file.empty()) return caps_.stdout_is_answer && output_.is_full();
        struct stat facts {};
        return lstat(caps_.answer_file.c_str(), &facts) == 0 &&
               static_cast<Bytes>(facts.st_size) >= max_answer;
    }

    Outcome outcome(Cap cap) const {
        const int status = family_.leader_status().value();
        Outcome outcome;
        outcome.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        outcome.status = WIFSIGNALED(status) ? 128 + outcome.signal : WEXITSTATUS(status);
        outcome.cap = cap;
        outcome.output = output_.head();
        outcome.errors = errors_.head();
        outcome.last_errors = errors_.tail();
        // A process that dies with its namespace is waited for by nobody, and so is not counted.
        outcome.spent = std::max(processor_, family_.usage_of_ended().processor) + waited_;
        outcome.peak_memory = std::max(peak_memory_, family_.usage_of_ended().memory);
        return outcome;
    }

    Caps caps_;
    std::size_t wrappers_;
    Pipe output_;
    Pipe errors_;
    Family family_;
    Seconds last_look_ = now();
    Seconds processor_ = 0;  // At the last look.
    Bytes memory_ = 0;       // Likewise.
    Seconds waited_ = 0;
    Bytes peak_memory_ = 0;
};

inline Outcome run(const Command& command, const Caps& caps) {
    return Watch(command, caps).finish();
}

// For the project's own programs and the machine's tools.
inline Outcome run_trusted(const Command& command) {
    Caps caps;
    caps.processor = 600;
    caps.waiting = 600;
    caps.memory = SIZE_MAX;
    caps.stdout_is_answer = true;
    return run(command, caps);
}
