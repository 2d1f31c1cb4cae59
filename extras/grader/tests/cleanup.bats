#!/usr/bin/env bats
# The grader leaves nothing behind, touches nothing else, and never turns its own failure into a mark.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

@test "SIGTERM to make's process group leaves no process, no folder and no score" {
    lingering
    set -m
    plain_make -s -C "$ROOT" -o all -o tests/bin/grader grade SNL="$WORK/their work" >report 2>&1 3>&- &
    set +m
    eventually lingerers 2
    kill -TERM -- "-$!"
    wait $! || true
    nothing_is_left
    [ "$(grep -c Score report)" = 0 ]
}

@test "a signal ends the grader as it would any program, once it has cleaned up" {
    needs_default_signals
    lingering
    env --default-signal SNL='their work' grader grade 2>/dev/null 3>&- &
    eventually lingerers 2
    kill -HUP $!
    exits 129 wait $!
    nothing_is_left
}

@test "a process that the grader did not start lives on, though it has the submission's user" {
    unconfined
    [ "$(id -u)" = 0 ] || skip "needs root"
    needs setpriv
    by_case snl "id -u >'$WORK/seen/user'; until [ -e '$WORK/seen/go' ]; do sleep 0.05; done; $SOLVE_BOARDS" \
        "$SOLVE_BOARDS"
    mkdir -m 777 seen
    SNL='their work' grader grade >report 3>&- &
    grading=$!
    eventually test -s seen/user
    setpriv "--reuid=$(cat seen/user)" bash -c ': >seen/go; exec sleep 60' 3>&- &
    wait $grading
    mentions report 'Score: 100/100'
    kill $!
    exits 143 wait $!
}

@test "under root, a submission has at most 512 processes" {
    [ "$(id -u)" = 0 ] || skip "needs root"
    submission snl "[ \$(ulimit -H -u) = 512 ] && $SOLVE_BOARDS"
    scores 100 SNL='their work'
}

@test "a judge that fails is status 2, and neither a pass nor a score" {
    mkdir -p copy/tests/bin
    cp "$ROOT/tests/bin/grader" copy/tests/bin
    ln -s "$ROOT/inputs" copy
    submission snl "$SOLVE_BOARDS"
    for verdict in 'kill -SEGV $$' 'exit 0' 'echo "board 1: right"; exit 1'; do
        put copy/snl '#!/bin/sh' "[ \"\$1\" = --check ] || exec '$ROOT/snl' \"\$@\"" "$verdict"
        chmod +x copy/snl
        exits 2 env SNL='their work' copy/tests/bin/grader grade
        holds stdout
        mentions stderr 'grade: the judge'
        exits 2 env SNL="$ROOT/snl" copy/tests/bin/grader stress
        omits 'No fault' stdout
    done
}

@test "without /proc it says once that memory is not capped, and goes on" {
    unconfined
    hide_proc='mount -t tmpfs none /proc && exec "$@"'
    unshare -m sh -c "$hide_proc" sh true 2>/dev/null || skip "needs a mount namespace"
    by_case snl "$SOLVE_BOARDS" 'sleep 60' "$SOLVE_BOARDS"
    exits 0 unshare -m sh -c "$hide_proc" sh env SNL='their work' TIMEOUT=1 grader grade
    holds stderr 'grade: there is no /proc, so memory is not capped'
    mentions stdout 'Case 2: 0/10: hang'
    mentions stdout 'Score: 90/100'
}

@test "when Gradescope's time runs out, in a run or in the build, there is still a result" {
    by_case snl "$SOLVE_BOARDS" 'sleep 60'
    exits 0 env SNL='their work' grader grade results.json 3
    mentions stdout 'Case 10, hidden: 0/10: out of time'
    mentions stdout 'Score: 10/100'
    [ "$(grep -c '"max_score": 10' results.json)" = 10 ]
    put 'their work/Makefile' 'all: ; sleep 60'
    exits 0 env SNL='their work' grader grade results.json 1
    mentions results.json 'build failed: out of time'
}
