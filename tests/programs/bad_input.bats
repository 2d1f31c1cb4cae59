#!/usr/bin/env bats
# Each kind of bad input gets status 2 and a message with its place, and loses nothing.

load ../helpers

SIDE="(the board's side was read as 5)"

# bad_boards TEXT MESSAGE
bad_boards() {
    printf '%b' "$1" >in
    refuses "snl: in:$2" snl in
}

# bad_maze TEXT MESSAGE: also demands that OUT is left alone.
bad_maze() {
    printf '%b' "$1" >in
    echo precious >out
    refuses "GraphTraversal: in:$2" GraphTraversal in out
    holds out precious
}

@test "snl: a square off the board" {
    bad_boards '1\n5 1 0\n3 26\n' "3: board 1: expected a ladder's top from 1 to 25, found '26' $SIDE"
    bad_boards '1\n5 1 0\n0 9\n' "3: board 1: expected a ladder's foot from 1 to 25, found '0' $SIDE"
    bad_boards '1\n5 0 1\n\n26 3\n' "4: board 1: expected a snake's head from 1 to 25, found '26' $SIDE"
    bad_boards '1\n5 0 1\n\n9 0\n' "4: board 1: expected a snake's tail from 1 to 25, found '0' $SIDE"
}

@test "snl: a jump that goes the wrong way or nowhere" {
    bad_boards '1\n10 1 0\n40 12\n' '3: board 1: ladder 40 12 does not go up'
    bad_boards '1\n10 1 0\n12 12\n' '3: board 1: ladder 12 12 does not go up'
    bad_boards '1\n10 0 1\n\n12 40\n' '4: board 1: snake 12 40 does not go down'
    bad_boards '1\n10 0 1\n\n12 12\n' '4: board 1: snake 12 12 does not go down'
}

@test "snl: such a jump comes with the board's side only if N, L and S are not on one line" {
    bad_boards '1 10 1 0\n40 12\n' '2: board 1: ladder 40 12 does not go up'
    bad_boards '1 10 0 1\n12 40\n' '2: board 1: snake 12 40 does not go down'
    for header in '5\n1 0' '5 1\n0'; do bad_boards "1 $header 9 3" "2: board 1: ladder 9 3 does not go up $SIDE"; done
    for header in '5\n0 1' '5 0\n1'; do bad_boards "1 $header 3 9" "2: board 1: snake 3 9 does not go down $SIDE"; done
}

@test "snl: a word that is no number, or too large a one" {
    for word in x 8x 8.0 -8 +8 4294967304 18446744073709551624; do
        bad_boards "1\n5 1 0\n3 $word\n" "3: board 1: expected a ladder's top from 1 to 25, found '$word' $SIDE"
    done
}

@test "a number holds no byte but digits, at any place" {
    bash -s >accepted <<'SCRIPT'
    for ((byte = 0; byte < 256; byte++)); do
        printf -v escape '\\x%02x' $byte
        for word in "${escape}12" "1${escape}2" "12$escape"; do
            printf "1 100 1 0 1 $word \n" >in
            snl in >/dev/null 2>message
            read -r said <message
            [[ $said == *"expected a ladder's top"*"found '"???*"' ("* ]] || printf '%d\n' $byte
        done
    done
SCRIPT
    # The digits, and the blanks and separators, which end a word.
    for byte in {9..13} 32 44 {48..57} 59 124; do lines 3 "$byte"; done | diff - accepted
}

@test "snl: an input that ends early" {
    bad_boards '' '1: expected the number of boards from 0 to 1000000000, found the end of the input'
    bad_boards '1\n5 2 0\n3 8\n\n\n' "3: board 1: expected a ladder's foot from 1 to 25, found the end of the input $SIDE"
}

@test "snl: a side past the limits" {
    bad_boards '1\n0 0 0\n' "2: board 1: expected the board's side from 1 to 10000, found '0'"
    bad_boards '1\n10001 0 0\n' "2: board 1: expected the board's side from 1 to 10000, found '10001'"
}

@test "snl: another site's layout is refused with the side as it was read" {
    bad_boards '1 1\n4 90\n95 2' \
        "3: board 1: expected a ladder's foot from 1 to 1, found '95' (the board's side was read as 1)"
    bad_boards '10 2 1\n12 98 32 62\n95 13' \
        "2: board 1: expected a ladder's foot from 1 to 4, found '98' (the board's side was read as 2)"
    bad_boards '100 8 8\n2 38 7 14' "2: board 1: ladder 38 7 does not go up (the board's side was read as 8)"
    bad_boards '2\n5 0 0\n' "2: board 2: expected the board's side from 1 to 10000, found the end of the input"
}

@test "lines that were skipped as titles are named" {
    local missing="the size line, 'rows columns', is missing"
    bad_maze 'R-E B-S\nR-N O' "2: $missing (2 lines were skipped as titles)"
    bad_maze '' "1: $missing"
    bad_maze 'R-E B-S\n0 R-N' \
        "2: expected the number of rows from 1 to 100000, found '0' (1 line was skipped as a title)"
    bad_boards 'N=5 L=1 S=0\n1 5\n' "2: board 1: expected the number of ladders from 0 to 1000000000, \
found the end of the input $SIDE (1 line was skipped as a title)"
}

@test "snl: boards before the faulty one are printed whole" {
    bad_boards '2\n5 1 0 2 25\n10 1 0\n40 12\n' '4: board 2: ladder 40 12 does not go up'
    holds stdout 'Board Game #1:' 1 '1 2+25'
}

