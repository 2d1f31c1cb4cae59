#!/usr/bin/env bats
# The suite must not lose a failure, and make test must find bats.

load ../helpers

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
    exits 0 env PATH="$WORK/bin" "$BASH" "$ROOT/tests/test.sh" folder
    mentions asked '--yes --package bats@1.11.1'
    holds stdout '--recursive folder'
}

@test "make test builds no tool for a folder of cases" {
    plain_make -Bn -C "$ROOT" test >all
    mentions all tests/bin/generate
    plain_make -Bn -C "$ROOT" test CASES=. >some
    omits tests/bin some
}
