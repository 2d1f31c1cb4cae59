// From the settings to a machine that is known to be fit for marking.
#pragma once

#include <cstddef>
#include <optional>

#include "common.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/machine.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/scratch.hpp"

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
    if (!settings.confine) return machine;
    if (!find_program("bwrap")) fail_to_confine("there is no bwrap on PATH");
    const Sandbox trial(Trust::submission, machine);
    if (!trial.can_run({"/bin/sh", "-c", ":"})) fail_to_confine("bwrap cannot start a shell");
    return machine;
}

}  // namespace grader