@test "snl: text after the last board is only a warning" {
    exits 0 snl <<<$'1\n5 1 0 2 25\n6 0 0'
    holds stdout 'Board Game #1:' 1 '1 2+25'
    holds stderr "snl: <stdin>:3: warning: ignoring '6' and all else after board 1"
}

@test "lines are counted under every line end" {
    for end in '\n' '\r\n' '\r'; do
        bad_boards "title${end}1$end${end}5 1 0${end}9 3$end" '5: board 1: ladder 9 3 does not go up'
    done
}

@test "quoted input is cut short and escaped" {
    local top="3: board 1: expected a ladder's top from 1 to 25"
    bad_boards '1\n5 1 0\n3 \033[2J\0177\0377' "$top, found '\\x1b[2J\\x7f\\xff' $SIDE"
    bad_boards "1\n5 1 0\n3 $(repeat 100000 9)" "$top, found '$(repeat 24 9)...' $SIDE"
    bad_boards "1\n5 1 0\n3 $(repeat 24 x)" "$top, found '$(repeat 24 x)' $SIDE"
    bad_boards "1\n5 1 0\n3 $(repeat 25 x)" "$top, found '$(repeat 24 x)...' $SIDE"
}

@test "a number may be padded with zeros to 31 bytes, and no further" {
    local top="3: board 1: expected a ladder's top from 1 to 25"
    exits 0 snl "1 5 1 0 3 $(repeat 29 0)25"
    holds stdout 'Board Game #1:' 1 '1 3+25'
    bad_boards "1\n5 1 0\n3 $(repeat 30 0)25" "$top, found '$(repeat 24 0)...' $SIDE"
    bad_boards "1\n5 1 0\n3 $(repeat 31 0)88" "$top, found '$(repeat 24 0)...' $SIDE"
    exits 0 GraphTraversal - - <<<"1 $(repeat 30 0)2 R-E O"
    holds stdout 1E
    bad_maze "1 $(repeat 31 0)2 R-E O" "1: expected the number of columns from 1 to 100000, found '$(repeat 24 0)...'"
}

@test "UTF-16 and binary files are named as such" {
    local hint='(the file is UTF-16 or binary: save it as UTF-8)'
    local boards='1: expected the number of boards from 0 to 1000000000'
    bad_boards '\0377\03761\0\n\0' "$boards, found '\\xff\\xfe1\\x00' $hint"
    bad_boards '\00001\0\n' "$boards, found '\\x001\\x00' $hint"
    bad_boards 'PK\03\04\0\n1 5 0 0\n' "$boards, found 'PK\\x03\\x04\\x00' $hint"
    bad_maze '\0376\0377\00002\0 ' "1: expected the number of rows from 1 to 100000, found '\\xfe\\xff\\x002\\x00' $hint"
}

@test "maze: an unknown cell" {
    for cell in Ft-SE G-E R-X R- RE R-EE R-SEE R-NS R-EB-E OO 1; do
        bad_maze "2 2\nR-E B-S\n$cell O\n" "3: expected a cell such as R-E, B-SW or O, found '$cell'"
    done
}

@test "maze: a bullseye is O, o or 0, with no other sign before or after it" {
    bash -s >accepted <<'SCRIPT'
    for ((byte = 33; byte < 127; byte++)); do
        printf -v escape '\\x%02x' $byte
        printf -v sign "$escape"
        [[ $sign != [,\;\|] ]] || continue
        for word in "$sign" "$sign"{O,o,0} {O,o,0}"$sign"; do
            GraphTraversal - - <<<"1 2 R-E $word" >/dev/null 2>&1
            [ $? = 2 ] || echo "$word"
        done
    done
SCRIPT
    holds accepted 0 O o
}

@test "maze: no bullseye, or two" {
    bad_maze '1 2\nR-E B-W\n' '2: the maze has no bullseye: one cell must be O'
    bad_maze '2 2\nR-E O\nB-N O\n' '3: a second bullseye: the first is at row 1, column 2'
}

@test "maze: swapped dimensions and ragged rows are never another maze" {
    local header='(the header says 3 by 2)'
    bad_maze '3 2\nR-E R-E B-S\nR-E R-E O\n' "2: expected 2 cells on this line, found 3 $header"
    bad_maze '3 2\nR-E B-S\nR-E\nR-E R-E O\n' "3: expected 2 cells on this line, found 1 $header"
    bad_maze '3 2\nR-E B-S\nR-E B-S\nR-E O R-E\n' "4: expected 2 cells on this line, found 3 $header"
    bad_maze '3 2\nR-E\nB-S R-E\nR-E\nR-E\nO\n' "3: expected 1 cell on this line, found 2 $header"
}

@test "maze: too few rows, or too many" {
    bad_maze '2 2\nR-E O\n\n' '2: expected a cell such as R-E, B-SW or O, found the end of the input'
    bad_maze '1 2\nR-E O\nB-N B-N\n' "3: expected nothing after the last row, found 'B-N'"
}

@test "maze: a header past the limits" {
    bad_maze '0 5\n' "1: expected the number of rows from 1 to 100000, found '0'"
    bad_maze '1 100001\n' "1: expected the number of columns from 1 to 100000, found '100001'"
    bad_maze '100000 10001\n' "1: expected the number of columns from 1 to 10000, found '10001'"
}

@test "damaged puzzles end in an answer or a message, never a crash" {
    bash "$ROOT/tests/programs/mutants.sh"
}
