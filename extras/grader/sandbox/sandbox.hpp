// Where someone else's code runs, and with which rights.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <optional>
#include <string>

#include "common.hpp"
#include "grader/sandbox/bubblewrap.hpp"
#include "grader/sandbox/caps.hpp"
#include "grader/sandbox/limits.hpp"
#include "grader/sandbox/machine.hpp"
#include "grader/sandbox/mirror.hpp"
#include "grader/sandbox/spare_user.hpp"
#include "grader/sandbox/view.hpp"
#include "lib/base/environment.hpp"
#include "lib/base/files.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/launch.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/watch.hpp"

namespace grader {

// A submission gets a bare environment, never root's rights, and a view of the files if the machine
// confines it. The user's own solver gets all that the user has.
enum class Trust { submission, own_solver };

enum class Step { trial, build, run };

class Sandbox {
  public:
    explicit Sandbox(Trust trust, const Machine& machine = {})
        : trust_(trust),
          machine_(machine),
          scratch_(machine.folder),
          view_(view_without(machine.private_places)) {
        if (trust == Trust::submission && geteuid() == 0) user_.emplace();
        fs::create_directories(kept());
        chmod(private_folder().c_str(), 0700);
        for (const fs::path& folder : {student_folder(), stand_ins()}) {
            fs::create_directory(folder);
            chmod(folder.c_str(), 0755);
        }
        make_own(own_tmp());
        make_folder("home");
        keep();
    }

    const View& view() const { return view_; }

    // The grader's own folder.
    fs::path private_folder() const { return scratch_.path() / "private"; }
    // It holds all the folders that the submission may write in.
    fs::path student_folder() const { return scratch_.path() / "student"; }
    fs::path home() const { return student_folder() / "home"; }
    // Its programs stand in for those that the machine lacks.
    fs::path stand_ins() const { return scratch_.path() / "bin"; }

    // A new folder for the submission to use. An earlier step may have put a link there.
    fs::path make_folder(const std::string& name) const {
        fs::path folder = student_folder() / name;
        remove_tree(folder);
        make_own(folder);
        return folder;
    }

    void hand_over(const fs::path& path) const {
        if (!user_ || lchown(path.c_str(), user_->id(), user_->id()) == 0) return;
        if (errno == EPERM || errno == EINVAL) fail_to_change_user();
        fail_io("hand over", escape(path.string()));
    }

    // All that lies below it.
    void hand_over_tree(const fs::path& folder) const {
        for (const fs::path& path : unlock_tree(folder)) hand_over(path);
    }

    // False for a link, or a way through one, which could lead to a file that only the grader may
    // read.
    bool is_own_file(const fs::path& path) const {
        if (!is_own_folder(path.parent_path()) || !is_file(path)) return false;
        struct stat facts {};
        if (lstat(path.c_str(), &facts) != 0) fail_io("open", escape(path.string()));
        return !user_ || facts.st_uid == user_->id();
    }

    // Whether it is such a file, or leads to one, or to one that every submission may read.
    bool leads_to_file(const fs::path& path) const {
        const std::optional<fs::path> end = reachable_end(path);
        if (!end || !is_file(*end)) return false;
        if (is_inside(*end, student_folder())) return is_own_file(*end);
        const bool is_public =
            (fs::status(*end).permissions() & fs::perms::others_read) != fs::perms::none;
        return is_public && view_.shows(*end) && is_open_to_all(end->parent_path());
    }

    // False once a step has removed the folder, or put a link on the way to it.
    bool is_own_folder(const fs::path& folder) const {
        return is_inside(folder, student_folder()) && reachable_end(folder) == folder &&
               is_folder(folder);
    }

    // restore() puts the student's folder back as it was at the last keep().
    void keep() const { mirror(student_folder(), kept()); }

    void restore() const {
        for (const fs::path& path : mirror(kept(), student_folder())) hand_over(path);
    }

    // What runs have written or changed since then.
    Paths written_files() const {
        Paths files;
        for (const fs::path& path : unlock_tree(student_folder())) {
            const bool as_kept = are_alike(path, kept() / below(student_folder(), path));
            if (!as_kept && is_own_file(path)) files.push_back(path);
        }
        return files;
    }

