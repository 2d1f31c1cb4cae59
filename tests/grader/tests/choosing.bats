#!/usr/bin/env bats
# Where an upload leaves a choice, the visible cases pick, and the report says what was picked over what.
# shellcheck disable=SC2016

load ../../helpers
load submissions

@test "a draft that solves only the sample is passed over" {
    submission snl "echo '$(cat boards.expected)'" up/a
    submission snl "$SOLVE_BOARDS" up/b
    scores 100 SNL=up REPORTS=marks
    mentions stdout 'The grader picked b/snl over a/snl,'
    mentions marks/grades.csv ',picked b/snl over a/snl'
}

@test "the likelier name wins a tie, and a rival that was never built is named too" {
    mistaken snl path-of-2000 up/DRAFT
    mistaken snl none up/final
    scores 100 SNL=up
    mentions stdout 'The grader picked final/snl over DRAFT/Makefile,'
    needs g++
    put mazes/maze.cpp '#include <cstdlib>' 'int early = setenv("MISTAKE", "count-in-a-byte", 1);' \
        "$(solver_source maze)"
    put mazes/maze_fixed.cpp "$(solver_source maze)"
    scores 100 MAZE=mazes
    mentions stdout 'The grader picked maze_fixed.cpp over maze.cpp,'
}

@test "work that leaves no choice is told of none, though it loses marks" {
    needs g++
    put up/main.cpp '#include <cstdlib>' 'int early = setenv("MISTAKE", "starts-on-red", 1);' "$(solver_source maze)"
    put up/Makefile 'all: ; g++ main.cpp -o maze'
    scores 80 MAZE=up REPORTS=marks
    omits picked stdout marks/grades.csv
}

@test "of two sources that define the same thing, each is linked in turn" {
    needs g++
    put up/main.cpp 'int solve(int, char**);' 'int main(int c, char** v) { return solve(c, v); }'
    put up/solve.cpp 'int solve(int, char**) { return 0; }'
    put up/solve2.cpp "$(solver_source maze solve)"
    scores 100 MAZE=up
    mentions stdout 'The grader picked main.cpp with solve2.cpp over main.cpp with solve.cpp,'
}

@test "a source that only registers itself is linked too" {
    needs g++
    put up/main.cpp 'int (*chosen)(int, char**);' 'int main(int c, char** v) { return chosen ? chosen(c, v) : 1; }'
    put up/search.cpp "$(solver_source maze solve)" 'extern int (*chosen)(int, char**);' 'bool done = (chosen = solve);'
    scores 100 MAZE=up
}

@test "make's built-in rules do not stand in for a Makefile" {
    needs g++
    put up/snl.cpp "$(solver_source snl)"
    for rule in '' 'ladders: snl.cpp ; g++ snl.cpp -o ladders'; do
        put up/Makefile "$rule"
        scores 0 SNL=up
    done
    put up/Makefile 'help: ; @echo make snl' 'snl: snl.cpp'
    scores 100 SNL=up
}

@test "the limits on programs, archives and sources are told when they are met" {
    put up/Makefile 'all: ; for n in $$(seq 17); do cp /bin/true p$$n; done'
    scores 0 MAZE=up REPORTS=marks
    mentions stdout 'only the likeliest 16 programs were tried'
    mentions marks/grades.csv 'only the likeliest 16 programs were tried'
    needs tar g++
    mkdir many
    for n in {1..9}; do tar -cf "many/$n.tar" maze.txt; done
    for n in {1..65}; do touch "many/$n.cpp"; done
    put many/main.cpp "$(solver_source maze)"
    scores 100 MAZE=many
    mentions stdout 'only the likeliest 8 archives were tried'
    mentions stdout 'only the likeliest 64 C++ sources were tried'
}
