#!/usr/bin/env bats
# --svg

load helpers

# drawn COUNT TEXT: so many lines of picture.svg hold the text.
drawn() {
    local actual
    actual=$(grep -cF -- "$2" picture.svg || true)
    [ "$actual" = "$1" ] || { echo "$actual of '$2', expected $1" && false; }
}

BADGE="<circle r='10'"

@test "the README's pictures are fresh, which does not show that they are right" {
    snl --svg picture.svg "$ROOT/inputs/snl/classic.txt" | cmp - "$ROOT/expected/snl/classic.txt"
    cmp picture.svg "$ROOT/docs/board.svg"
    GraphTraversal --svg=picture.svg maze.txt - | cmp - maze.expected
    cmp picture.svg "$ROOT/docs/maze.svg"
}

@test "every board, square and move is drawn" {
    exits 0 snl --svg picture.svg boards.txt
    drawn 5 '>Board '
    drawn $((64 + 100 + 100 + 400 + 3600)) 'M-32-32'
    drawn $((11 + 3 + 6 + 14 + 12)) "$BADGE"
}

@test "every arrow is drawn in its colour, with the bullseye and every move" {
    exits 0 GraphTraversal --svg picture.svg maze.txt out
    drawn "$(tr ' ' '\n' <maze.txt | grep -c R)" "'#R'"
    drawn "$(tr ' ' '\n' <maze.txt | grep -c B)" "'#B'"
    drawn 1 "'#O'"
    drawn 25 "$BADGE"
}

@test "squares are numbered in a zigzag from the bottom left" {
    exits 0 snl --svg picture.svg '1 3 0 0'
    sed -n "s/.*translate(\([0-9]*\) \([0-9]*\)).*'start'>\([0-9]*\)<.*/\2 \1 \3/p" picture.svg |
        sort -k1,1n -k2,2n | cut -d ' ' -f 3 >order
    holds order 7 8 9 6 5 4 1 2 3
}

@test "the chain rule decides the moves drawn" {
    for rule in count:4 free:3 stop:7; do
        exits 0 snl --chains="${rule%:*}" --svg picture.svg '1 10 2 0 7 30 30 90'
        drawn "${rule#*:}" "$BADGE"
        drawn 0 nan
    done
}

@test "an unsolvable puzzle is drawn too" {
    exits 1 snl --svg picture.svg '1 5 0 1 25 2'
    drawn 1 'no path'
    drawn 1 "'#head'"
    exits 1 GraphTraversal --svg picture.svg - out <<<'1 2 R-W O'
    drawn 1 'No path'
    drawn 0 "$BADGE"
}

@test "250,000 cells are drawn; more, or bad input, leaves the files alone" {
    exits 0 snl --svg /dev/null '1 500 1 0 2 250000'
    echo precious | tee picture.svg >out
    refuses 'snl: --svg draws at most 250000 cells in all, found 250001' snl --svg picture.svg '2 1 0 0 500 0 0'
    exits 2 snl --svg picture.svg '2 5 0 0 5 1 0'
    generate maze random 501 500 >in
    refuses 'GraphTraversal: --svg draws at most 250000 cells in all, found 250500' GraphTraversal --svg picture.svg in out
    holds picture.svg precious
    holds out precious
}
