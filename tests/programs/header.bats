#!/usr/bin/env bats
# Misuse of common.hpp is refused, and never undefined.

load ../helpers

@test "a List cannot be copied, a Search knows its room, and format takes just as many values as it has gaps" {
    needs g++
    echo '#include "common.hpp"
        static_assert(!std::is_copy_constructible_v<List<int>> && !std::is_copy_assignable_v<List<int>>);
        static_assert(Search<4>::has_room((1 << 30) - 1, (1 << 30) - 1));
        static_assert(!Search<4>::has_room(1 << 30, 0) && !Search<4>::has_room(0, 1 << 30));
        int main() {
            for (const char* pattern : {"{}", "{} {}", "{} {} {}"}) {
                try { std::puts(format(pattern, 1, 2).c_str()); } catch (const std::logic_error&) { std::puts("no"); }
            }
        }' >misuse.cpp
    g++ -std=c++17 -I "$ROOT" misuse.cpp -o misuse
    exits 0 ./misuse
    holds stdout no '1 2' no
}

@test "a signal that had to wait comes once, past one that is ignored, and any exception ends in a message and status 2" {
    needs g++
    echo '#include "common.hpp"
        bool run(const Arguments&) {
            std::signal(SIGINT, [](int) { std::puts("signal"); });
            std::signal(SIGHUP, SIG_IGN);
            { Uninterrupted first; std::raise(SIGINT); std::raise(SIGHUP); std::puts("waited"); }
            { Uninterrupted second; }
            throw std::out_of_range("unforeseen");
        }
        int main(int argc, char** argv) { return run_program({"thrower", "", run}, argc, argv); }' >thrower.cpp
    g++ -std=c++17 -I "$ROOT" thrower.cpp -o thrower -lstdc++fs
    refuses 'thrower: unforeseen' ./thrower
    holds stdout waited signal
}
