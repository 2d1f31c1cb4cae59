// From the settings to a machine that is known to be fit for marking.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/model/settings.hpp"
#include "grader/sandbox/bubblewrap.hpp"
#include "grader/sandbox/limits.hpp"
#include "grader/sandbox/machine.hpp"
#include "grader/sandbox/trial.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/files.hpp"
#include "lib/base/find_program.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"

namespace grader {

inline Paths private_places(const Settings& settings) {
    Paths places{settings.root, settings.target, ".", temporary_folder()};
    append(places, reachable_folders({setting("HOME"), home_of_account()}));
    for (const std::optional<fs::path>& place :
         {settings.cases, settings.reports, settings.record}) {
        if (place) places.push_back(*place);
    }
    return places;
}

// For so many submissions at a time. What solvers will lack is told in the task's name.
inline Machine prepare_machine(const char* task, const Settings& settings, std::size_t jobs) {
    Machine machine = machine_for(jobs);
    machine.private_places = private_places(settings);
    machine.confines = settings.confine;
    if (machine.confines && !find_program("bwrap")) {
        fail_to_confine("that needs Linux and bubblewrap: sudo apt install bubblewrap");
    }
    const Trial trial(machine);
    trial.start_shell();
    if (find_program("g++")) trial.run_cpp();
    const std::string notice = notice_of_limits();
    if (!notice.empty()) tell(task, notice.c_str());
    return machine;
}

}  // namespace grader
