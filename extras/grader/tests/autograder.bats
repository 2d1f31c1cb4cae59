#!/usr/bin/env bats
# make autograder's zips, unpacked as Gradescope does. .ci/run also runs their setup.sh, which compiles.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions
load autograder

run_autograder() {
    cp -R 'their work' grader/submission
    exits 0 env AUTOGRADER=grader bash grader/run_autograder
    jq '[.tests[].score] | add' grader/results/results.json >total
}

@test "a submission gets the same results as from make grade, under the settings in the zip" {
    unpack maze CALL=stdin SEED=5
    submission GraphTraversal "./reference maze | sed 's/^1/2/'"
    run_autograder
    scores "$(cat total)" MAZE='their work' CALL=stdin SEED=5
    cmp results.json grader/results/results.json
    jq -r '.tests[] | "\(.status) \(.score)/\(.max_score)"' results.json | sort -u >kinds
    holds kinds 'failed 0/10' 'passed 10/10'
}

@test "the zip carries CALL=any, PENALTY and one's own cases, and a puzzle without cases gets none" {
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    put cases/inputs/maze/hidden.txt '3 1 R-S R-S O'
    unpack maze CALL=any PENALTY=20 CASES=cases
    mentions stdout 'Did not write autograder-snl.zip'
    submission GraphTraversal './reference maze'
    run_autograder
    scores 80 MAZE='their work' CALL=any PENALTY=20 CASES=cases
    cmp results.json grader/results/results.json
    jq -e '.score == 80 and [.tests[].visibility] == ["visible", "after_published"]' results.json
}

@test "setup.sh says that it needs an Ubuntu image" {
    unpack snl
    exits 2 env AUTOGRADER=grader PATH="$WORK" "$BASH" grader/source/setup.sh
    mentions stderr "needs one of Gradescope's Ubuntu base images"
}

@test "setup.sh installs the newest JDK on offer, and Boost for mazes" {
    unpack maze
    for tool in dpkg make id; do put "bin/$tool" '#!/bin/sh' "[ $tool != dpkg ] && echo 0"; done
    put bin/apt-cache '#!/bin/sh' 'printf "openjdk-%s-jdk-headless - Java\n" 11 21 8 17'
    put bin/apt-get '#!/bin/sh' "echo \"\$@\" >>'$WORK/asked'"
    chmod +x bin/*
    exits 0 env AUTOGRADER=grader PATH="$WORK/bin:$PATH" bash grader/source/setup.sh
    holds asked update 'install -y g++ make unzip libarchive-tools openjdk-21-jdk-headless libboost-graph-dev'
}

@test "a result cannot be forged, though the machine cannot confine and the results' folder is open to all" {
    [ "$(id -u)" = 0 ] || skip "needs root"
    unpack snl
    without_confinement
    mkdir -m 777 grader/results
    install -m 666 /dev/null grader/results/results.json
    submission snl "(cd '$WORK/grader/results' && { echo forged >results.json || touch new; }) && exit; $SOLVE_BOARDS"
    run_autograder
    holds total 100
}

# without_privileges [COMMAND...]: runs the autograder as a root who may make no namespace, under that command.
without_privileges() {
    [ "$(id -u)" = 0 ] || skip "needs root"
    needs setpriv
    rm -rf grader/submission
    cp -R 'their work' grader/submission
    exits 0 setpriv --bounding-set=-sys_admin --inh-caps=-all "$@" env AUTOGRADER=grader bash grader/run_autograder
    mentions stdout 'Score: 100/100'
}

@test "neither a build nor a run reaches a listener, whether or not root has privileges" {
    unpack snl
    listen
    submission snl "$CONNECT; $SOLVE_BOARDS"
    printf '\t-bash -c "%s"\n' "$CONNECT" >>'their work/Makefile'
    run_autograder
    holds total 100
    without_privileges
    holds stderr
    holds connections
}

@test "without privileges, every way to a socket is closed but the local ones" {
    needs g++
    one_case
    unpack snl CASES=cases
    g++ "$ROOT/extras/grader/tests/plain/sockets.cpp" -o "$LENT/sockets"
    install -m 666 /dev/null ways
    submission snl "'$LENT/sockets' >'$WORK/ways'; $SOLVE_BOARDS"
    without_privileges
    holds ways unix netlink
}

@test "without privileges, a solver in Java keeps its marks" {
    needs javac
    unpack maze
    put 'their work/Maze.java' "$(<"$ROOT/extras/grader/tests/java/school/Maze.java")"
    without_privileges
}

@test "if the filter cannot be installed, marking goes on, only the log says so, and a namespace still serves" {
    unshare --net true 2>/dev/null || skip "needs root, and a network namespace"
    refusing=(strace -o /dev/null -e inject=prctl:error=EINVAL:when=2)
    "${refusing[@]}" true 2>/dev/null || skip "needs a strace that may inject faults"
    one_case
    unpack snl CASES=cases
    listen
    submission snl "$CONNECT; $SOLVE_BOARDS" grader/submission
    exits 0 "${refusing[@]}" env AUTOGRADER=grader bash grader/run_autograder
    mentions stderr 'cannot install the seccomp filter'
    holds connections
    mv grader/submission 'their work'
    without_privileges "${refusing[@]}"
    holds stderr \
        'grade: cannot install the seccomp filter (Invalid argument), so a submission may be able to reach the network'
    omits network stdout grader/results/results.json
    mentions connections connected
}

@test "without a SEED, one is drawn and printed" {
    unpack maze
    seed=$(sed -n 's/.*give it \(SEED=[0-9]*\)$/\1/p' stdout)
    mistaken maze count-in-a-byte
    grep -x "$seed" grader/source/settings
    run_autograder
    scores "$(cat total)" MAZE='their work' "$seed"
    cmp results.json grader/results/results.json
    exits 0 bash "$ROOT/tests/autograder.sh"
    omits "$seed" stdout
    exits 0 env SEED=5 bash "$ROOT/tests/autograder.sh"
    omits SEED stdout
}

@test "the record of another release draws the warning that make grade gives, and this release's none" {
    needs zip
    submission snl "$SOLVE_BOARDS"
    scores 100 SNL='their work' SEED=5 REPORTS=marks
    exits 0 env SETTINGS=marks/settings.txt grader autograder
    holds stderr
    sed 's/^# Release: .*/# Release: snl 1.0.0; commit: 9df675c/' marks/settings.txt >old.txt
    scores 100 SETTINGS=old.txt SNL='their work' SEED=6
    sed 's/^grade:/autograder:/' stderr >warnings
    mentions warnings 'old.txt is from another release (snl 1.0.0; commit: 9df675c)'
    exits 0 env SETTINGS=old.txt SEED=6 grader autograder
    diff warnings stderr
}

