#!/usr/bin/env bats
# The sample comparison must fail when it should, and make test must find bats.

load ../helpers

make_cases() {
    mkdir -p cases/inputs/maze cases/expected/maze
    echo '1 2 R-E O' >cases/inputs/maze/tiny.txt
}

compare_cases() {
    bash "$ROOT/tests/programs/diff_samples.sh" cases maze
}

@test "a new pair passes without a test edit" {
    make_cases
    echo 1E >cases/expected/maze/tiny.txt
    exits 0 compare_cases
}

@test "a trailing space or a missing newline fails, with the name and the diff" {
    make_cases
    for expected in '1E \n' '1E'; do
        printf '%b' "$expected" >cases/expected/maze/tiny.txt
        exits 1 compare_cases
        mentions stdout 'maze/tiny.txt: output differs'
        mentions stdout '+1E'
    done
}

@test "half a pair fails" {
    make_cases
    echo 1E >cases/expected/maze/other.txt
    exits 1 compare_cases
    holds stdout 'maze/other.txt: no input file' 'maze/tiny.txt: no expected file'
}

@test "the samples run first and once, and then the folders that are named" {
    mkdir bin
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nfor file; do basename "$file"; done\n' >bin/bats
    chmod +x bin/bats
    exits 0 env PATH="$WORK/bin:$PATH" bash "$ROOT/tests/test.sh" "$ROOT"/tests/{project,programs}
    head -n 3 stdout >first
    holds first samples.bats harness.bats packaging.bats
    [ "$(grep -c samples stdout)" = 1 ]
}

@test "a failure is not lost in a pipe, under a limit that cannot be set, or in the generator" {
    exits 1 eval 'false | cat'
    ulimit() { false; }
    exits 125 within 100 true
    mkdir bin
    ln -s "$(type -P false)" bin/generate
    exits 1 env PATH="$WORK/bin:$PATH" bash "$ROOT/tests/programs/mutants.sh"
    mentions stdout 'the generator failed'
}

@test "without bats a pinned npx runs, and without that the way to install it is printed" {
    mkdir bin
    ln -s "$(command -v dirname)" bin
    exits 2 env PATH="$WORK/bin" "$BASH" "$ROOT/tests/test.sh"
    holds stderr 'make test needs bats: sudo apt install bats (on macOS: brew install bats-core)'
    mkdir -p modules/bats/bin
    printf '#!/bin/sh\necho "$@" >asked\necho modules/.bin:/usr/bin\n' >bin/npx
    printf '#!/bin/sh\necho "$@"\n' >modules/bats/bin/bats
    chmod +x bin/npx modules/bats/bin/bats
    exits 0 env PATH="$WORK/bin" CASES=. "$BASH" "$ROOT/tests/test.sh"
    mentions asked '--yes --package bats@1.11.1'
    holds stdout "$ROOT/tests/programs/samples.bats"
}

@test "make test builds no tool for a folder of cases" {
    plain_make -Bn -C "$ROOT" test >all
    mentions all tests/bin/generate
    plain_make -Bn -C "$ROOT" test CASES=. >some
    omits tests/bin some
}
