#!/usr/bin/env bats
# What docs/generator.md promises.

load helpers

@test "a seed always gives the same puzzle, and another seed another" {
    generate maze random 9 9 seed=5 >first
    generate maze random 9 9 seed=5 | cmp - first
    generate maze random 9 9 seed=6 >second
    exits 1 cmp first second
}

@test "solvable boards have a route, and use no square twice" {
    generate snl solvable 5-9 boards=300 jumps=0-40 >in
    exits 0 snl in
    generate snl solvable 10 jumps=20 | tail -n 2 | tr ' ' '\n' | sort -u >squares
    [ "$(grep -cvxE '1|100|' squares)" = 40 ]
}

@test "solvable and long mazes have the size asked for, and a route" {
    for shape in solvable long; do
        for size in 1x1 1x7 7x1 2x2 3x40; do
            generate maze $shape "${size%x*}" "${size#*x}" >in
            [ "$(head -n 1 in)" = "${size/x/ }" ]
            exits 0 GraphTraversal in -
        done
    done
}

@test "a long maze takes more moves than it has rows" {
    for seed in 1 2 3; do
        generate maze long 50 50 seed=$seed | reference maze >route
        [ "$(wc -w <route)" -gt 50 ]
    done
}

@test "a bad request is status 2 and prints no puzzle" {
    exits 2 generate snl round 5
    mentions stderr "generate: unknown shape 'round'"
    holds stdout
    exits 2 generate maze long 0 5
    mentions stderr "generate: expected 1 to 100000, found '0'"
}
