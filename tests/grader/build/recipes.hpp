// The ways to build an upload, likeliest first. The next is tried only if the sample has not yet
// earned full marks.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/build_cpp.hpp"
#include "grader/build/build_java.hpp"
#include "grader/build/build_make.hpp"
#include "grader/build/project.hpp"
#include "grader/build/upload.hpp"
#include "grader/build/workshop.hpp"
#include "grader/model/cause.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

enum class Method { make, optimised_cpp, plain_cpp, java };

struct Recipe {
    const Project* project;
    Method method;
    Paths files{};  // The Makefile, or the Java sources.
};

// All the sources together. A stray one may spoil that, so then each that may be a main, with what
// it uses.
inline std::vector<Recipe> java_recipes(const Project& project) {
    constexpr std::size_t most = 8;
    std::vector<Recipe> recipes{{&project, Method::java, project.java}};
    if (project.java.size() == 1) return recipes;
    for (const fs::path& source : project.java) {
        const bool may_be_main = contains(read_file(project.top / source, mebibyte), "main");
        if (may_be_main && recipes.size() <= most) {
            recipes.push_back({&project, Method::java, {source}});
        }
    }
    return recipes;
}

inline std::vector<Recipe> recipes_for(const Upload& upload) {
    std::vector<Recipe> recipes;
    for (const Project& project : upload.projects) {
        for (const fs::path& makefile : project.makefiles) {
            recipes.push_back({&project, Method::make, {makefile}});
        }
        if (project.puzzle == Puzzle::snl) continue;  // Its handout demands a Makefile.
        if (!project.cpp.empty()) recipes.push_back({&project, Method::optimised_cpp});
        if (!project.java.empty()) append(recipes, java_recipes(project));
        if (!project.cpp.empty()) recipes.push_back({&project, Method::plain_cpp});
    }
    return recipes;
}

inline Candidates follow(const Recipe& recipe, Workshop& workshop) {
    const Project& project = *recipe.project;
    if (recipe.method == Method::make) return MakeBuild(project, workshop, recipe.files[0]).build();
    if (recipe.method == Method::java) return build_java(project, workshop, recipe.files);
    const Optimising optimising =
        recipe.method == Method::optimised_cpp ? Optimising::on : Optimising::off;
    return CppBuild(project, workshop, optimising).build();
}

// For an upload that has no recipe.
inline Reason why_nothing_is_built(const Upload& upload, Puzzle puzzle) {
    if (upload.torn) return *upload.torn;
    Reason reason{Cause::nothing_to_build, "there is no Makefile"};
    if (puzzle == Puzzle::maze) reason.sequel += ", and no C++ or Java source";
    Words names;
    for (const Project& project : upload.projects) {
        append(names, names_of(project.files));
        const std::optional<std::string> language = other_language(project);
        if (!language || reason.cause == Cause::other_language) continue;
        reason.cause = Cause::other_language;
        reason.sequel += format(": the upload is in {}", *language);
    }
    reason.details.push_back(names.empty()
                                 ? "The upload is empty, or holds only what a compiler made."
                                 : "The upload holds " + listed(names) + ".");
    return reason;
}

}  // namespace grader
