#!/usr/bin/env bats
# The command line and the streams of --check, --svg and --sheet.

load ../../tests/helpers

@test "--help tells of the options" {
    for program in snl GraphTraversal; do
        exits 0 $program --help
        awk '/^The extras/ { added = 1 } added && /^  --/ { print $1 }' stdout >options
        holds options --svg --sheet --check
    done
}

@test "the extras depend on no word of the assignments' help" {
    cp -R "$ROOT"/{Makefile,snl.cpp,graph_traversal.cpp,common.hpp,extras} .
    for source in snl.cpp graph_traversal.cpp; do
        sed -E '/Main program\{/s/help(\(\))?/"Other words.\\n"/' "$ROOT/$source" >$source
    done
    exits 0 plain_make -j2 CXXFLAGS=-O0
    for program in ./snl ./GraphTraversal; do
        exits 0 $program --help
        [ "$(head -n 1 stdout)" = 'Other words.' ]
        mentions stdout --check
    done
}

@test "bad usage is status 2" {
    refuses 'snl: --svg needs a value (try --help)' snl boards.txt --svg
    refuses 'snl: --check expects INPUT and ANSWER (try --help)' snl --check boards.txt
    refuses 'snl: only one of INPUT and ANSWER can be stdin (try --help)' snl --check - -
    refuses 'GraphTraversal: --check writes no file, so it does not go with --svg (try --help)' \
        GraphTraversal --check --svg a.svg maze.txt maze.expected
}

@test "a closed stdin is a failed read, however large the other file" {
    { cat boards.txt && repeat 70000 ' '; } >large
    for input in boards.txt large; do
        refuses 'snl: <stdin>: cannot read: Bad file descriptor' bash -c "snl --check $input - <&-"
    done
    refuses 'snl: <stdin>: cannot read: Bad file descriptor' bash -c 'snl --check - large <&-'
    refuses 'GraphTraversal: <stdin>: cannot read: Bad file descriptor' bash -c 'GraphTraversal --check maze.txt - <&-'
}

@test "a full disk is reported" {
    [ -w /dev/full ] || skip "no /dev/full"
    local full='cannot write: No space left on device'
    refuses "GraphTraversal: <stdout>: $full" bash -c 'GraphTraversal --check maze.txt maze.expected >/dev/full'
    refuses "snl: /dev/full: $full" snl --svg /dev/full boards.txt
}
