// Tries the machine with small programs that are known to be right, under the confinement and the
// caps of a submission. If one fails, that is the machine's fault, and is thrown.
#pragma once

#include <sys/resource.h>

#include <string>
#include <utility>

#include "common.hpp"
#include "grader/sandbox/machine.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// It takes as many bytes as its argument says, from the heap and then from the stack.
constexpr const char* known_cpp = R"(#include <iostream>
int main(int, char** words) {
    const long bytes = std::stol(words[1]);
    delete[] new char[bytes];
    volatile char* const stack = static_cast<char*>(__builtin_alloca(bytes));
    for (long at = bytes - 1; at >= 0; at -= 4096) stack[at] = 1;
    std::cout << bytes;
})";
constexpr const char* known_java = "class Known { public static void main(String[] words) {} }";

// Those that the marker's shell has set, and that a submission is therefore under.
inline std::string limits_to_raise() {
    std::string text;
    for (const auto& [resource, option] :
         {std::pair{RLIMIT_STACK, 's'}, {RLIMIT_AS, 'v'}, {RLIMIT_DATA, 'd'}}) {
        rlimit limit{};
        getrlimit(resource, &limit);
        const rlim_t most = resource == RLIMIT_STACK ? limit.rlim_max : limit.rlim_cur;
        if (most == RLIM_INFINITY) continue;
        text += format("\nRaise ulimit -{} from {}, or use a shell that has not lowered it.",
                       option, most / 1024);
    }
    return text;
}

class Trial {
  public:
    explicit Trial(const Machine& machine) : sandbox_(Trust::submission, machine) {}

    void start_shell() const { require({"/bin/sh", "-c", ":"}, building_caps(time), mend("sh")); }

    void run_cpp(Bytes memory) const {
        put("known.cpp", known_cpp);
        require({"g++", "known.cpp", "-o", "known"}, building_caps(time), mend("g++"));
        require({"./known", "1"}, running_caps(time, false), mend("g++"));
        require({"./known", std::to_string(memory)}, running_caps(time, false),
                format("A solver is promised {} MiB of stack and memory.", max_memory / mebibyte));
    }

    void run_java() const {
        put("Known.java", known_java);
        require({"javac", "-J-Xmx512m", "Known.java"}, building_caps(time), mend("javac"));
        require({"java", "Known"}, running_caps(time, true), mend("java"));
    }

  private:
    static constexpr Seconds time = 60;

    static std::string mend(const char* tool) {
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
        const Outcome outcome = sandbox_.run({words, sandbox_.home()}, caps);
        if (outcome.succeeded() || outcome.cap == Cap::deadline) return;
        Words lines{format("a program that is known to be right fails here: {} gave status {}",
                           joined(words, " "), outcome.status)};
        append(lines, excerpt(own_lines(plain(outcome.errors + outcome.output)), 10));
        lines.push_back(advice);
        throw Failure(joined(lines, "\n") + limits_to_raise());
    }

    Sandbox sandbox_;
};

}  // namespace grader
