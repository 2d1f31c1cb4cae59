// Why marks were lost.
#pragma once

#include <stdexcept>
#include <string>

#include "common.hpp"

namespace grader {

enum class Cause {
    none,
    torn_archive,
    only_links,
    nothing_to_build,
    no_makefile,
    build_failed,
    missing_program,
    missing_output,
    crash,
    hang,
    out_of_memory,
    endless_output,
    out_of_time,
    wrong_answer,
    format_only,
    tie_break,
    layout,  // Only in make stress. Elsewhere it is a penalty.
};

struct CauseWords {
    const char* opening;  // Of a verdict. It is all that a hidden case shows.
    const char* summary;  // For the marker.
};

inline CauseWords words_for(Cause cause) {
    switch (cause) {
        case Cause::none:
            return {"right", "right"};
        case Cause::torn_archive:
            return {"build failed", "unreadable archive"};
        case Cause::only_links:
            return {"build failed", "a link in place of the work"};
        case Cause::nothing_to_build:
            return {"build failed", "nothing to build"};
        case Cause::no_makefile:
            return {"build failed", "no Makefile"};
        case Cause::build_failed:
            return {"build failed", "build failed"};
        case Cause::missing_program:
            return {"missing program", "missing program"};
        case Cause::missing_output:
            return {"missing output file", "missing output file"};
        case Cause::crash:
            return {"crash", "crash"};
        case Cause::hang:
            return {"hang", "hang"};
        case Cause::out_of_memory:
            return {"out of memory", "out of memory"};
        case Cause::endless_output:
            return {"endless output", "endless output"};
        case Cause::out_of_time:
            return {"out of time", "out of time"};
        case Cause::wrong_answer:
            return {"wrong answer", "wrong answer"};
        case Cause::format_only:
            return {"wrong answer: format only", "format only"};
        case Cause::tie_break:
            return {"wrong answer", "another tie-break"};
        case Cause::layout:
            return {"wrong layout", "layout"};
    }
    throw std::logic_error("a cause has no words");
}

// A cause, with what a student needs to act on it.
struct Reason {
    Cause cause = Cause::none;
    std::string sequel{};  // Follows the opening words.
    Words details{};
    std::string limits{};  // Those of the machine that may be to blame.

    std::string headline() const {
        std::string text = words_for(cause).opening;
        if (!sequel.empty()) text += ": " + sequel;
        if (!limits.empty()) text += "; it had " + limits;
        return text;
    }
};

}  // namespace grader
