// Temporary folders.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <exception>
#include <string>

#include "common.hpp"
#include "lib/base/files.hpp"

// Root's TMPDIR is often closed to the user that a submission runs as.
inline fs::path temporary_folder() { return geteuid() == 0 ? "/tmp" : fs::temp_directory_path(); }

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
