// Tries the machine with small programs that are known to be right, under the confinement and the
// caps of a submission. If one fails, that is the machine's fault, and is thrown.
#pragma once

#include <string>

#include "common.hpp"
#include "grader/sandbox/caps.hpp"
#include "grader/sandbox/limits.hpp"
#include "grader/sandbox/machine.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// It uses as much stack as its first argument says, and asks for as much memory as its second.
constexpr const char* known_cpp = R"(#include <iostream>
int main(int, char** words) {
    const long bytes = std::stol(words[1]);
    volatile char* const stack = static_cast<char*>(__builtin_alloca(bytes));
    for (long at = bytes - 1; at >= 0; at -= 4096) stack[at] = 1;
    delete[] new char[std::stol(words[2])];
    std::cout << bytes;
})";
constexpr const char* known_java = "class Known { public static void main(String[] words) {} }";

class Trial {
  public:
    explicit Trial(const Machine& machine)
        : sandbox_(Trust::submission, machine), confines_(machine.confines) {}

    void start_shell() const { require({"/bin/sh", "-c", ":"}, building_caps(time), mend("sh")); }

    // A limit that cannot be read shows in the last step, which leaves a program room to start.
    void run_cpp() const {
        const std::string promise =
            format("a solver is promised {} MiB of stack and {} MiB of memory",
                   promised_stack / mebibyte, promised_memory / mebibyte);
        const Limits low = limits_below({promised_stack, promised_memory, promised_memory});
        if (!low.empty()) throw MachineFault(format("{}.\n{}", promise, advice_to_raise(low)));
        put("known.cpp", known_cpp);
        require({"g++", "known.cpp", "-o", "known"}, building_caps(time), mend("g++"));
        require({"./known", "1", "1"}, running_caps(time, false), mend("g++"));
        const std::string stack = std::to_string(promised_stack - mebibyte / 4);
        const std::string memory = std::to_string(promised_memory - 32 * mebibyte);
        require({"./known", stack, memory}, running_caps(time, false),
                format("Mark on another machine: {}.", promise));
    }

    void run_java() const {
        constexpr Bytes addresses = 12'000 * mebibyte;  // Each thread reserves a whole stack.
        const Limits low = address_limits_below(addresses);
        const auto advice = [&](const char* tool) {
            return low.empty() ? mend(tool) : advice_to_raise(low);
        };
        put("Known.java", known_java);
        require({"javac", "-J-Xmx512m", "Known.java"}, building_caps(time), advice("javac"));
        require({"java", "Known"}, running_caps(time, true), advice("java"));
    }

  private:
    static constexpr Seconds time = 60;

    std::string mend(const char* tool) const {
        if (!confines_) return format("Mend {}, or put another first on PATH.", tool);
        return format(
            "If it works outside the grader, {} needs files that a confined submission cannot see: "
            "put another first on PATH, or go on with CONFINE=no.",
            tool);
    }

    void put(const char* name, const char* source) const {
        const fs::path file = sandbox_.home() / name;
        write_file(file.string(), source);
        sandbox_.hand_over(file);
    }

    void require(const Words& words, const Caps& caps, const std::string& advice) const {
        const Outcome outcome = sandbox_.run({words, sandbox_.home()}, caps, Step::trial);
        if (outcome.succeeded() || outcome.cap == Cap::deadline) return;
        Words lines{format("a program that is known to be right fails here: {} gave status {}",
                           joined(words, " "), outcome.status)};
        append(lines, excerpt(own_lines(plain(outcome.errors + outcome.output)), 10));
        lines.push_back(advice);
        throw MachineFault(joined(lines, "\n"));
    }

    Sandbox sandbox_;
    bool confines_;
};

}  // namespace grader
