// Temporary folders.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <exception>
#include <string>
#include <system_error>

#include "common.hpp"
#include "lib/base/files.hpp"

// Those in which anyone may write.
inline Paths shared_folders() { return {"/tmp", "/var/tmp", "/dev/shm"}; }

// Whether any user may pass through a folder, and through each on the way to it.
inline bool is_open_to_all(const fs::path& folder) {
    fs::path way;
    for (const fs::path& step : folder) {
        way /= step;
        if ((fs::status(way).permissions() & fs::perms::others_exec) == fs::perms::none) {
            return false;
        }
    }
    return true;
}

// A TMPDIR that cannot be reached is passed over, whatever the error. So is root's if it is closed
// to the user that a submission runs as.
inline fs::path temporary_folder() {
    std::error_code unreachable;
    const fs::path named = fs::temp_directory_path(unreachable);
    if (unreachable || access(named.c_str(), X_OK) != 0) return fs::canonical("/tmp");
    const fs::path folder = fs::canonical(named);
    return geteuid() != 0 || is_open_to_all(folder) ? folder : fs::path("/tmp");
}

// A new folder that lasts as long as this value. Other users may pass through it, but not list it.
class Scratch {
  public:
    explicit Scratch(const fs::path& parent = temporary_folder()) {
        std::string name = (fs::canonical(parent) / "grader.XXXXXX").string();
        if (mkdtemp(name.data()) == nullptr) fail_io("create", name);
        path_ = name;
        chmod(path_.c_str(), 0711);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        try {
            remove_tree(path_);
        } catch (const std::exception& error) {
            tell("grader: a temporary folder is left", error.what());
        }
    }

    const fs::path& path() const { return path_; }

  private:
    fs::path path_;
};
