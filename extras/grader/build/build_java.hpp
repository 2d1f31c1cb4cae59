// Builds a Java main without a Makefile, and finds the programs among compiled classes.
//
// All sources are compiled together, and those in which javac finds an error are left out until the
// rest compile. So a source that the main does not need does no harm.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common.hpp"
#include "grader/build/builder.hpp"
#include "grader/build/helpers.hpp"
#include "grader/build/project.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "lib/base/files.hpp"
#include "lib/base/pattern.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

// A jar that came with the upload is a library, and comes after the classes.
inline std::string class_path(const Project& project, const fs::path& classes) {
    Words places{classes.string()};
    for (const fs::path& jar : project.jars) places.push_back((project.top / jar).string());
    return joined(places, ":");
}

// Whether a class file holds this constant. Each is the byte 1, its length in two bytes, and
// itself.
inline bool has_constant(const std::string& bytes, const std::string& text) {
    return contains(bytes, std::string{'\1', '\0', static_cast<char>(text.size())} + text);
}

// None unless it is a class that names a main. A class also names itself, as in school/Maze, and
// the rest of its path is then the folder of all classes.
inline std::optional<Program> java_program(const Project& project, const fs::path& file) {
    if (extension_of(file) != ".class" || !is_file(file)) return std::nullopt;
    const std::string bytes = read_file(file);
    if (!has_constant(bytes, "main")) return std::nullopt;
    fs::path classes;
    for (const fs::path& step : file.parent_path()) {
        classes /= step;
        if (!is_inside(file, classes)) continue;
        const std::string path = below(classes, file).replace_extension().string();
        if (!has_constant(bytes, path)) continue;
        const std::string name = replaced(path, "/", ".");
        return Program{
            name, {"java", "-cp", class_path(project, classes), name}, project.top, true};
    }
    return std::nullopt;
}

class JavaBuild {
  public:
    JavaBuild(const Project& project, Builder& builder, fs::path main)
        : project_(project), builder_(builder), main_(std::move(main)) {}

    // The second build tries each rival, and also does without other folders, whose classes may
    // hide the library's.
    BuildResult build(Pass pass) {
        if (!builder_.has("javac")) return {};
        const Paths helpers = helpers_of(project_, main_, project_.java);
        if (pass == Pass::first) return compile({helpers, main_.string()});
        std::vector<Order> orders = with_each_rival_first(main_, helpers, definitions_in(helpers));
        const Paths near = beside(main_, helpers);
        if (near != helpers)
            orders.insert(orders.begin(), {near, main_.string() + " without other folders"});
        BuildResult built;
        for (const Order& order : orders) built.add(compile(order));
        return built;
    }

  private:
    // A Makefile may have put any link in its place.
    std::string text_of(const fs::path& source) const {
        const fs::path path = project_.top / source;
        return builder_.sandbox().leads_to_file(path) ? read_file(path) : "";
    }

    // Course systems and browsers rename files, and javac demands the name of the public class.
    fs::path true_name(const fs::path& source) const {
        const std::string text = text_of(source);
        const std::string words = joined(words_of(text, "_$"), " ");
        if (contains(words, format("class {} ", source.stem().string()))) return source;
        const std::optional<Match> match = search(
            text,
            "(^|[\n;]) *public +([a-z]+ +)?(class|interface|enum|record) +([^[:space:]<({/]+)");
        return match ? source.parent_path() / (match->groups[3] + ".java") : source;
    }

    Definitions definitions_in(const Paths& helpers) const {
        Definitions definitions;
        for (const fs::path& source : helpers)
            definitions[name_of(true_name(source))].push_back(source);
        definitions.erase(name_of(true_name(main_)));
        return definitions;
    }

    // The main comes first. A source that declares no type has nothing that it could need.
    Paths copy_sources(const Paths& helpers, const fs::path& folder) const {
        Paths sources{main_};
        for (const fs::path& source : helpers) {
            if (contains_any(text_of(source), {"class", "interface", "enum", "record"}))
                sources.push_back(source);
        }
        Paths copies;
        for (const fs::path& source : sources) {
            const fs::path name = true_name(source);
            if (is_among(name, copies)) continue;
            fs::create_directories((folder / name).parent_path());
            write_file((folder / name).string(), text_of(source));
            copies.push_back(name);
        }
        builder_.sandbox().hand_over_tree(folder);
        return copies;
    }

    // It ends long before a better compiler or collector would pay. A character for each byte takes
    // any file that was saved on Windows.
    Outcome javac(const Paths& sources, const fs::path& folder, const fs::path& classes) {
        Words words{"javac", "-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"};
        append(words, {"-d", classes.string(), "-cp", class_path(project_, classes)});
        for (const fs::path& source : sources) words.push_back("./" + source.string());
        append(words, {"-encoding", "UTF-8"});
        Outcome outcome = builder_.run(words, folder);
        if (!contains(outcome.errors, "unmappable character")) return outcome;
        words.back() = "ISO-8859-1";
        return builder_.run(words, folder);
    }

    // The main stays, whatever javac says of it.
    static Paths without_the_faulty(const Paths& sources, const Outcome& outcome) {
        Words faulty;
        for (const std::string& line : lines_of(outcome.errors)) {
            const std::optional<Match> error = search(line, ":[0-9]+: error: ");
            if (error) faulty.push_back(error->before);
        }
        Paths sound;
        for (const fs::path& source : sources) {
            if (sound.empty() || !is_among("./" + source.string(), faulty)) sound.push_back(source);
        }
        return sound;
    }

    BuildResult compile(const Order& order) {
        const fs::path folder = builder_.new_folder();
        const fs::path classes = builder_.new_folder();
        Paths sources = copy_sources(order.helpers, folder);
        Words errors;  // What the main cannot find may be in a source that was left out.
        while (true) {
            const Outcome outcome = javac(sources, folder, classes);
            if (outcome.succeeded()) return programs_in(classes, order.name);
            Reason failure = Builder::failure(outcome);
            const Paths sound = without_the_faulty(sources, outcome);
            if (sound == sources) {
                append(failure.details, errors);
                return {{}, failure};
            }
            if (errors.empty()) errors = failure.details;
            sources = sound;
        }
    }

    // A class names the source that it came from.
    BuildResult programs_in(const fs::path& classes, const std::string& name) const {
        const std::string source = name_of(true_name(main_));
        BuildResult built;
        for (const fs::path& file : own_files(classes)) {
            std::optional<Program> program = java_program(project_, classes / file);
            if (!program || !has_constant(read_file(classes / file), source)) continue;
            const std::string which =
                built.programs.empty() ? "" : format(" (class {})", program->name);
            program->name = project_.describe(name) + which;
            built.programs.push_back(*program);
        }
        return built;
    }

    const Project& project_;
    Builder& builder_;
    fs::path main_;
};

}  // namespace grader
