// The folder in which a run's files are laid out and looked for. A submission may have put links
// anywhere, so none is followed.
#pragma once

#include <string>

#include "common.hpp"
#include "grader/model/program.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "lib/base/files.hpp"

namespace grader {

class RunFolder {
  public:
    // The user's own solver has no folder here, and a build may have removed its own.
    RunFolder(const Sandbox& sandbox, const Program& program)
        : sandbox_(sandbox),
          folder_(sandbox.is_own_folder(program.folder) ? program.folder : sandbox.home()) {}

    const fs::path& folder() const { return folder_; }

    fs::path path_of(const fs::path& name) const { return path_from(folder_, name); }

    std::string name_for(const fs::path& path) const {
        return (is_inside(path, folder_) ? below(folder_, path) : path).string();
    }

    bool holds(const std::string& name) const { return sandbox_.is_own_file(path_of(name)); }

    // Makes the folders on the way, and removes what has the name. False where that cannot be done.
    bool clear(const std::string& name) const {
        const fs::path path = path_of(name);
        if (!is_inside(path, sandbox_.student_folder()) || is_folder(path)) return false;
        fs::path folder = sandbox_.student_folder();
        for (const fs::path& step : below(sandbox_.student_folder(), path).parent_path()) {
            folder /= step;
            if (is_absent(folder)) {
                fs::create_directory(folder);
                sandbox_.hand_over(folder);
            }
            if (!is_folder(folder)) return false;
        }
        remove_tree(path);
        return true;
    }

    void put(const std::string& name, const std::string& text) const {
        if (!clear(name)) return;
        write_file(path_of(name).string(), text);
        sandbox_.hand_over(path_of(name));
    }

  private:
    const Sandbox& sandbox_;
    fs::path folder_;
};

}  // namespace grader
