// What a student is told when a cap stops a step.
#pragma once

#include "common.hpp"
#include "grader/model/cause.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

inline Reason reason_for(Cap cap, const Caps& caps) {
    switch (cap) {
        case Cap::processor:
            return {Cause::hang, format("no answer within {} s of processor time", caps.processor)};
        case Cap::waiting:
            return {Cause::hang, format("no answer within {} s, nor after {} s of waiting",
                                        caps.processor, caps.waiting)};
        case Cap::memory:
            return {Cause::out_of_memory,
                    format("more than {} MiB in use", caps.memory / mebibyte)};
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
