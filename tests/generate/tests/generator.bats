#!/usr/bin/env bats
# What docs/generator.md promises.

load ../../helpers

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

@test "on a fair board the largest roll and the farthest square make the same choice" {
    # Reads boards, and solves them by trying the moves in the order of where they end.
    generate snl fair 5-9 boards=200 >in
    awk 'NR % 3 == 2 { goal = $1 * $1; split("", end) }
        NR > 1 && NR % 3 != 2 { for (i = 1; i < NF; i += 2) end[$i] = $(i + 1) }
        NR > 1 && NR % 3 == 1 {
            split("", path); path[queue[tail = 1] = 1] = 1
            for (head = 1; head <= tail; head++) for (to = goal; to > 0; to--)
                for (on = queue[head] + 6; on > queue[head]; on--)
                    if ((on in end ? end[on] : on) == to && !(to in path))
                        path[queue[++tail] = to] = path[queue[head]] " " on
            print path[goal] }' in >by_square
    snl in | sed -n '/^1 /s/[+-][0-9]*//gp; t; /^1 /p' | diff - by_square
    [ "$(grep -c '^$' in)" = 0 ]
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

# gives CHECKSUM ARGUMENTS...
gives() {
    generate "${@:2}" seed=7 <maze.txt | cksum | cut -d ' ' -f 1 >sum
    holds sum "$1"
}

@test "a shape and a seed give the same bytes in every release, with every compiler" {
    gives 2611171978 snl solvable 5-12 boards=9
    gives 784525531 snl wild 1-12 boards=9
    gives 3697556613 snl local 20
    gives 4245598946 snl full 9
    gives 520111655 snl chain 9
    gives 1617040849 snl slide 9
    gives 1645723825 maze solvable 9 7
    gives 2084166201 maze long 9 12
    gives 3969795693 maze random 3-9 3-9
    gives 1756524947 maze wild 12 9
    gives 2707074831 maze stairs 6 6
    gives 971804262 maze split 6 7
    gives 2308032911 mutant
    gives 59958815 snl race 30 jumps=20
    gives 2714767211 snl fair 10 boards=5
    gives 2241831132 snl puzzle 8-20 boards=5
    gives 1901343082 maze puzzle 8 8
    gives 1769881810 maze puzzle 20 5
}

@test "the facts of the handout's maze, and of one with two routes and a dead arrow" {
    awk -f "$ROOT/tests/generate/tests/puzzle_facts.awk" maze.txt | cut -d ' ' -f 1-3 >facts
    holds facts '25 1 0'
    printf '2 3\nR-E B-SE B-S\nR-N B-W O\n' | awk -f "$ROOT/tests/generate/tests/puzzle_facts.awk" >facts
    holds facts '2 2 1 4'
}

@test "a puzzle has one long shortest route, no dead arrow, and three quarters of its cells within reach" {
    seed=0
    for size in 5x5 5x5 5x5 8x8 8x8 8x8 5x20 20x5 7x12 13x13 20x20; do
        rows=${size%x*} columns=${size#*x} seed=$((seed + 1))
        generate maze puzzle "$rows" "$columns" seed=$seed >"puzzle$seed"
        [ "$(head -n 1 "puzzle$seed")" = "$rows $columns" ]
        read -r moves routes dead reached <<<"$(awk -f "$ROOT/tests/generate/tests/puzzle_facts.awk" "puzzle$seed")"
        echo "$size: $moves moves, $routes routes, $dead dead, $reached reached"
        [ "$moves" -ge $((rows + columns)) ]
        [ $size != 8x8 ] || [ "$moves" -ge 25 ]
        [ "$routes $dead" = '1 0' ]
        [ $((4 * reached)) -ge $((3 * rows * columns)) ]
    done
    [ "$(cksum puzzle* | cut -d ' ' -f 1 | sort -u | wc -l)" -eq $seed ]
}

@test "moves= sets the length of a puzzle's best route, within what its size allows" {
    for moves in 16 26; do
        [ "$(generate maze puzzle 8 8 moves=$moves | reference maze | wc -w)" -eq $moves ]
    done
    [ "$(generate snl puzzle 12 moves=11 | reference snl | sed -n 2p)" = 11 ]
    exits 2 generate maze puzzle 8 8 moves=27
    mentions stderr "generate: expected 16 to 26, found '27'"
    exits 2 generate snl puzzle 12 moves=13
    exits 2 generate maze long 8 8 moves=20
    mentions stderr 'generate: only a puzzle takes moves='
}

@test "a puzzle's sides are from 5 to 20" {
    exits 2 generate maze puzzle 4 8
    mentions stderr "generate: expected 5 to 20, found '4'"
    exits 2 generate maze puzzle 8 21
    mentions stderr "generate: expected 5 to 20, found '21'"
    holds stdout
}

board_faults() {
    awk -f "$ROOT/tests/generate/tests/board_faults.awk" | LC_ALL=C sort -u >faults
}

@test "each fault of a board is seen" {
    printf '1\n8 3 0\n2 64 3 5 18 5\n\n' | board_faults
    holds faults '3 jumps' 'a jump lies along a row' 'a square is used twice' 'an end is covered' \
        'going as far as one can is best' 'no snake is needed' 'the best route has 1 moves'
}

@test "a puzzle board needs six moves and a snake, punishes greed, and has no jump over the end of another" {
    for side in 8 9 10 12 15 20; do
        generate snl puzzle $side boards=4 seed=$side | board_faults
        holds faults
    done
}

@test "a puzzle board's side is from 8 to 20, and its jumps are not to be chosen" {
    for request in 7 21 '10 jumps=5'; do
        read -ra words <<<"$request"
        exits 2 generate snl puzzle "${words[@]}"
        holds stdout
    done
}
