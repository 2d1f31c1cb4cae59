// Builds C++ sources that have no Makefile: a program for each main.
//
// Each source is compiled alone. A main is linked against an archive of the others, from which the
// linker takes only what that main needs. So a second main, a source that is also #included and a
// stray file that does not compile do no harm.
#pragma once

#include <cctype>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/project.hpp"
#include "grader/build/workshop.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/base/units.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

enum class Optimising { on, off };

class CppBuild {
  public:
    CppBuild(const Project& project, Workshop& workshop, Optimising optimising)
        : project_(project),
          workshop_(workshop),
          optimising_(optimising),
          folder_(workshop.new_folder()) {}

    Candidates build() {
        workshop_.sandbox().require("g++");
        for (const fs::path& source : project_.cpp) {
            if (units_.size() < max_sources) units_.push_back(compile(source));
        }
        Candidates candidates;
        for (const Unit& unit : units_) {
            if (unit.has_main) candidates.push_back(link(unit));
        }
        if (!candidates.empty()) return candidates;
        const Reason no_main{Cause::missing_program,
                             "no source has a main",
                             {"The build compiled " + listed(names_of(project_.cpp)) + "."}};
        return {first_compile_failure().value_or(no_main)};
    }

  private:
    static constexpr std::size_t max_sources = 64;
    static constexpr std::size_t max_header_folders = 64;

    struct Unit {
        fs::path source;
        std::string object;
        std::optional<Reason> failure{};
        bool has_main = false;
    };

    // A function that can end without its return works unoptimised, and crashes optimised.
    std::vector<Words> flags_to_try() const {
        std::vector<Words> flags{{"-std=gnu++17"}, {"-std=gnu++2a"}, {"-std=gnu++14"}};
        if (optimising_ == Optimising::on) {
            flags.insert(flags.begin(), {"-std=gnu++17", "-O2", "-Werror=return-type"});
        }
        return flags;
    }

    // Each folder on the way to a header. Between <>, the system's headers win.
    Words include_flags() const {
        Words folders{".", ".."};
        for (const fs::path& header : project_.headers) {
            fs::path folder = ".";
            for (const fs::path& part : header.parent_path()) {
                folder /= part;
                const bool wanted =
                    folders.size() < max_header_folders && !is_among(folder.string(), folders);
                if (wanted) folders.push_back(folder.string());
            }
        }
        Words flags;
        for (const std::string& folder : folders) {
            append(flags, {"-iquote", folder, "-idirafter", folder});
        }
        return flags;
    }

    Unit compile(const fs::path& source) {
        const std::string stem = source.stem().string().substr(0, 100);
        Unit unit{source, format("{}-{}.o", units_.size() + 1, stem)};
        const std::string name = std::isalnum(static_cast<unsigned char>(source.string()[0])) != 0
                                     ? source.string()
                                     : "./" + source.string();  // Or it might pass for an option.
        for (const Words& flags : flags_to_try()) {
            Words words{"g++", "-c", "-x", "c++", name, "-o", (folder_ / unit.object).string()};
            append(words, flags);
            append(words, include_flags());
            const Outcome outcome = workshop_.run(words, project_.top);
            if (outcome.succeeded()) {
                unit.failure.reset();
                unit.has_main = defines_main(unit);
                return unit;
            }
            const bool optimised = is_among("-O2", flags);
            if (!unit.failure && !optimised) unit.failure = Workshop::failure(outcome);
        }
        const fs::path path = project_.top / source;
        unit.has_main =
            workshop_.sandbox().is_own_file(path) && contains(read_file(path, mebibyte), " main");
        return unit;
    }

    bool defines_main(const Unit& unit) {
        const Outcome symbols = workshop_.run({"nm", "-gP", unit.object}, folder_);
        return contains_any("\n" + symbols.output, {"\nmain T", "\n_main T"});
    }

    std::optional<Reason> first_compile_failure() const {
        for (const Unit& unit : units_) {
            if (unit.failure) return unit.failure;
        }
        return std::nullopt;
    }

    // Of two that define the same thing the linker takes the first, so those beside the main come
    // first, and other mains last.
    Words objects_for(const Unit& main) const {
        Words near;
        Words far;
        Words mains;
        for (const Unit& unit : units_) {
            if (&unit == &main || unit.failure) continue;
            if (unit.has_main) {
                mains.push_back(unit.object);
            } else if (unit.source.parent_path() == main.source.parent_path()) {
                near.push_back(unit.object);
            } else {
                far.push_back(unit.object);
            }
        }
        append(near, far);
        append(near, mains);
        return near;
    }

    Candidate link(const Unit& main) {
        if (main.failure) return *main.failure;
        const std::string program = fs::path(main.object).stem().string() + ".out";
        Words words{"g++", "-pthread", "-o", program, main.object};
        const Words others = objects_for(main);
        if (!others.empty()) {
            Words pack{"ar", "rcs", program + ".a"};
            append(pack, others);
            workshop_.run(pack, folder_);
            words.push_back(program + ".a");
        }
        const Outcome outcome = workshop_.run(words, folder_);
        if (!outcome.succeeded()) return link_failure(outcome);
        const std::string how = optimising_ == Optimising::on ? "" : ", not optimised";
        const std::string name = project_.describe(main.source.string()) + how;
        return Program{
            name, {(folder_ / program).string()}, (project_.top / main.source).parent_path()};
    }

    // What is undefined may be in a source that did not compile.
    Reason link_failure(const Outcome& outcome) const {
        Reason reason = first_compile_failure().value_or(Reason{Cause::build_failed});
        const Reason linker = Workshop::failure(outcome);
        if (reason.sequel.empty()) reason.sequel = linker.sequel;
        append(reason.details, linker.details);
        return reason;
    }

    const Project& project_;
    Workshop& workshop_;
    Optimising optimising_;
    fs::path folder_;
    std::vector<Unit> units_;
};

}  // namespace grader
