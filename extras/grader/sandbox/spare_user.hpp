// The user that a submission is built and run as under root, and the folders that it shares with
// everyone else.
#pragma once

#include <pwd.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

#include <exception>
#include <map>
#include <set>

#include "common.hpp"
#include "lib/base/files.hpp"
#include "lib/base/scratch.hpp"
#include "lib/process/process_table.hpp"

namespace grader {

// What lies directly in the folders where anyone may write, by its owner.
inline std::map<uid_t, Paths> shared_entries() {
    std::map<uid_t, Paths> entries;
    for (const fs::path& folder : shared_folders()) {
        if (!fs::is_directory(folder)) continue;
        for (const fs::path& entry : entries_of(folder)) {
            struct stat facts {};
            if (lstat(entry.c_str(), &facts) == 0) entries[facts.st_uid].push_back(entry);
        }
    }
    return entries;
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
        try {
            const Paths own = shared_entries()[id_];
            for (const fs::path& path : own) remove_tree(path);
        } catch (const std::exception& error) {
            tell("grader: a submission's file is left", error.what());
        }
    }

    uid_t id() const { return id_; }

  private:
    uid_t id_;
};

}  // namespace grader
