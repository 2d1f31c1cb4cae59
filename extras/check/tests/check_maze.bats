#!/usr/bin/env bats
# GraphTraversal --check

load ../../tests/helpers

MAZE='2 3  R-E B-E B-S  R-N R-N O'

# judged STATUS MAZE ANSWER VERDICT
judged() {
    echo "$2" >in
    printf '%b' "$3" | exits "$1" GraphTraversal --check in -
    holds stdout "$4"
    holds stderr
}

@test "any legal route is right, and is compared with the shortest" {
    judged 0 "$MAZE" ' 2E\r\n\t1S' 'right: 2 moves; the shortest route has 2'
    judged 0 '2 4  R-E B-E R-E B-S  R-N R-N R-N O' '1E 1E 1E 1S\n' 'right: 4 moves; the shortest route has 2'
    judged 0 '1 1 O' '\n' 'right: 0 moves; the shortest route has 0'
}

@test "a route may cross the bullseye without stopping" {
    judged 0 '1 3  R-E O B-W' '2E 1W' 'right: 2 moves; the shortest route has 1'
}

@test "a malformed move" {
    for word in S 1 0S -1S 1s 1X 1S1S; do
        judged 1 "$MAZE" "2E $word" \
            "wrong: move 2 from row 1, column 3: malformed: expected a move such as 2E, found '$word'"
    done
}

@test "a word is judged to its end" {
    judged 1 "$MAZE" "$(repeat 30 0)2E1S" \
        "wrong: move 1 from row 1, column 1: malformed: expected a move such as 2E, found '$(repeat 24 0)...'"
}

@test "the wrong direction" {
    judged 1 "$MAZE" 1SE "wrong: move 1, '1SE' from row 1, column 1: wrong direction: the arrow there points E"
}

@test "off the grid" {
    for word in 3E 4294967298E; do
        judged 1 "$MAZE" $word "wrong: move 1, '$word' from row 1, column 1: it goes off the grid, which ends after 2 cells"
    done
    judged 1 '2 2  R-NW R-E  R-E O' 1NW \
        "wrong: move 1, '1NW' from row 1, column 1: it goes off the grid, which ends after 0 cells"
}

@test "the same colour" {
    judged 1 '2 2  R-E R-S  R-E O' '1E 1S' \
        "wrong: move 1, '1E' from row 1, column 1: it ends on the same colour: row 1, column 2 is red too"
    judged 1 "$MAZE" '1E 1E 1S' \
        "wrong: move 2, '1E' from row 1, column 2: it ends on the same colour: row 1, column 3 is blue too"
}

@test "ending elsewhere, or going on" {
    judged 1 "$MAZE" 2E 'wrong: after 1 move the route ends on row 1, column 3, but the bullseye is on row 2, column 3'
    judged 1 "$MAZE" '2E 1S 1W' "wrong: move 3, '1W' from row 2, column 3: it goes on past the bullseye"
}

@test "No path is right only where there is none" {
    judged 1 "$MAZE" 'No path\n' "wrong: 'No path', but the bullseye can be reached in 2 moves"
    judged 1 "$MAZE" 'No solution found' "wrong: malformed: it starts with 'No', but the bullseye can be reached in 2 moves"
    judged 0 '1 2 R-W O' 'No path\n' 'right: no path'
    judged 1 '1 2 R-W O' 'No path 1E' "wrong: malformed: expected just 'No path'"
}

@test "the answer is left as it was, and only a bad puzzle or an unreadable answer is status 2" {
    echo 3E 3SW 4SE >answer
    exits 1 GraphTraversal --check maze.txt answer
    holds answer '3E 3SW 4SE'
    refuses 'GraphTraversal: .: cannot read: Is a directory' GraphTraversal --check maze.txt .
    refuses 'GraphTraversal: <stdin>:1: the maze has no bullseye: one cell must be O' \
        GraphTraversal --check - answer <<<'1 1 R-E'
}
