// Where someone else's code runs, and with which rights.
#pragma once

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <optional>
#include <set>
#include <string>
#include <system_error>

#include "common.hpp"
#include "lib/base/files.hpp"
#include "lib/base/scratch.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/command.hpp"
#include "lib/process/outcome.hpp"
#include "lib/process/process_table.hpp"
#include "lib/process/watch.hpp"

namespace grader {

constexpr Bytes max_memory = 512 * mebibyte;
constexpr Bytes max_jvm_memory = 680 * mebibyte;  // The heap below, and the JVM itself.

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

// The search starts from the process id, so that graders which run side by side get different
// users.
inline uid_t unused_user() {
    const std::set<uid_t> busy = users_with_processes();
    uid_t user = 40'000 + static_cast<uid_t>(getpid()) % 20'000;
    while (getpwuid(user) != nullptr || busy.count(user) != 0) ++user;
    return user;
}

// A submission gets a bare environment, and never root's rights. The user's own solver gets the
// user's.
enum class Trust { submission, own_solver };

class Sandbox {
  public:
    Sandbox(Trust trust, const fs::path& parent, std::optional<Seconds> deadline)
        : trust_(trust), scratch_(parent), deadline_(deadline) {
        if (trust == Trust::submission && geteuid() == 0) user_ = unused_user();
        fs::create_directory(desk());
        chmod(desk().c_str(), 0700);
        make_folder("home");
    }

    // The grader's own folder.
    fs::path desk() const { return scratch_.path() / "desk"; }
    fs::path home() const { return scratch_.path() / "home"; }
    // Its programs stand in for those that the machine lacks.
    fs::path stand_ins() const { return scratch_.path() / "bin"; }

    // A folder for the submission to use. It can change what is inside, but not the folder's place.
    fs::path make_folder(const std::string& name) const {
        fs::path folder = scratch_.path() / name;
        fs::create_directory(folder);
        chmod(folder.c_str(), 0700);
        hand_over(folder);
        return folder;
    }

    void hand_over(const fs::path& path) const {
        if (user_ && lchown(path.c_str(), *user_, *user_) != 0) {
            fail_io("hand over", escape(path.string()));
        }
    }

    // False for a link, which could lead to a file that only the grader may read.
    bool is_own_file(const fs::path& path) const {
        struct stat facts {};
        if (lstat(path.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) return false;
        return !user_ || facts.st_uid == *user_;
    }

    // False once a step has removed the folder, or put a link on the way to it.
    bool is_own_folder(const fs::path& folder) const {
        std::error_code error;
        return is_inside(folder, scratch_.path()) && is_folder(folder) &&
               fs::canonical(folder, error) == folder;
    }

    Outcome run(Command command, Caps caps) const {
        if (is_late()) {
            Outcome skipped;
            skipped.cap = Cap::deadline;
            return skipped;
        }
        if (trust_ == Trust::submission) command.environment = environment(command.folder);
        command.user = user_;
        caps.deadline = deadline_;
        return ::run(command, caps);
    }

    // A tool that the machine lacks must not cost a student marks.
    void require(const std::string& tool) const {
        Command search{{"/bin/sh", "-c", "command -v \"$0\"", tool}, "/"};
        search.environment = environment(search.folder);
        search.user = user_;
        if (!run_trusted(search).succeeded()) {
            throw Failure(format("this submission needs {}: install it", tool));
        }
    }

  private:
    bool is_late() const { return deadline_ && now() > *deadline_; }

    Words environment(const fs::path& folder) const {
        const char* const search_path = std::getenv("PATH");
        return {format("PATH={}:{}", search_path != nullptr ? search_path : "/usr/bin:/bin",
                       stand_ins().string()),
                "PWD=" + folder.string(),
                "HOME=" + home().string(),
                "TMPDIR=" + home().string(),
                "LC_ALL=C.UTF-8",
                java_options,
                jvm_options};
    }

    Trust trust_;
    Scratch scratch_;
    std::optional<Seconds> deadline_;
    std::optional<uid_t> user_;
};

}  // namespace grader
