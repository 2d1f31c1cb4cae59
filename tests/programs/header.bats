#!/usr/bin/env bats
# Misuse of common.hpp is refused, and never undefined.

load ../helpers

@test "a List cannot be copied, and format takes just as many values as it has gaps" {
    needs g++
    echo '#include "common.hpp"
        static_assert(!std::is_copy_constructible_v<List<int>> && !std::is_copy_assignable_v<List<int>>);
        int main() {
            for (const char* pattern : {"{}", "{} {}", "{} {} {}"}) {
                try { std::puts(format(pattern, 1, 2).c_str()); } catch (const std::logic_error&) { std::puts("no"); }
            }
        }' >misuse.cpp
    g++ -std=c++17 -I "$ROOT" misuse.cpp -o misuse
    exits 0 ./misuse
    holds stdout no '1 2' no
}

@test "any exception ends in a message and status 2" {
    needs g++
    echo '#include "common.hpp"
        bool run(const Arguments&) { throw std::out_of_range("unforeseen"); }
        int main(int argc, char** argv) { return run_program({"thrower", "", run}, argc, argv); }' >thrower.cpp
    g++ -std=c++17 -I "$ROOT" thrower.cpp -o thrower -lstdc++fs
    refuses 'thrower: unforeseen' ./thrower
}
