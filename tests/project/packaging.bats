#!/usr/bin/env bats
# make dist, install and uninstall, and an autograder's treatment of the zip.

load ../helpers

# 384 MB, and 5 s of processor time.
graded() (
    ulimit -t 5 || exit 125
    within 366 "$@"
)

copy_project() {
    mkdir project
    cp -R "$ROOT"/{Makefile,snl.cpp,graph_traversal.cpp,common.hpp,docs} project
}

# A compiler that takes no time: it writes its own name to the file after -o.
quick_make() {
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nwhile [ $# -gt 0 ]; do [ "$1" != -o ] || echo quick >"$2"; shift; done\n' >quick
    chmod +x quick
    plain_make -C project CXX="$WORK/quick" "$@"
}

@test "the zip is flat, passes as an autograder runs it, and installs" {
    needs zip unzip
    copy_project
    mkdir upload
    exits 0 plain_make -C project dist
    unzip -Z1 project/submission.zip | LC_ALL=C sort >names
    holds names Makefile common.hpp graph_traversal.cpp report.md snl.cpp

    unzip -q project/submission.zip -d upload
    chmod a-x upload/*
    exits 0 plain_make -C upload clean
    exits 0 plain_make -C upload -j2
    holds stderr
    for input in "$ROOT"/inputs/snl/*.txt; do
        graded upload/snl "$(cat "$input")" >out || [ $? = 1 ]
        cmp out "$ROOT/expected/snl/${input##*/}"
    done
    for input in "$ROOT"/inputs/maze/*.txt; do
        graded upload/GraphTraversal "$input" out || [ $? = 1 ]
        cmp out "$ROOT/expected/maze/${input##*/}"
    done

    for program in snl GraphTraversal; do
        for option in --check --svg --sheet; do
            refuses "$program: $option is not in this copy: it comes with the project's repository" \
                upload/$program $option maze.txt out
            upload/$program --help | omits $option
        done
    done
    refuses "snl: --svg is not in this copy: it comes with the project's repository" upload/snl --svg=out boards.txt

    exits 0 plain_make -C upload install DESTDIR="$WORK/a stage" PREFIX=/opt/puzzles
    rm -r upload
    'a stage/opt/puzzles/bin/snl' boards.txt | cmp - boards.expected
    'a stage/opt/puzzles/bin/GraphTraversal' maze.txt - | cmp - maze.expected
    exits 0 plain_make -C project uninstall DESTDIR="$WORK/a stage" PREFIX=/opt/puzzles
    find 'a stage' -type f >names
    holds names
}

@test "make dist says in one line that the report's team is missing, until it is filled in" {
    needs zip
    copy_project
    printf '%s\n' '# Report' '## Team' '' '| Name | Contribution |' '|---|---|' '| | |' '' '## Language' C++ >blank
    for saving in '' $'s/$/\r/'; do
        sed "$saving" blank >project/docs/report.md
        exits 0 plain_make -C project dist
        holds stderr \
            'make dist: for the maze, fill in each name and contribution under "Team" in docs/report.md, and run this again'
        rm project/submission.zip
    done
    for filling in 's/| | |/| Ann | all |/' 's/| | |/| 李 | |/' 's/| | |/Ann did it all./' 's/Team/Authors/'; do
        sed "$filling" blank >project/docs/report.md
        exits 0 plain_make -C project dist
        holds stderr
    done
}

@test "make dist fails when a file is missing" {
    for file in snl.cpp common.hpp docs/report.md; do
        copy_project
        rm project/$file
        exits 2 plain_make -C project dist
        mentions stderr "${file##*/}"
        [ ! -e project/submission.zip ]
        rm -r project
    done
}

@test "a ~ in PREFIX is the home folder" {
    copy_project
    # shellcheck disable=SC2088
    HOME=$WORK/home exits 0 quick_make install 'PREFIX=~/.local'
    holds home/.local/bin/snl quick
    HOME=$WORK/home exits 0 quick_make uninstall 'PREFIX=~/.local'
    [ ! -e home/.local/bin/snl ]
}

@test "make -j2 clean snl cleans first" {
    copy_project
    mkdir slow
    printf '#!/bin/sh\nsleep 0.3\nexec %s "$@"\n' "$(command -v rm)" >slow/rm
    chmod +x slow/rm
    PATH=$WORK/slow:$PATH exits 0 quick_make -j2 clean snl
    holds project/snl quick
}

@test "without the tests, make test says so" {
    copy_project
    exits 2 quick_make test
    mentions stderr 'make test: the tests are not part of this zip'
}

@test "the compiler and its flags can be overridden, and the standard stays" {
    needs g++
    copy_project
    echo '#include <cstdio>
        int main() { std::printf("%ld %d %d %d", __cplusplus, COMPILER, PREPROCESSOR, FLAGS); }' >project/snl.cpp
    exits 0 plain_make -C project snl CXX='g++ -std=c++11 -DCOMPILER=1' CPPFLAGS=-DPREPROCESSOR=2 \
        CXXFLAGS='-std=c++11 -DFLAGS=3' LDFLAGS=-Wl,-Map,link.map
    exits 0 project/snl
    [ "$(cat stdout)" = '201703 1 2 3' ]
    [ -s project/link.map ]
}

@test "make clean and git know the programs by their names on Windows" {
    needs git
    copy_project
    cp "$ROOT/.gitignore" project
    touch project/{snl,GraphTraversal}.exe
    git init -q project
    git -C project status --porcelain | omits .exe
    exits 0 plain_make -C project clean
    find project -name '*.exe' >left
    holds left
}
