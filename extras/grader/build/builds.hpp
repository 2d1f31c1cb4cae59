// The builds of an upload, in the order in which they are tried, and the programs that each gives.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "common.hpp"
#include "grader/build/build_cpp.hpp"
#include "grader/build/build_java.hpp"
#include "grader/build/build_make.hpp"
#include "grader/build/builder.hpp"
#include "grader/build/diagnosis.hpp"
#include "grader/build/project.hpp"
#include "grader/model/program.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"

namespace grader {

struct Build {
    const Project* project;
    fs::path file;  // The Makefile, or the source with the main.
    Pass pass = Pass::first;
    bool is_repeat = false;  // An earlier build has dealt with the same source.

    bool uses_make() const { return is_makefile_name(file); }

    // The snl handout demands a Makefile.
    bool departs() const { return project->puzzle == Puzzle::snl && !uses_make(); }

    std::string name() const { return project->describe(file.string()); }
};

inline bool is_under_a_makefile(const Project& project, const fs::path& source) {
    return std::any_of(
        project.makefiles.begin(), project.makefiles.end(), [&](const fs::path& makefile) {
            return is_inside(project.top / source, (project.top / makefile).parent_path());
        });
}

// Nearest the top first, and then by path. The repeats come after all others.
inline std::vector<Build> builds_for(const Projects& projects) {
    std::vector<Build> builds;
    std::vector<Build> last;
    for (const Project& project : projects) {
        for (const fs::path& file : project.files) {
            if (is_among(file, project.makefiles))
                builds.push_back({&project, file, Pass::first, project.is_repeat});
            if (!is_among(file, project.mains)) continue;
            const bool is_repeat = project.is_repeat || is_under_a_makefile(project, file);
            builds.push_back({&project, file, Pass::first, is_repeat});
            last.push_back({&project, file, Pass::second, true});
        }
    }
    std::stable_partition(builds.begin(), builds.end(),
                          [](const Build& build) { return !build.is_repeat; });
    append(builds, last);
    return builds;
}

// It keeps what it has compiled for the builds that follow.
class BuildCache {
  public:
    explicit BuildCache(Builder& builder) : builder_(builder) {}

    BuildResult run(const Build& build) {
        const Project& project = *build.project;
        BuildResult built = compile(build);
        builder_.sandbox().keep();
        if (built.failure) built.failure = true_cause(project, *built.failure, builder_.sandbox());
        for (Program& program : built.programs) {
            program.spelled_names = project.spelled_names;
            program.is_repeat = build.is_repeat;
            if (build.departs()) program.departure = "No Makefile made snl";
        }
        return built;
    }

  private:
    BuildResult compile(const Build& build) {
        const Project& project = *build.project;
        if (build.uses_make()) return MakeBuild(project, builder_, build.file).build();
        if (!is_cpp(build.file)) return JavaBuild(project, builder_, build.file).build(build.pass);
        const auto cpp = cpp_.try_emplace({&project, build.pass}, project, builder_, build.pass);
        return cpp.first->second.build(build.file);
    }

    Builder& builder_;
    std::map<std::pair<const Project*, Pass>, CppBuild> cpp_;
};

}  // namespace grader
