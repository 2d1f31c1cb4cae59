#!/usr/bin/env bats
# The quote of a wrong answer shows the text that is at fault.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

PATH_5='1 7 13 19 25'

# quote_of SED_SCRIPT INPUT: marks a solver whose answer goes through sed. The file "quote" gets both quotes.
quote_of() {
    put cases/inputs/snl/a.txt "$2"
    put cases/inputs/snl/hidden.txt '1 7 0 0'
    edited ann snl "$1"
    exits 0 env SNL=class/ann CASES=cases CALL=text grader grade
    sed -n '/^    Your answer/,$p' stdout | sed -E -e '/^    (The input|wrong layout)/,$d' -e 's/^ *//' >quote
}

@test "a stray line that looks like a heading is quoted, before its board or inside it, but not on a hidden case" {
    quote_of '/^Board/i Board size: 8' '1 5 0 0'
    holds quote 'Your answer around line 1, which differs:' 'Board size: 8' 'Board Game #1:' 4 "$PATH_5" \
        'A right one:' 'Board Game #1:' 4 "$PATH_5"
    sed -n '/^Case 2, hidden/,$p' stdout | omits Board
    quote_of '/^Board/a Board size: 8' '1 5 0 0'
    holds quote 'Your answer for board 1:' 'Board Game #1:' 'Board size: 8' 4 "$PATH_5" \
        'A right one:' 'Board Game #1:' 4 "$PATH_5"
}

@test "a board too many is quoted with its line's number, whatever the layout of the boards before it" {
    boards='3 5 0 0 5 0 0 5 0 0'
    quote_of '$a Board Game #4:\n0\n1' "$boards"
    holds quote 'Your answer around line 10, which differs:' "$PATH_5" 'Board Game #4:' 0 1 \
        'A right one:' "$PATH_5"
    mentions stdout 'a.txt: 6/10: wrong answer'
    quote_of '/^1 /{ s/ /,/g; G }; $a Board Game #4:' "$boards"
    holds quote 'Your answer around line 13, which differs:' '' 'Board Game #4:' 'A right one:' "$PATH_5"
}

@test "another tie-break on an earlier board does not hide a board too many" {
    boards='3 5 0 0 5 0 0 6 0 0' tie='s/^1 7 13 19 25 31 36/1 6 12 18 24 30 36/'
    quote_of "$tie"'; $a Board Game #4:' "$boards"
    holds quote 'Your answer around line 10, which differs:' '1 6 12 18 24 30 36' 'Board Game #4:' \
        'A right one:' '1 7 13 19 25 31 36'
    quote_of "$tie"'; $a Board Game #2:' '1 6 0 0'
    holds quote 'Your answer:' 'Board Game #1:' 6 '1 6 12 18 24 30 36' 'Board Game #2:' \
        'A right one:' 'Board Game #1:' 6 '1 7 13 19 25 31 36'
    quote_of "$tie"'; $a Board Game #4:' '3 6 0 0 5 0 0 5 0 0'
    grep -A 3 -x 'Your answer:' quote | grep -x '1 6 12 18 24 30 36'
    grep -A 2 -x 'Your answer around line 10, which differs:' quote | grep -x 'Board Game #4:'
}

@test "a board that is missing or cut short is quoted as it is" {
    quote_of 4,6d '3 5 0 0 5 0 0 5 0 0'
    holds quote 'Your answer for board 2:' '(nothing)' 'A right one:' 'Board Game #2:' 4 "$PATH_5"
    quote_of 6d '3 5 0 0 5 0 0 5 0 0'
    holds quote 'Your answer for board 2:' 'Board Game #2:' 4 'A right one:' 'Board Game #2:' 4 "$PATH_5"
}

@test "a wrong square is quoted wherever it stands in a long path, and whatever parts the squares" {
    RANDOM=56
    for gap in ' ' '  ' ',' '\n'; do
        for square in 7 $((6 * (RANDOM % 140 + 10) + 1)) 895; do
            quote_of "/^1 /{ s/ $square / 77777 /; s/ /$gap/g }" '1 30 0 0'
            sed '/^A right one/,$d' quote | grep -qw 77777
            sed '1,/^A right one/d' quote | grep -qw $square
        done
    done
}

@test "make stress and the check of a key quote the fault too" {
    put theirs '#!/bin/sh' 'snl "$1" | sed "s/^Board Game #1:/&$(printf "%040d" 0 | sed "s/0/\\\\n/g")/; \$s/\$/ 77777/"'
    chmod 755 theirs
    exits 1 env SNL=./theirs CALL=text grader stress
    grep -A 2 "^The solver's answer around line 43, which differs:" stdout | grep -w 77777
    one_case
    put cases/expected/snl/a.txt 'Board size: 5' 'Board Game #1:' 4 "$PATH_5"
    exits 2 env SNL=theirs CASES=cases grader grade
    grep -A 1 'The key around line 1, which differs:' stderr | grep 'Board size: 5'
}