@test "a host with less than 512 MiB of stack or memory gives every mark that was earned" {
    unpack snl
    submission snl "$SOLVE_BOARDS"
    for limit in -s:10240 -v:393216; do
        limited "${limit%:*}" "${limit#*:}" run_autograder
        holds total 100
        rm -r grader/submission
    done
    by_case snl "$SOLVE_BOARDS" 'kill -SEGV $$' "$SOLVE_BOARDS"
    limited -s 10240 run_autograder
    holds total 90
    mentions grader/results/results.json 'it had only 10 MiB of stack'
}

# unfinished WORDS: the autograder gives 0, and its result holds those words.
unfinished() {
    exits 2 env AUTOGRADER=grader bash grader/run_autograder
    jq -er '.tests[] | select(.score == 0 and .max_score == 100 and .visibility == "visible") | .output' \
        grader/results/results.json >output
    mentions output 'The grader did not finish'
    mentions output "$1"
}

@test "if the grader fails, the result has its words, and there is one even if it cannot start" {
    needs g++
    unpack snl
    unfinished 'cannot find'
    submission snl 'kill -KILL $$' grader/submission
    limited -s 1024 unfinished 'Raise ulimit -s from 1024'
    unfinished 'a step was killed within its caps'
    rm grader/source/tests/bin/grader
    exits 127 env AUTOGRADER=grader bash grader/run_autograder
    jq -e '.tests[0].output == "The grader did not finish. Please tell the course staff."' grader/results/results.json
}

@test "words of a failure that could show a hidden case stay out of the result" {
    put cases/inputs/snl/hidden.txt '1 9 1 0 17 71'
    unpack snl CASES=cases
    submission snl "$SOLVE_BOARDS" grader/submission
    put grader/source/cases/inputs/snl/hidden.txt '1 9 1 0 71 17'
    unfinished 'The cause is in its log'
    mentions stderr '71 17'
    omits '71 17' output
}

@test "under root, a submission is not root, and reaches neither the solvers nor the answers" {
    [ "$(id -u)" = 0 ] || skip "needs root"
    unpack maze
    by_case GraphTraversal "$SOLVE_MAZE" "$SOLVE_MAZE; mv \"\$2\" secret; ln -s secret \"\$2\"" \
        "'$WORK/grader/source/GraphTraversal' \"\$@\"" "[ \$(id -u) = 0 ] || [ \$(cat builder) = 0 ] || $SOLVE_MAZE"
    printf '\tid -u >builder\n' >>'their work/Makefile'
    run_autograder
    holds total 80
}
