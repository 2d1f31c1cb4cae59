#!/usr/bin/env bats
# The sample comparison must fail when it should, and make test must find bats.

load helpers

make_cases() {
    mkdir -p cases/inputs/maze cases/expected/maze
    echo '1 2 R-E O' >cases/inputs/maze/tiny.txt
}

compare_cases() {
    bash "$ROOT/tests/diff_samples.sh" cases maze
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

@test "without bats a pinned npx runs, and without that the way to install it is printed" {
    mkdir bin
    ln -s "$(command -v dirname)" bin
    exits 2 env PATH="$WORK/bin" "$BASH" "$ROOT/tests/test.sh"
    holds stderr 'make test needs bats: sudo apt install bats (on macOS: brew install bats-core)'
    printf '#!/bin/sh\necho "$@"\n' >bin/npx
    chmod +x bin/npx
    exits 0 env PATH="$WORK/bin" CASES=. "$BASH" "$ROOT/tests/test.sh"
    holds stdout '--yes bats@1.11.1 --version' "--yes bats@1.11.1 $ROOT/tests/samples.bats"
}
