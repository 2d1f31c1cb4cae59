// The mistakes that a plain solver is to make, named in the variable MISTAKE. No name is a part of
// another.
#pragma once

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <utility>
#include <vector>

class Mistake {
  public:
    explicit Mistake(std::vector<const char*> known) : known_(std::move(known)) {}

    bool is(const char* name) const {
        return chosen_ != nullptr && std::strstr(chosen_, name) != nullptr;
    }

    // Prints a name on each line, and returns the exit status.
    int list() const {
        for (const char* const name : known_) std::cout << name << '\n';
        return 0;
    }

  private:
    std::vector<const char*> known_;
    const char* chosen_ = std::getenv("MISTAKE");
};
