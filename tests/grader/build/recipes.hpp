// The ways to build an upload, likeliest first.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "common.hpp"
#include "grader/build/build_cpp.hpp"
#include "grader/build/build_java.hpp"
#include "grader/build/build_make.hpp"
#include "grader/build/diagnosis.hpp"
#include "grader/build/project.hpp"
#include "grader/build/upload.hpp"
#include "grader/build/workshop.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "lib/base/files.hpp"
#include "lib/base/puzzle.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"

namespace grader {

enum class Method { make, optimised_cpp, plain_cpp, java };

struct Recipe {
    const Project* project;
    Method method;
    Paths files;  // The Makefile, or the sources.
    // 0 for what the author may mean to be built. A higher number builds the same sources in
    // another way, in case the lower ones fall short.
    int fallback = 0;

    // The snl handout demands a Makefile.
    bool is_in_breach() const { return project->puzzle == Puzzle::snl && method != Method::make; }

    std::string name() const { return project->describe(listed(names_of(files))); }
};

using Recipes = std::vector<Recipe>;

// Whether each source lies in or below the folder of a Makefile.
inline bool are_made(const Project& project, const Paths& sources) {
    return std::all_of(sources.begin(), sources.end(), [&](const fs::path& source) {
        return std::any_of(
            project.makefiles.begin(), project.makefiles.end(), [&](const fs::path& makefile) {
                return is_inside(project.top / source, (project.top / makefile).parent_path());
            });
    });
}

// All the sources together. A stray one may spoil that, so then each that may be a main, with what
// it uses.
inline Recipes java_recipes(const Project& project, Workshop& workshop) {
    constexpr std::size_t max_mains = 8;
    if (project.java.empty()) return {};
    Recipes recipes{
        {&project, Method::java, project.java, are_made(project, project.java) ? 1 : 0}};
    if (project.java.size() == 1) return recipes;
    Paths mains;
    for (const fs::path& source : project.java) {
        const std::string text = read_file(project.top / source, mebibyte);
        if (contains_any(text, {"main(", "main ("})) mains.push_back(source);
    }
    for (const fs::path& source : workshop.first(max_mains, mains, "Java mains")) {
        recipes.push_back({&project, Method::java, {source}, 2});
    }
    return recipes;
}

inline Recipes recipes_for(const Projects& projects, Workshop& workshop) {
    Recipes recipes;
    for (const Project& project : projects) {
        for (const fs::path& makefile : project.makefiles) {
            recipes.push_back({&project, Method::make, {makefile}});
        }
        const bool cpp = !project.cpp.empty();
        const int fallback = are_made(project, project.cpp) ? 1 : 0;
        if (cpp) recipes.push_back({&project, Method::optimised_cpp, project.cpp, fallback});
        append(recipes, java_recipes(project, workshop));
        if (cpp) recipes.push_back({&project, Method::plain_cpp, project.cpp, 3});
    }
    return recipes;
}

inline Candidates build_by(const Recipe& recipe, Workshop& workshop) {
    const Project& project = *recipe.project;
    if (recipe.method == Method::make) return MakeBuild(project, workshop, recipe.files[0]).build();
    if (recipe.method == Method::java) return build_java(project, workshop, recipe.files);
    const Optimising optimising =
        recipe.method == Method::optimised_cpp ? Optimising::on : Optimising::off;
    return CppBuild(project, workshop, optimising).build();
}

inline Candidates follow(const Recipe& recipe, Workshop& workshop) {
    const Project& project = *recipe.project;
    const bool one_of_several = recipe.method == Method::java && recipe.files != project.java;
    Candidates candidates = build_by(recipe, workshop);
    for (Candidate& candidate : candidates) {
        Program* const program = std::get_if<Program>(&candidate);
        if (program == nullptr) {
            candidate = true_cause(project, std::get<Reason>(candidate));
            continue;
        }
        program->spelled_names = project.spelled_names;
        if (one_of_several) program->name += " of " + recipe.files[0].string();
        if (recipe.is_in_breach()) program->breach = "No Makefile made snl";
    }
    return candidates;
}

}  // namespace grader
