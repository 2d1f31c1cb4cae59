// From the settings to a machine that is known to be fit for marking.
#pragma once

#include <cstddef>
#include <optional>

#include "common.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/bubblewrap.hpp"
#include "grader/sandbox/machine.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/sandbox/trial.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/units.hpp"
#include "lib/process/process_table.hpp"

namespace grader {

inline Paths private_places(const Settings& settings) {
    Paths places{settings.root, settings.target, setting("HOME"), ".", temporary_folder()};
    for (const std::optional<fs::path>& place :
         {settings.cases, settings.reports, settings.record}) {
        if (place) places.push_back(*place);
    }
    return places;
}

// For so many submissions at a time.
inline Machine prepare_machine(const Settings& settings, std::size_t jobs) {
    Machine machine = machine_for(jobs);
    machine.private_places = private_places(settings);
    machine.confines = settings.confine;
    if (machine.confines && !find_program("bwrap")) {
        fail_to_confine("that needs Linux and bubblewrap: sudo apt install bubblewrap");
    }
    // Without /proc, nothing is promised of memory. With it, a program's code needs some too.
    const Bytes memory = has_process_table() ? max_memory - 32 * mebibyte : 1;
    const Trial trial(machine);
    trial.start_shell();
    if (find_program("g++")) trial.run_cpp(memory);
    return machine;
}

}  // namespace grader
