#!/usr/bin/env bats
# make stress ends with an input that can be debugged by hand.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

# fails snl|maze MISTAKE SETTING...: runs make stress on the plain solver with that mistake.
fails() {
    local setting=SNL
    [ "$1" = snl ] || setting=MAZE
    exits 1 env "$setting=plain-$1" "MISTAKE=$2" "${@:3}" grader stress
    cp stdout report
    exits 1 env "MISTAKE=$2" bash -c "$(tail -n 1 report)"
}

# shown TITLE: the lines that the report prints under it.
shown() {
    awk -v title="$1" '!/^    / { on = $0 == title; next } on { print substr($0, 5) }' report
}

@test "a solver that never takes a snake ends with one board of three or four jumps, printed with both answers" {
    fails snl never-takes-a-snake
    mentions report "It is the handout's sample."
    awk 'NR == 1 && $1 != 1 || NR == 2 && ($1 < 5 || $1 > 10 || $2 + $3 > 4) { exit 1 }' stress-failure.txt
    shown 'The input:' | cmp - stress-failure.txt
    shown 'A right answer:' | cmp - <(reference snl <stress-failure.txt)
    shown "The solver's answer from line 1:" |
        cmp - <(MISTAKE=never-takes-a-snake plain-snl "$(cat stress-failure.txt)")
}

@test "a maze solver that never returns to the top row ends with 20 cells at most, and a route" {
    fails maze never-returns-to-the-top-row
    awk 'NR == 1 && $1 * $2 > 20 { exit 1 }' stress-failure.txt
    GraphTraversal stress-failure.txt /dev/null
    [ "$(tail -n 1 stress-failure.txt | awk '{ print $NF }')" = O ]
}

@test "a fault that no small case shows is cut down from the large one" {
    fails snl path-of-100 ROUNDS=20
    awk 'NR == 1 && $1 != 1 || NR == 2 && ($1 > 25 || $2 + $3 > 0) { exit 1 }' stress-failure.txt
    [ "$(reference snl <stress-failure.txt | sed -n 2p)" -gt 100 ]
    mentions stdout 'board 1: wrong'
    put narrow 'read -r _ columns <"$1"; ((columns < 14)) && GraphTraversal "$@"'
    exits 1 env MAZE='bash narrow' ROUNDS=20 grader stress
    head -n 1 stress-failure.txt | grep -x '[2-5] 14'
}

@test "a fault that only the sample's chain shows keeps just the jumps that the two answers need" {
    exits 1 env SNL='snl --chains=stop' grader stress
    awk 'NR == 1 && $1 != 1 || NR == 2 && ($1 > 20 || $2 + $3 > 7) { exit 1 }' stress-failure.txt
    snl --chains=stop stress-failure.txt | sed 1d >theirs
    snl --chains=stop boards.txt | sed -n 11,12p | cmp - theirs
    exits 1 snl --check stress-failure.txt <(snl --chains=stop stress-failure.txt)
    reference snl <stress-failure.txt | sed 1d >right
    sed -n 11,12p boards.expected | cmp - right
}

@test "a fault that takes two boards keeps two" {
    fails snl keeps-the-last-board
    [ "$(head -n 1 stress-failure.txt)" = 2 ]
    [ "$(wc -w <stress-failure.txt)" -le 11 ]
}

@test "the tie that the handout leaves open costs no marks, and fails no solver under the handout's rules" {
    export MISTAKE=farthest-end-first
    generate snl solvable 10 boards=100 >open.txt
    exits 1 snl --check open.txt <(plain-snl "$(cat open.txt)")
    exits 0 env SNL=plain-snl grader stress
    mentions stdout 'No fault in 300 cases.'
    mistaken snl farthest-end-first
    for seed in 1 2 3 4 5; do scores 100 SNL='their work' SEED=$seed; done
}

@test "another tie-break is reported as only that, and a worse fault comes first" {
    fails snl smallest-roll-first ROUNDS=10
    mentions report 'The fault is only the tie-break'
    mentions report 'wrong: shortest, but not the largest roll first'
    printf '#!/bin/sh\nMISTAKE=smallest-roll-first plain-snl "$1" | sed "s/^[0-9][0-9][0-9]$/0/"\n' >both
    exits 1 env SNL='sh both' ROUNDS=20 grader stress
    mentions stdout 'wrong: the count is 0'
    [ "$(grep -c tie-break stdout)" = 0 ]
}
