// Builds a C++ main without a Makefile.
//
// Each source is compiled alone, and once. A main is linked against an archive of the others, from
// which the linker takes only what that main needs. So a second main, a source that is also
// #included and a stray file that does not compile do no harm.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "grader/build/builder.hpp"
#include "grader/build/helpers.hpp"
#include "grader/build/project.hpp"
#include "grader/model/cause.hpp"
#include "grader/model/program.hpp"
#include "lib/base/files.hpp"
#include "lib/base/text.hpp"
#include "lib/process/outcome.hpp"

namespace grader {

class CppBuild {
  public:
    // The first build is optimised, and the second is not.
    CppBuild(const Project& project, Builder& builder, Pass pass)
        : project_(project), builder_(builder), pass_(pass), folder_(builder.new_folder()) {}

    // The first build compiles other folders only if it must, since a library may be large.
    BuildResult build(const fs::path& main) {
        if (!builder_.has("g++")) return {};
        if (!object_of(main).has_main()) return {{}, object_of(main).failure};
        const Paths near = beside(main, project_.cpp);
        if (pass_ == Pass::first && near != project_.cpp) {
            BuildResult built = link_each_way(main, near);
            if (!built.failure) return built;
        }
        return link_each_way(main, project_.cpp);
    }

  private:
    struct Object {
        std::string name;
        Words symbols{};  // Those that no other object may define too.
        std::optional<Reason> failure{};

        bool has_main() const { return is_among("main", symbols) || is_among("_main", symbols); }
    };

    enum class Linking { as_needed, all };

    // A function that can end without its return works unoptimised, and crashes optimised.
    std::vector<Words> flags_to_try() const {
        std::vector<Words> flags{{"-std=gnu++17"}, {"-std=gnu++2a"}, {"-std=gnu++14"}};
        if (pass_ == Pass::first) {
            flags.insert(flags.begin(), {"-std=gnu++17", "-O2", "-Werror=return-type"});
        }
        return flags;
    }

    // Each folder on the way to a header, nearest first. Between <>, the system's headers win. The
    // second build takes equally near ones in the other order, as two headers may have one name.
    Words include_flags(const fs::path& source) const {
        Paths headers = project_.headers;
        if (pass_ == Pass::second) std::reverse(headers.begin(), headers.end());
        Words folders{".", ".."};
        for (const fs::path& header : helpers_of(project_, source, headers)) {
            fs::path folder = ".";
            for (const fs::path& part : header.parent_path()) {
                folder /= part;
                add_once(folders, folder.string());
            }
        }
        Words flags;
        for (const std::string& folder : folders) {
            append(flags, {"-iquote", folder, "-idirafter", folder});
        }
        return flags;
    }

    const Object& object_of(const fs::path& source) {
        if (objects_.count(source) == 0) objects_.emplace(source, compile(source));
        return objects_.at(source);
    }

    Object compile(const fs::path& source) {
        const std::string stem = source.stem().string().substr(0, 100);
        Object object{format("{}-{}.o", objects_.size() + 1, stem)};
        const std::string name = std::isalnum(static_cast<unsigned char>(source.string()[0])) != 0
                                     ? source.string()
                                     : "./" + source.string();  // Or it might pass for an option.
        for (const Words& flags : flags_to_try()) {
            Words words{"g++", "-c", "-x", "c++", name, "-o", (folder_ / object.name).string()};
            append(words, flags);
            append(words, include_flags(source));
            const Outcome outcome = builder_.run(words, project_.top);
            if (outcome.succeeded()) return {object.name, symbols_in(object.name)};
            const bool optimised = is_among("-O2", flags);
            if (outcome.has_hung()) return {object.name, {}, Builder::failure(outcome)};
            if (!object.failure && !optimised) object.failure = Builder::failure(outcome);
        }
        return object;
    }

    Words symbols_in(const std::string& object) {
        Words symbols;
        for (const std::string& line :
             lines_of(builder_.run({"nm", "-gP", object}, folder_).output)) {
            const Words fields = words_of(line);
            if (fields.size() > 1 && is_among(fields[1], {"T", "D", "B", "R"}))
                symbols.push_back(fields[0]);
        }
        return symbols;
    }

    // The second build also links all the sources, as "g++ *.cpp" does, for one that only registers
    // itself and so is never asked for.
    BuildResult link_each_way(const fs::path& main, const Paths& sources) {
        Paths helpers;
        Definitions definitions;
        Words errors;  // What is undefined may be in a source that did not compile.
        for (const fs::path& source : helpers_of(project_, main, sources)) {
            const Object& object = object_of(source);
            if (object.has_main()) continue;
            if (!object.failure) helpers.push_back(source);
            if (object.failure && errors.empty()) errors = object.failure->details;
            for (const std::string& symbol : object.symbols) definitions[symbol].push_back(source);
        }
        std::vector<Order> orders = with_each_rival_first(main, helpers, definitions);
        if (orders.empty()) orders.push_back({helpers, main.string()});
        BuildResult built;
        for (const Order& order : orders) built.add(link(main, order, Linking::as_needed));
        if (pass_ == Pass::second && !helpers.empty()) {
            built.add(link(main, {helpers, main.string() + " with all the sources"}, Linking::all));
        }
        if (built.failure) append(built.failure->details, errors);
        return built;
    }

    // It gives nothing if an earlier link gave the very same bytes.
    BuildResult link(const fs::path& main, const Order& order, Linking linking) {
        ++links_;
        const std::string program = format("{}.out", links_);
        Words objects;
        for (const fs::path& helper : order.helpers) objects.push_back(object_of(helper).name);
        if (linking == Linking::as_needed && !objects.empty()) {
            Words pack{"ar", "rcs", program + ".a"};
            append(pack, objects);
            builder_.run(pack, folder_);
            objects = {program + ".a"};
        }
        Words words{"g++", "-pthread", "-o", program, object_of(main).name};
        append(words, objects);
        const Outcome outcome = builder_.run(words, folder_);
        if (!outcome.succeeded()) return {{}, Builder::failure(outcome)};
        const std::size_t checksum = std::hash<std::string>()(read_file(folder_ / program));
        if (is_among(checksum, checksums_)) return {};
        checksums_.push_back(checksum);
        const std::string how = pass_ == Pass::first ? "" : " (not optimised)";
        return {{Program{project_.describe(order.name) + how,
                         {(folder_ / program).string()},
                         (project_.top / main).parent_path()}}};
    }

    const Project& project_;
    Builder& builder_;
    Pass pass_;
    fs::path folder_;
    std::map<fs::path, Object> objects_;  // By source.
    std::vector<std::size_t> checksums_;  // Of the programs.
    int links_ = 0;
};

}  // namespace grader