    // A step that has no time left is not started.
    Outcome run(const Command& command, Caps caps, Step step) const {
        Outcome outcome;
        if (caps.processor <= 0) outcome.cap = Cap::processor;
        if (machine_.is_past_deadline()) outcome.cap = Cap::deadline;
        if (outcome.cap != Cap::none) return outcome;
        caps.deadline = machine_.deadline;
        caps.file = machine_.file_cap;
        const std::string kills_before = memory_kills();
        outcome = ::run(confined(command), caps);
        const bool is_full = trust_ == Trust::submission && free_space(machine_.folder) < mebibyte;
        if (is_full) fail_for_room("a step ran out of room");
        if (machine_.confines) outcome = unwrapped(outcome, read_file(ending(), mebibyte));
        if (outcome.cap == Cap::none && outcome.signal == SIGXCPU) outcome.cap = Cap::processor;
        if (!outcome.succeeded() && has_full_file()) outcome.cap = cap_for_full_file(outcome);
        const bool killed = outcome.cap == Cap::none && was_killed(outcome, kills_before);
        if (killed && trust_ == Trust::submission) outcome.cap = cap_for_kill(outcome, step);
        return outcome;
    }

    // Whether one of the machine's own commands works for the submission's user.
    bool can_run(const Words& words) const {
        return run_trusted(confined({words, "/"})).succeeded();
    }

  private:
    fs::path kept() const { return private_folder() / "kept"; }

    fs::path own_tmp() const { return scratch_.path() / "tmp"; }
    fs::path ending() const { return scratch_.path() / "ending"; }

    void make_own(const fs::path& folder) const {
        fs::create_directory(folder);
        chmod(folder.c_str(), 0700);
        hand_over(folder);
    }

    Command confined(Command command) const {
        if (trust_ == Trust::submission) command.environment = environment(command.folder);
        if (user_) command.user = user_->id();
        if (machine_.confines) {
            fs::remove(ending());
            write_file(ending().string(), "");
            hand_over(ending());
            const OwnFolders own{student_folder(), own_tmp(), stand_ins(), ending()};
            command.words = bubblewrapped(command, view_, own);
            command.wrappers = confining_processes;
        }
        return command;
    }

    bool has_full_file() const {
        const Paths paths = unlock_tree(student_folder());
        return std::any_of(paths.begin(), paths.end(), [&](const fs::path& path) {
            return is_file(path) && fs::file_size(path) == machine_.file_cap;
        });
    }

    // A step that went on until another cap stopped it would have done so on any disk.
    Cap cap_for_full_file(const Outcome& outcome) const {
        if (outcome.cap == Cap::none && machine_.file_cap < max_file) {
            fail_for_room(format("a file needs more than {} MB", machine_.file_cap / megabyte));
        }
        return Cap::output;
    }

    // A container's limit covers all of its processes. So a kill is a run's own doing only if
    // nobody else was being marked, and it had more than it was promised.
    Cap cap_for_kill(const Outcome& outcome, Step step) const {
        const bool is_lone_run = step == Step::run && machine_.jobs == 1;
        const bool had_more = outcome.peak_memory > promised_memory;
        if (is_lone_run && had_more && is_container_small()) return Cap::container;
        throw MachineFault(
            "a step was killed within its caps, as when the machine runs out of memory: give it "
            "more, or lower JOBS");
    }

    Words environment(const fs::path& folder) const {
        return {format("PATH={}:{}", setting("PATH", "/usr/bin:/bin"), stand_ins().string()),
                "LD_LIBRARY_PATH=" + setting("LD_LIBRARY_PATH"),
                "PWD=" + folder.string(),
                "HOME=" + home().string(),
                "TMPDIR=" + home().string(),
                "LC_ALL=C.UTF-8",
                java_options,
                jvm_options};
    }

    Trust trust_;
    Machine machine_;
    Scratch scratch_;
    View view_;
    std::optional<SpareUser> user_;
};

}  // namespace grader
