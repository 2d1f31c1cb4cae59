#!/usr/bin/env bats
# The product against the reference solver, on generated puzzles.

load ../helpers

# On the boards in the file "in", under each chain rule.
solvers_agree() {
    for rule in count free stop; do
        reference snl $rule <in >expected
        snl --chains=$rule in >actual || [ $? = 1 ]
        diff expected actual >differences || { head differences && false; }
    done
}

# boards_agree GENERATOR_ARGUMENTS...
boards_agree() {
    generate snl "$@" >in
    solvers_agree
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

@test "ladders whose landings race each other over open road" {
    boards_agree race 17-60 boards=300 jumps=1-60
    boards_agree race 300 boards=3 jumps=500
    # Each board again, with a few jumps strewn in the racers' way.
    generate snl race 40-70 boards=300 jumps=2-40 | awk 'NR % 3 == 2 { goal = $1 * $1; $2 += 1; $3 += 2 }
        NR % 3 == 0 { $0 = $0 " " goal - NR " " goal - NR + 1 + NR % 3 }
        NR % 3 == 1 && NR > 1 { $0 = goal - 2 * NR % 700 - 9 " 8 " goal - 400 - NR % 9 " " goal - 500 } 1' >in
    solvers_agree
}

@test "a board's answer is the same alone as after any others, on both sides of 16 and of 128" {
    bash -s <<'SCRIPT'
    sides=(2-16 17-40 15-18 126-130 128-200 128-200)
    shapes=(wild local race)
    RANDOM=53
    for seed in {1..60}; do
        generate snl "${shapes[RANDOM % 3]}" "${sides[RANDOM % 6]}" jumps=0-200 seed="$seed" >"board-$seed" || exit
    done
    { echo 60 && for seed in {1..60}; do sed 1d "board-$seed"; done; } >in
    for rule in count free stop; do
        for seed in {1..60}; do snl --chains=$rule "board-$seed"; done | grep -v Board >alone
        snl --chains=$rule in | grep -v Board | cmp - alone && [ "$(wc -l <alone)" -eq 120 ] || exit
    done
SCRIPT
}

@test "a huge board keeps no jump of the one before" {
    snl '2  200 1 0 20000 39999  200 2 0 20000 39999 30000 30001' | awk 'NR % 3 == 2' >counts
    holds counts 3335 3335
    # Without board 1's ladder, 39,999 squares take 6,667 rolls. Board 3 has a ladder of its own on the same page.
    snl '3  200 1 0 20000 39999  200 0 0  200 1 0 20001 20002' | awk 'NR % 3 == 2' >counts
    holds counts 3335 6667 6667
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
