#!/usr/bin/env bats
# The largest inputs, and memory.

load helpers

@test "a board of side 10,000, with squares of every length up to nine digits" {
    exits 0 snl '1 10000 6 0  7 994  1006 9994  10006 99994  100006 999994  1000006 9999994  10000006 99999988'
    holds stdout 'Board Game #1:' 13 "1 7+994 1000 1006+9994 10000 10006+99994 100000 100006+999994 1000000 \
1000006+9999994 10000000 10000006+99999988 99999994 100000000"
}

@test "a path many times longer than the writer's buffer" {
    generate snl local 700 jumps=50 >in
    snl in | cmp - <(reference snl <in)
}

@test "a maze of 5000 by 5000" {
    # Each row is all red but for a blue south arrow at its end.
    row="$(repeat 4999 x | sed 's/x/R-E /g')"
    { echo 5000 5000 && yes "${row}B-S" | head -n 4999 && echo "${row}O"; } | exits 0 GraphTraversal - -
    holds stdout '4999E 4999S'
}

@test "mazes with a side of 100,000" {
    # Every stop on the long side points back along it, bar the last. The reference is quadratic here.
    { echo 2 100000 R-E && yes B-W | head -n 99998 && echo B-S && yes R-N | head -n 99999 && echo O; } >in
    exits 0 GraphTraversal in -
    holds stdout '99999E 1S'
    { echo 100000 2 R-S R-N && yes B-N R-N | head -n 99998 && echo B-E O; } >in
    exits 0 GraphTraversal in -
    holds stdout '99999S 1E'
}

@test "a header that promises too much does not get the memory it names" {
    need_memory_limits
    refuses "snl: <stdin>:1: board 1: expected a ladder's foot from 1 to 100000000, found the end of the input" \
        within 48 snl <<<'1000000000 10000 1000000000 1000000000'
    refuses 'GraphTraversal: <stdin>:1: expected a cell such as R-E, B-SW or O, found the end of the input' \
        within 48 GraphTraversal - out <<<'30000 30000'
}

@test "memory does not grow with the number of boards" {
    need_memory_limits
    generate snl local 30 boards=20000 >in
    within 24 snl in >actual || [ $? = 1 ]
    [ "$(grep -c Board actual)" = 20000 ]
}

@test "a picture is whole or not written, however little memory there is" {
    need_memory_limits
    snl --svg whole.svg '1 150 0 0' >/dev/null
    for mib in 16 20 24 28 32 40; do
        rm -f picture.svg
        if within $mib snl --svg picture.svg '1 150 0 0' >stdout 2>stderr; then
            cmp picture.svg whole.svg
        else
            holds stderr 'snl: out of memory'
            [ ! -e picture.svg ]
        fi
    done
}

@test "running out of memory is a message and status 2" {
    need_memory_limits
    refuses 'snl: out of memory' within 24 snl '1 10000 0 0'
    { echo 30000 30000 && yes "$(repeat 30000 x | sed 's/x/R-E /g')"; } 2>/dev/null |
        refuses 'GraphTraversal: out of memory' within 24 GraphTraversal - out
}
