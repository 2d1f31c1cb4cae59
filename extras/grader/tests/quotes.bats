#!/usr/bin/env bats
# The quote of a wrong answer is a run of its own lines, which shows the text that is at fault.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

PATH_5='1 7 13 19 25'
THREE='3 5 0 0 5 0 0 5 0 0'

# quote_of SED_SCRIPT INPUT: marks a solver whose answer goes through sed. The file "quote" gets both quotes.
quote_of() {
    put cases/inputs/snl/a.txt "$2"
    put cases/inputs/snl/hidden.txt '1 7 0 0'
    edited ann snl "$1"
    exits 0 env SNL=class/ann CASES=cases CALL=text grader grade
    sed -n '/^    Your answer/,$p' stdout | sed -E -e '/^    (The input|wrong layout)/,$d' -e 's/^ *//' >quote
}

# quotes FIRST_LINE BOARD LINE...: the answer's quote is these lines, and beside it stands that open board of side 5.
quotes() {
    holds quote "Your answer from line $1:" "${@:3}" 'A right one:' "Board Game #$2:" 4 "$PATH_5"
}

@test "boards that are numbered from 0 are quoted from the first" {
    quote_of 's/#1/#0/; s/#2/#1/; s/#3/#2/' "$THREE"
    quotes 1 1 'Board Game #0:' 4 "$PATH_5" 'Board Game #1:' 4 "$PATH_5"
}

@test "a board under another's number is quoted, also under the next one's" {
    quote_of 's/#3/#4/' "$THREE"
    quotes 7 3 'Board Game #4:' 4 "$PATH_5"
    quote_of 's/#3/#4/' '4 5 0 0 5 0 0 5 0 0 5 0 0'
    quotes 7 3 'Board Game #4:' 4 "$PATH_5"
}

@test "a stray line that looks like a heading is quoted, before its board or inside it, but not on a hidden case" {
    quote_of '/^Board/i Board size: 8' '1 5 0 0'
    quotes 1 1 'Board size: 8' 'Board Game #1:' 4 "$PATH_5"
    sed -n '/^Case 2, hidden/,$p' stdout | omits Board
    quote_of '/^Board/a Board size: 8' "$THREE"
    quotes 1 1 'Board Game #1:' 'Board size: 8' 4 "$PATH_5"
}

@test "a quote ends after six lines, and starts just above a word that differs beyond those" {
    quote_of '4a a\nb\nc\nd' "$THREE"
    quotes 4 2 'Board Game #2:' a b c d 4 ...
    quote_of '6{ s/19/18/; s/ /\n/g }' "$THREE"
    quotes 4 2 'Board Game #2:' 4 1 7 13 18 ...
    quote_of '6{ s/25/24/; s/ /\n/g }' "$THREE"
    quotes 9 2 19 24
}

@test "a board too many is quoted with the last board, whatever the layout of the boards before it" {
    quote_of '$a Board Game #4:\n0\n1' "$THREE"
    quotes 7 3 'Board Game #3:' 4 "$PATH_5" 'Board Game #4:' 0 1
    mentions stdout 'a.txt: 6/10: wrong answer'
    quote_of '/^1 /{ s/ /,/g; G }; $a Board Game #4:' "$THREE"
    quotes 9 3 'Board Game #3:' 4 "${PATH_5// /,}" '' 'Board Game #4:'
}

@test "another tie-break does not hide a board too many, on an earlier board or on the last" {
    tie='s/^1 7 13 19 25 31 36/1 6 12 18 24 30 36/'
    quote_of "$tie"'; $a Board Game #4:' '3 6 0 0 5 0 0 5 0 0'
    quotes 7 3 'Board Game #3:' 4 "$PATH_5" 'Board Game #4:'
    quote_of "$tie"'; 3s/ /\n/g; $a Board Game #2:' '1 6 0 0'
    holds quote 'Your answer from line 9:' 36 'Board Game #2:' 'A right one:' 'Board Game #1:' 6 '1 7 13 19 25 31 36'
}

