#!/usr/bin/env bats
# The comparison of samples must fail when it should, and say why.

load ../helpers

# sample NAME INPUT EXPECTED: the texts are read as printf's %b reads them.
sample() {
    mkdir -p project/{inputs,expected}/{snl,maze}
    printf '%b' "$2" >"project/inputs/$1"
    printf '%b' "$3" >"project/expected/$1"
}

# A project with the real programs and one right sample.
make_project() {
    sample maze/tiny.txt '1 2 R-E O' '1E\n'
    mkdir project/tests
    cp -R "$ROOT"/tests/{samples,test.sh} project/tests
    cp "$ROOT"/{snl,GraphTraversal} project
}

# fake_snl SCRIPT
fake_snl() {
    printf '#!/bin/sh\n%s\n' "$1" >project/snl
}

samples_give() {
    exits "$1" outside_bats "${@:2}" bash project/tests/samples/run.sh
}

@test "each sample is a test with its name, whatever that is" {
    make_project
    # shellcheck disable=SC2016
    for name in 'two words' 'Lösung' 'a"b' "it's" '$HOME' '`id`' '{x}'; do sample "maze/$name.txt" '1 1 O' '\n'; done
    samples_give 0
    sed -n 's/^ok [0-9]* maze.//p' stdout | sort >names
    (cd project/inputs/maze && printf '%s\n' *) | sort | diff - names
}

@test "a trailing space, a CR or a missing newline fails, and can be seen" {
    make_project
    for expected in '1E \n:-1E $' '1E\r\n:-1E^M$' '1E:No newline'; do
        sample maze/tiny.txt '1 2 R-E O' "${expected%:*}"
        samples_give 1
        mentions stdout 'maze/tiny.txt: the answer differs'
        mentions stdout "${expected#*:}"
        mentions stdout '+1E$'
    done
}

@test "a wrong board shows once, and a long diff is cut short" {
    make_project
    sample snl/long.txt "$(generate snl local 100 boards=50)" 'WRONG\n'
    samples_give 1
    [ "$(grep -c WRONG stdout)" = 1 ]
    mentions stdout 'more lines)'
    (($(wc -c <stdout) < 3000))
}

@test "a board also runs as text, and the status counts" {
    make_project
    sample snl/one.txt '1 1 0 0' 'right\n'
    # shellcheck disable=SC2016
    fake_snl '[ ! -f "$1" ] || echo right'
    samples_give 1
    mentions stdout 'snl/one.txt: the answer differs, given as text'
    fake_snl 'echo right; exit 1'
    samples_give 1
    mentions stdout 'snl/one.txt: status 1, expected 0'
    fake_snl 'echo its own words >&2; exit 2'
    samples_give 1
    mentions stdout 'its own words'
}

@test "a solver that loops times out once, and the other program is still tested" {
    make_project
    sample snl/first.txt '1 1 0 0' ''
    sample snl/second.txt '1 1 0 0' ''
    fake_snl 'while :; do :; done'
    samples_give 1 TIMEOUT=1
    mentions stdout 'snl/first.txt: timed out after 1 s'
    mentions stdout 'snl/second.txt # skip'
    mentions stdout 'ok 1 maze/tiny.txt'
}

@test "every file that is not hidden is run, or fails with the name that it should have" {
    make_project
    mkdir project/inputs/{.old,maze/deep}
    touch project/inputs/{.DS_Store,.old/a,snl/.mine.swp}
    samples_give 0
    touch project/inputs/{snl/mine.in,snl/test1,mine.txt,maze/deep/a.txt,maze/lone.txt}
    touch project/expected/{snl/mine.out,maze/other.txt}
    samples_give 1
    sed -nE 's/^# (.*(is not run|is missing).*)/\1/p' stdout >faults
    holds faults \
        'expected/snl/mine.out: this file is not run: name it expected/snl/mine.txt' \
        'inputs/maze/deep/a.txt: this file is not run: name it inputs/maze/a.txt' \
        'inputs/mine.txt: this file is not run: name it inputs/snl/mine.txt or inputs/maze/mine.txt' \
        'inputs/snl/mine.in: this file is not run: name it inputs/snl/mine.txt' \
        'inputs/snl/test1: this file is not run: name it inputs/snl/test1.txt' \
        'maze/lone.txt: expected/maze/lone.txt is missing' \
        'maze/other.txt: inputs/maze/other.txt is missing'
}

@test "a folder without samples fails" {
    make_project
    samples_give 1 CASES=project/tests
    mentions stderr 'project/tests holds no sample'
}

@test "make test stops at a wrong sample, before it compiles any tool" {
    make_project
    cp -R "$ROOT"/{Makefile,*.cpp,*.hpp} project
    cp -R "$ROOT"/tests/{generate,reference,programs} project/tests
    sample maze/tiny.txt '1 2 R-E O' 'WRONG\n'
    exits 2 outside_bats make -C project -j2 -o snl -o GraphTraversal test
    mentions stdout 'not ok 1 maze/tiny.txt'
    [ ! -e project/tests/bin ]
}
