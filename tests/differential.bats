#!/usr/bin/env bats
# The product against the reference solver, on generated puzzles.

load helpers

# boards_agree GENERATOR_ARGUMENTS...: under each chain rule, and the reference's answer passes --check.
boards_agree() {
    generate snl "$@" >in
    for rule in count free stop; do
        reference snl $rule <in >expected
        snl --chains=$rule in >actual || [ $? = 1 ]
        diff expected actual >differences || { head differences && false; }
        exits 0 snl --chains=$rule --check in expected
    done
}

# mazes_agree COUNT SHAPE ROWS COLUMNS. The loop runs outside bats, whose tracing is slow.
mazes_agree() {
    bash -s "$@" <<'SCRIPT'
    for ((seed = 1; seed <= $1; seed++)); do
        generate maze "${@:2}" seed=$seed >in || exit
        reference maze <in >expected || exit
        : >actual
        GraphTraversal in actual 2>errors
        [ $? -le 1 ] && diff expected actual || { echo "generate maze ${*:2} seed=$seed" && cat errors && exit 1; }
    done
SCRIPT
}

@test "small dense boards with chains, loops and shared squares" {
    boards_agree wild 1-12 boards=6000 jumps=0-60
}

@test "boards with a jump on nearly every square" {
    boards_agree full 2-16 boards=500
}

@test "boards with open stretches, crossed by one landing or a convoy" {
    boards_agree local 7-50 boards=1000 jumps=0-40
    boards_agree wild 60-130 boards=40 jumps=0-200
}

@test "small mazes with the bullseye anywhere" {
    mazes_agree 150 wild 1-12 1-12
}

@test "mazes with sides on both sides of 64 and 128" {
    mazes_agree 30 long 61-67 61-67
    mazes_agree 30 wild 60-135 60-135
    mazes_agree 10 split 60-135 60-135
    mazes_agree 5 stairs 60-135 60-135
}

@test "thin mazes" {
    mazes_agree 15 wild 1-3 60-300
    mazes_agree 15 wild 60-300 1-3
    mazes_agree 15 long 2-4 60-200
    mazes_agree 15 long 60-200 2-4
}
