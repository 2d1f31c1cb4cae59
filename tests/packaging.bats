#!/usr/bin/env bats
# make dist, install and uninstall, and an autograder's treatment of the zip.

load helpers

# 384 MB, and 5 s of processor time.
graded() (
    ulimit -t 5
    ulimit -v 375000 2>/dev/null || true
    "$@"
)

@test "the zip is flat, passes as an autograder runs it, and installs" {
    { command -v zip && command -v unzip; } || skip "needs zip and unzip"
    mkdir project upload
    cp -R "$ROOT"/{Makefile,snl.cpp,graph_traversal.cpp,common.hpp,docs} project
    exits 0 plain_make -C project dist
    unzip -Z1 project/submission.zip | LC_ALL=C sort >names
    holds names Makefile common.hpp graph_traversal.cpp report.md snl.cpp

    unzip -q project/submission.zip -d upload
    chmod a-x upload/*
    exits 0 plain_make -C upload clean
    exits 0 plain_make -C upload -j2
    holds stderr
    for input in "$ROOT"/inputs/snl/*.txt; do
        graded upload/snl "$(cat "$input")" | cmp - "$ROOT/expected/snl/${input##*/}"
    done
    for input in "$ROOT"/inputs/maze/*.txt; do
        graded upload/GraphTraversal "$input" out || [ $? = 1 ]
        cmp out "$ROOT/expected/maze/${input##*/}"
    done

    exits 0 plain_make -C upload install DESTDIR="$WORK/a stage" PREFIX=/opt/puzzles
    rm -r upload
    'a stage/opt/puzzles/bin/snl' boards.txt | cmp - boards.expected
    'a stage/opt/puzzles/bin/GraphTraversal' maze.txt - | cmp - maze.expected
    exits 0 plain_make -C project uninstall DESTDIR="$WORK/a stage" PREFIX=/opt/puzzles
    find 'a stage' -type f >names
    holds names
}

@test "overriding the compiler and its flags keeps the standard" {
    exits 0 plain_make -C "$ROOT" -nB snl CXX=my-cxx CPPFLAGS=-DX CXXFLAGS=-O1 LDFLAGS=-static
    holds stdout 'my-cxx -std=c++17 -DX -O1 snl.cpp -o snl -static'
}
