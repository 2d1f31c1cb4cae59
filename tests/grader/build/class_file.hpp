// Finds a main in a compiled Java class. The format is that of chapter 4 of the JVM's
// specification.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "lib/base/files.hpp"
#include "lib/base/units.hpp"

namespace grader {

// Any read past the end throws std::out_of_range.
class ClassFile {
  public:
    explicit ClassFile(std::string bytes) : bytes_(std::move(bytes)) {}

    // The class's name, such as "school/Maze", if it has a main.
    std::optional<std::string> main_class() {
        skip(8);  // The signature and the version.
        read_constants();
        skip(2);  // The class's flags.
        const std::string name = texts_.at(class_names_.at(number(2)));
        skip(2);              // The superclass.
        skip(2 * number(2));  // The interfaces.
        read_members();       // The fields.
        if (read_members()) return name;
        return std::nullopt;
    }

  private:
    using Index = std::size_t;  // Among the constants.
    enum Tag : std::size_t { text = 1, long_number = 5, double_number = 6, class_name = 7 };

    void skip(Bytes count) { at_ += count; }

    std::size_t number(Bytes size) {
        std::size_t value = 0;
        for (Bytes index = 0; index < size; ++index) {
            value = value * 256 + static_cast<unsigned char>(bytes_.at(at_ + index));
        }
        skip(size);
        return value;
    }

    void read_constants() {
        constexpr std::array<Bytes, 21> size_by_tag{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                                    4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        const Index end = number(2);
        for (Index index = 1; index < end; ++index) {
            const std::size_t tag = number(1);
            if (tag == text) {
                const Bytes size = number(2);
                texts_[index] = bytes_.substr(at_, size);
                skip(size);
            } else if (tag == class_name) {
                class_names_[index] = number(2);
            } else {
                skip(size_by_tag.at(tag));
            }
            if (tag == long_number || tag == double_number) ++index;  // These take two places.
        }
    }

    // Reads the fields or the methods, and tells whether one is a main.
    bool read_members() {
        constexpr std::size_t public_static = 0x0009;
        bool found = false;
        for (std::size_t members = number(2); members > 0; --members) {
            const bool callable = (number(2) & public_static) == public_static;
            const std::string name = texts_.at(number(2));
            const std::string type = texts_.at(number(2));
            if (callable && name == "main" && type == "([Ljava/lang/String;)V") found = true;
            for (std::size_t attributes = number(2); attributes > 0; --attributes) {
                skip(2);
                skip(number(4));
            }
        }
        return found;
    }

    std::string bytes_;
    Bytes at_ = 0;
    std::map<Index, std::string> texts_;
    std::map<Index, Index> class_names_;
};

inline std::optional<std::string> main_class_in(const fs::path& file) {
    try {
        return ClassFile(read_file(file, 10 * mebibyte)).main_class();
    } catch (const std::out_of_range&) {
        return std::nullopt;  // It is no class file.
    }
}

}  // namespace grader
