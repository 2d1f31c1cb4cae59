#!/usr/bin/env bats
# Of the marker's variables, marking needs only PATH.
# shellcheck disable=SC2016,SC2154

load ../../tests/helpers
load submissions
load markers
load autograder

teardown() {
    chmod -R u+rwX "$WORK"
    rm -rf "$WORK"
}

# A line for each shell, with all its variables but PATH. The first has none.
shells() {
    local value
    printf '%s\n' '' "HOME=$WORK/home" LD_LIBRARY_PATH=/usr/lib
    for value in '' "$WORK/missing" "$WORK/closed" "$WORK/closed/inner" "$WORK/closed/../home"; do
        echo "HOME=$value LD_LIBRARY_PATH=/usr/lib"
        echo "HOME=$WORK/home LD_LIBRARY_PATH=$value"
        echo "HOME=$WORK/home TMPDIR=$value"
    done
}

# in_each_shell WORDS COMMAND...: it prints those words, for whoever runs the tests and for an ordinary user.
in_each_shell() {
    local marker variables
    mkdir -p closed/inner
    chmod 0 closed
    shells >table
    for marker in "${markers[@]}"; do
        [ "$marker" = env ] || chown -R 65534 marks grader
        while read -r variables; do
            echo "$marker: $variables"
            rm -rf marks/all grader/results
            # shellcheck disable=SC2086
            exits 0 "$marker" env -i PATH="$PATH" $variables "${@:2}" </dev/null
            mentions stdout "$1"
        done <table
    done
}

right_work() {
    prepare
    mkdir grader
    submission snl "$SOLVE_BOARDS" class/ann
}

@test "make grade gives right work 100 in any shell" {
    right_work
    in_each_shell 'Score: 100/100' SNL=class/ann CASES=cases project/tests/bin/grader grade
}

@test "make gradebook gives right work 100 in any shell" {
    right_work
    in_each_shell '1/1 ann 100' SNL=class CASES=cases REPORTS=marks/all project/tests/bin/grader gradebook
}

@test "the autograder gives right work 100 in any shell" {
    prepare
    unpack snl CASES=cases
    submission snl "$SOLVE_BOARDS" grader/submission
    in_each_shell '"score": 100, "max_score": 100, "status": "passed"' \
        sh -c 'AUTOGRADER=grader bash grader/run_autograder && cat grader/results/results.json'
}

@test "make stress runs a solver whose name is followed by a space, and needs no HOME" {
    cp "$ROOT/snl" mine
    exits 0 env -i PATH="$PATH" SNL='./mine ' ROUNDS=1 grader stress
    holds stdout "Testing $(pwd -P)/mine" 'No fault in 1 cases.'
}

@test "the account's own home stays closed whatever HOME says, and stands for ~ without it" {
    prepare
    submission snl "cat /opt/home/key >&2 || $SOLVE_BOARDS" home/ann
    put home/key secret
    put passwd "marker:x:$(id -u):$(id -g)::/opt/home:/bin/sh"
    chmod 755 .
    at_home=(unshare -m sh -c 'mount --bind "$0" /opt && mount --bind passwd /etc/passwd && cd / && exec "$@"' "$WORK")
    "${at_home[@]}" true 2>/dev/null || skip "needs a mount namespace"
    grade=(PATH="$PATH" CASES=/opt/cases /opt/project/tests/bin/grader grade)
    for variable in HOME=/opt/home HOME= HOME=/opt/missing HOME=/opt/marks OTHER=; do
        exits 0 "${at_home[@]}" env -i "$variable" SNL=/opt/home/ann "${grade[@]}"
        mentions stdout 'Score: 100/100'
    done
    exits 0 "${at_home[@]}" env -i 'SNL=~/ann' "${grade[@]}"
    mentions stdout 'Score: 100/100'
}
