// The user that a submission is built and run as under root, and the folders that it shares with
// everyone else.
#pragma once

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <exception>
#include <map>
#include <set>

#include "common.hpp"
#include "lib/base/files.hpp"
#include "lib/process/process_table.hpp"
#include "lib/process/signals.hpp"

namespace grader {

// What lies directly in the folders where anyone may write, by its owner.
inline std::map<uid_t, Paths> shared_entries() {
    std::map<uid_t, Paths> entries;
    for (const fs::path& folder : Paths{"/tmp", "/var/tmp", "/dev/shm"}) {
        if (!fs::is_directory(folder)) continue;
        for (const fs::path& entry : entries_of(folder)) {
            struct stat facts {};
            if (lstat(entry.c_str(), &facts) == 0) entries[facts.st_uid].push_back(entry);
        }
    }
    return entries;
}

// For a destructor: neither listing the paths nor removing them may throw.
template <typename List>
void remove_leftovers(List list) {
    try {
        for (const fs::path& path : list()) remove_tree(path);
    } catch (const std::exception& error) {
        tell("grader: a submission's file is left", error.what());
    }
}

// It starts with no name, no process and no shared file, so what it owns there in the end is the
// submission's, and is removed.
class SpareUser {
  public:
    // The search starts from the process id, so that graders which run side by side get different
    // users.
    SpareUser() : id_(40'000 + static_cast<uid_t>(getpid()) % 20'000) {
        const std::set<uid_t> busy = users_with_processes();
        const std::map<uid_t, Paths> owners = shared_entries();
        while (getpwuid(id_) != nullptr || busy.count(id_) != 0 || owners.count(id_) != 0) ++id_;
    }

    SpareUser(const SpareUser&) = delete;
    SpareUser& operator=(const SpareUser&) = delete;

    ~SpareUser() {
        remove_leftovers([&]() -> Paths { return shared_entries()[id_]; });
    }

    uid_t id() const { return id_; }

  private:
    uid_t id_;
};

// Two students may pick one name in /tmp. Whoever has this value has /tmp to itself, among the
// graders that ask. Those of its places that were not there before are removed in the end.
class TurnInTmp {
  public:
    explicit TurnInTmp(const Paths& places) : folder_(open_to_read("/tmp")) {
        if (!folder_) fail_io("open", "/tmp");
        while (flock(fileno(folder_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            throw_if_interrupted();
            nap(0.05);
        }
        for (const fs::path& place : places) {
            if (is_absent(place)) made_.push_back(place);
        }
    }

    TurnInTmp(const TurnInTmp&) = delete;
    TurnInTmp& operator=(const TurnInTmp&) = delete;
    ~TurnInTmp() {
        remove_leftovers([&] { return made_; });
    }

  private:
    File folder_;
    Paths made_;
};

}  // namespace grader