@test "a board that is missing or cut short is quoted as it is" {
    quote_of 4,6d "$THREE"
    quotes 4 2 'Board Game #3:' 4 "$PATH_5"
    quote_of 6d "$THREE"
    quotes 4 2 'Board Game #2:' 4
    quote_of 7,9d "$THREE"
    quotes 7 3 '(nothing)'
}

@test "a quote is the run of lines that its title names, and holds the wrong word, whatever parts the words" {
    gaps=(' ' ',' '\n' '\n\n' '\n\n\n' ' \r\n')
    read -rd '' -a words < <(reference snl <<<"$THREE") || true
    RANDOM=59
    for round in {1..12}; do
        wrong=$((RANDOM % ${#words[@]}))
        for index in "${!words[@]}"; do
            word=${words[index]}
            [ "$index" != $wrong ] || word=77777
            printf "%s${gaps[RANDOM % ${#gaps[@]}]}" "$word"
        done >answer
        echo "round $round:" && cat answer
        install -m 644 answer "$LENT"
        quote_of "1r $LENT/answer"$'\nd' "$THREE"
        first=$(sed -n 's/^Your answer from line \(.*\):$/\1/p' quote)
        sed -e 1d -e '/^A right one/,$d' -e '/^\.\.\.$/d' quote >given
        grep -qw 77777 given
        tr -d '\r' <answer | awk -v first="$first" -v count="$(wc -l <given)" 'NR >= first && count-- > 0' >run
        diff run given
    done
}

@test "a byte order mark is not counted as a word" {
    quote_of $'1s/^/\xef\xbb\xbf /; 5s/4/5/' "$THREE"
    quotes 4 2 'Board Game #2:' 5 "$PATH_5"
}

@test "carriage returns alone end the lines of a quote" {
    put cases/inputs/snl/a.txt "$THREE"
    submission snl "$SOLVE_BOARDS | sed 5s/4/5/ | tr '\\n' '\\r'"
    scores 60 SNL='their work' CASES=cases
    grep -A 2 -x '    Your answer from line 4:' stdout | grep -x '        5'
}

@test "long lines are shown around their difference, also beside a wrong count or after the path before" {
    quote_of '2s/$/0/; s/ 601 / 600 /' '1 30 0 0'
    grep -x '\.\.\..* 595 600 607 .*' quote
    grep -x '\.\.\..* 595 601 607 .*' quote
    quote_of '3{ N; s/\n/ / }; 6s/19/18/' '2 30 0 0 5 0 0'
    grep -A 1 -x 'Your answer from line 3:' quote | grep -x '\.\.\..* 900 Board Game #2:'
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
    grep -A 2 "^The solver's answer from line 42:" stdout | grep -w 77777
    put theirs '#!/bin/sh' 'snl "$1" | awk "{ print } /^Board/ { while (++n <= 40) print \"step \" n }"'
    exits 1 env SNL=./theirs CALL=text grader stress
    grep -A 31 -x "The solver's answer from line 1:" stdout | tail -n 2 >end
    holds end '    step 29' '    ...'
    one_case
    put cases/expected/snl/a.txt 'Board size: 5' 'Board Game #1:' 4 "$PATH_5"
    exits 2 env SNL=theirs CASES=cases grader grade
    grep -A 1 'The key from line 1:' stderr | grep 'Board size: 5'
}

@test "where no word differs, make stress quotes the first board" {
    put theirs '#!/bin/sh' 'snl "$1" | sed "1!s/^Board/\\n&/"'
    chmod 755 theirs
    exits 1 env SNL=./theirs CALL=text ROUNDS=1 grader stress
    mentions stdout 'wrong layout'
    grep -A 1 -x "The solver's answer from line 1:" stdout | grep -x '    Board Game #1:'
    grep -A 1 -x 'A right answer:' stdout | grep -x '    Board Game #1:'
}
