// What a build and a run may use, and what a student is told when a cap stops one.
#pragma once

#include <string>

#include "common.hpp"
#include "grader/model/cause.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// A solver is promised what its author's own computer gives. It gets up to max_memory of each where
// the machine allows.
constexpr Bytes promised_stack = 8 * mebibyte;
constexpr Bytes promised_memory = 256 * mebibyte;
constexpr Bytes max_memory = 512 * mebibyte;
constexpr Bytes max_jvm_memory = 680 * mebibyte;    // The heap below, and the JVM itself.
constexpr Bytes max_build_memory = 700 * mebibyte;  // Gradescope has 768 MB in all.

inline Caps building_caps(Seconds time) {
    Caps caps;
    caps.processor = time;
    caps.waiting = time;
    caps.memory = max_build_memory;
    return caps;
}

inline Caps running_caps(Seconds timeout, bool on_jvm) {
    Caps caps;
    caps.processor = timeout;
    caps.waiting = 3 * timeout;
    caps.memory = on_jvm ? max_jvm_memory : max_memory;
    caps.stack = max_memory;
    return caps;
}

// Java gets as much heap and stack as C++ gets memory. A small young generation leaves room for one
// large array.
constexpr const char* java_options = "JDK_JAVA_OPTIONS=-Xmx512m -Xmn32m -Xss512m -XX:+UseSerialGC";
constexpr const char* jvm_options =
    "JAVA_TOOL_OPTIONS=-XX:-UsePerfData";  // Or each JVM leaves a folder in /tmp.

// What a step wrote, less the JVM's notices of those two variables.
inline Words own_lines(const std::string& text) {
    Words lines;
    for (const std::string& line : lines_of(text.substr(0, mebibyte))) {
        if (!contains_any(line, {"Picked up JDK_JAVA_OPTIONS", "Picked up JAVA_TOOL_OPTIONS"})) {
            lines.push_back(line);
        }
    }
    return lines;
}

// `answer` is what the step had written by the time that it was stopped.
inline Reason reason_for(Cap cap, const Caps& caps, const std::string& answer = "") {
    const char* const lack = answer.empty() ? "no answer" : "not finished";
    switch (cap) {
        case Cap::processor:
            return {Cause::hang, format("{} within {} s of processor time", lack, caps.processor)};
        case Cap::waiting:
            return {Cause::hang, format("{} within {} s, nor after {} s of waiting", lack,
                                        caps.processor, caps.waiting)};
        case Cap::memory:
            return {Cause::out_of_memory,
                    format("more than {} MiB in use", caps.memory / mebibyte)};
        case Cap::container:
            return {Cause::out_of_memory,
                    format("more than {} MiB in use", promised_memory / mebibyte)};
        case Cap::output:
            return {Cause::endless_output, format("more than {} MB", max_answer / megabyte)};
        case Cap::deadline:
            return {Cause::out_of_time,
                    "the build and the runs so far took all the time that grading may take"};
        case Cap::none:
            break;
    }
    return {};
}

}  // namespace grader
