#!/usr/bin/env bats
# The largest inputs.

load ../helpers

@test "a board of side 10,000, with squares of every length up to nine digits" {
    exits 0 snl '1 10000 6 0  7 994  1006 9994  10006 99994  100006 999994  1000006 9999994  10000006 99999988'
    holds stdout 'Board Game #1:' 13 "1 7+994 1000 1006+9994 10000 10006+99994 100000 100006+999994 1000000 \
1000006+9999994 10000000 10000006+99999988 99999994 100000000"
}

@test "a path many times longer than the writer's buffer" {
    generate snl local 700 jumps=50 >in
    reference snl <in >expected
    snl in | cmp - expected
}

@test "a route several times longer than the writer's buffer" {
    { echo 50000 2 && lines 49999 'R-E B-SW' && echo R-E O; } >in
    { lines 49999 '1E 1SW' | tr '\n' ' ' && echo 1E; } >expected
    exits 0 GraphTraversal in out
    cmp out expected
    GraphTraversal in - | cmp - expected
}

@test "a maze of 5000 by 5000" {
    # Each row is all red but for a blue south arrow at its end.
    row="$(repeat 4999 x | sed 's/x/R-E /g')"
    { echo 5000 5000 && lines 4999 "${row}B-S" && echo "${row}O"; } | exits 0 GraphTraversal - -
    holds stdout '4999E 4999S'
}

@test "mazes with a side of 100,000" {
    # Every stop on the long side points back along it, bar the last. The reference is quadratic here.
    { echo 2 100000 R-E && lines 99998 B-W && echo B-S && lines 99999 R-N && echo O; } >in
    exits 0 GraphTraversal in -
    holds stdout '99999E 1S'
    { echo 3 100000 R-E && lines 99998 B-W && echo B-S && lines 99999 R-N && echo R-SW && lines 99998 R-N && echo O; } >in
    echo R-N >>in
    exits 0 GraphTraversal in -
    holds stdout '99999E 1S 1SW'
    { echo 100000 2 R-S R-N && lines 99998 'B-N R-N' && echo B-E O; } >in
    exits 0 GraphTraversal in -
    holds stdout '99999S 1E'
}
