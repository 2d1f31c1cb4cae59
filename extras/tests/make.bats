#!/usr/bin/env bats
# What the extras add to the Makefile.

load helpers

@test "make test-all runs every file of tests, however deep it lies" {
    read -ra folders < <(plain_make -n -C "$ROOT" test-all | sed -n 's,.*tests/test.sh ,,p' | paste -s -)
    (cd "$ROOT" && find "${folders[@]}" -name '*.bats') | sort >run
    (cd "$ROOT" && find tests extras -name '*.bats') | sort | diff - run
}

@test "make dist and make test say whose work they take when they are given another's" {
    plain_make -n -C "$ROOT" dist test >plan
    omits 'own solvers' plan
    for puzzle in SNL MAZE; do
        plain_make -n -C "$ROOT" dist test $puzzle=mine >plan
        mentions plan "submission.zip holds this project's own solvers, not yours"
        mentions plan 'run make stress SNL=PROGRAM'
        grep ^zip plan | omits note
    done
}

@test "a change to any header builds a program again" {
    while read -r header; do
        plain_make -n -C "$ROOT" -W "$header" all tests/bin/{grader,booklet,plain-snl} >plan
        mentions plan .cpp
    done < <(cd "$ROOT" && find extras tests/{reference,generate} -name '*.hpp')
}

@test "the scripts that the manual names can be run" {
    for name in grade stress; do
        exits 2 "$ROOT/tests/$name.sh"
        mentions stderr "make $name"
    done
    refuses 'autograder: TIMEOUT is at most 25' env TIMEOUT=26 "$ROOT/tests/autograder.sh"
}
