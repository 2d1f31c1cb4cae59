#!/usr/bin/env bats
# What counts as a solver's answer, and when a wrong one is wrong in its format only.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

@test "no control byte or escape sequence is part of an answer, wherever it stands" {
    RANDOM=28
    codes=('\b' '\0' '\a' '\177' '\f' '\033[0m' '\033[38:5:1m' '\033[?25l' '\033[2 q' '\033(B' '\033c' '\033=' \
        '\033]0;1 title\a' '\033]8;;\033\134')
    put cases/inputs/snl/a.txt '1 5 1 0 5 20'
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    for puzzle in snl maze; do
        answer=$'Board Game #1:\n2\n1 5+20 25\n' target=''
        [ $puzzle = snl ] || answer=$'1E 1S\n' target='>"$2"'
        for n in "${!codes[@]}"; do
            at=$((RANDOM % ${#answer}))
            submission ${puzzle/maze/GraphTraversal} \
                "printf '%s${codes[n]}%s${codes[n]}' '${answer:0:at}' '${answer:at}' $target" "$puzzle/$n"
        done
    done
    for setting in SNL=snl MAZE=maze; do
        exits 0 env $setting CASES=cases REPORTS="marks-$setting" grader gradebook
        [ "$(grep -c ',100,10,$' "marks-$setting/grades.csv")" -eq ${#codes[@]} ]
    done
}

@test "boards: the right paths in another form earn nothing more, and are told from a wrong search" {
    edited arrows snl '/^1 /s/ / -> /g'
    edited colon snl 's/:$//'
    edited count snl 's/^[0-9]+$/9&9/'
    edited debug snl '1i debug: 3 4'
    edited label snl 's/^1 /Path: 1 /; s/^[0-9]+$/Moves: &/'
    edited past snl 's/^1 .*/& 999/'
    edited step snl 's/^1 [0-9]+/1/'
    submission snl './reference snl <"$1" | tr -d :' class/with-a-file
    notes SNL
    holds notes 'arrows,0,format only' 'colon,0,format only' 'count,0,wrong answer' 'debug,73,format only' \
        'label,0,format only' 'past,0,wrong answer' 'step,0,wrong answer' 'with-a-file,0,format only'
    mentions stdout '    format only: arrows, colon, label, with-a-file'
    [ "$(grep -A 1 '^Lost some marks by format only:' stdout | sed 1d)" = '    debug' ]
    mentions gradebook/colon/feedback.txt 'Case 2: 0/10: wrong answer: format only'
    mentions gradebook/colon/feedback.txt 'Case 10, hidden: 0/10: wrong answer: format only'
}

@test "mazes: likewise, for any legal route, and a solver that finds none is told that there is one" {
    edited debug maze '1i trying 9E'
    edited finished maze '$a Done!'
    edited impossible maze 's/.*/Impossible/'
    edited label maze 's/^/Path: /'
    edited lines maze 's/([0-9]+)([A-Z]+) ?/(\1, \2)\n/g'
    edited none maze 's/.*/No solution found/'
    edited short maze 's/^/Path: /; s/ [^ ]*$//'
    notes MAZE
    holds notes 'debug,0,format only' 'finished,0,format only' 'impossible,0,wrong answer' 'label,0,format only' \
        'lines,0,format only' 'none,0,wrong answer' 'short,0,wrong answer'
    for name in impossible none; do mentions gradebook/$name/feedback.txt 'There is a route'; done
    omits "just 'No path'" gradebook/none/feedback.txt
    omits 'There is a route' gradebook/short/feedback.txt
}

@test "the note says who is right, but not byte for byte" {
    edited exact snl ''
    edited spaces snl 's/$/ /'
    notes SNL
    holds notes exact,100, 'spaces,100,not byte for byte'
}

@test "a visible case shows the first wrong board, or the route, beside a right one, and a hidden case neither" {
    put cases/inputs/snl/a.txt '3 5 0 0 6 0 0 100 0 0'
    put cases/inputs/snl/hidden.txt '1 7 0 0'
    edited ann snl 's/ 19 25 31 / 19 25 32 /'
    scores 15 SNL=class/ann CASES=cases
    sed -n '/Your answer/,/The input/p' stdout >shown
    holds shown '    Your answer from line 4:' '        Board Game #2:' '        6' '        1 7 13 19 25 32 36' \
        '    A right one:' '        Board Game #2:' '        6' '        1 7 13 19 25 31 36' '    The input:'
    edited ann maze 's/^/1N /'
    scores 0 MAZE=class/ann
    mentions stdout "        1N $(cat maze.expected)"
    mentions stdout "        $(cat maze.expected)"
    [ "$(grep -c 'A right one' stdout)" = 4 ]
}
