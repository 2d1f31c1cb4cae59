#!/usr/bin/env bats
# A layout that is not the handout's costs PENALTY once. What cannot be seen is free.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

REMARK='not byte for byte'
BREAKS='its lines break in other places'

# printing snl|maze COMMANDS [FOLDER]: a solver that answers the case a.txt with what those print. It is right on the
# standard cases, which spares the search for how it is called.
printing() {
    local solve=$SOLVE_BOARDS input='echo "$1"' target=''
    [ "$1" = snl ] || solve=$SOLVE_MAZE input='cat "$1"' target='>"$2"'
    submission "${1/maze/GraphTraversal}" "if [ \"\$($input | tr -d ' \\n')\" = $(tr -d ' ' <"cases/inputs/$1/a.txt") ]
        then { $2
        } $target; else $solve; fi" "${3:-}"
}

@test "boards on one line or with empty lines cost the penalty, and what cannot be seen does not" {
    edited crlf snl 's/$/\r/'
    edited gaps snl '/^1 /G'
    edited line snl ':a; N; $!ba; s/\n/ /g'
    edited spaces snl 's/$/ \t/; $G'
    submission snl "printf %s \"\$($SOLVE_BOARDS)\"" class/unended
    notes SNL
    holds notes "crlf,100,$REMARK" "gaps,90,\"$REMARK; penalty of 10 for layout (it has an empty line)\"" \
        "line,90,\"$REMARK; penalty of 10 for layout ($BREAKS)\"" "spaces,100,$REMARK" "unended,100,$REMARK"
    head -n 3 gradebook/line/feedback.txt >start
    holds start "Your answer is not laid out as the handout demands: $BREAKS." \
        'Each board should get three lines, with single spaces and no empty line.' \
        'It was marked as it is. That costs 10 points.'
    scores 100 SNL=class/line PENALTY=0
}

@test "a route with a move to a line costs the penalty under any CALL, and once beside another departure" {
    edited lines maze 's/ /\n/g'
    scores 90 MAZE=class/lines
    mentions results.json '"score": 90}'
    scores 75 MAZE=class/lines CALL=file PENALTY=25
    submission GraphTraversal './reference maze <"$1" | tr " " "\n"'
    scores 90 MAZE='their work' CALL=stdout
    scores 90 MAZE='their work' CALL=any REPORTS=marks
    mentions marks/grades.csv "penalty of 10 for CALL=stdout and for layout ($BREAKS)"
}

@test "a remark names each difference in bytes" {
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    while IFS='|' read -r score answer difference; do
        printing maze "printf '$answer'"
        scores "$score" MAZE='their work' CASES=cases
        grep -qx "    remark: right, but not byte for byte: $difference" stdout
    done <<'END'
100|1E 1S\r\n|its line ends have a carriage return
100|1E 1S |a line ends in a space, and its last line has no newline
100|\357\273\2771E 1S\n|it has other signs than single spaces between its words
90|1E\n1S\n|its lines break in other places
90|1E  1S\n\n|it has two spaces in a row, and it has an empty line
90|1E, 1S \n|it has other signs than single spaces between its words, and a line ends in a space
END
}

@test "an answer costs the penalty just if it differs once what cannot be seen is taken out" {
    RANDOM=47
    put cases/inputs/snl/a.txt '2 5 1 0 5 20 5 1 0 7 25'
    put cases/inputs/maze/a.txt '3 2 R-E B-S R-N R-S B-N O'
    noises=(' ' '\t' '\r' '\n' ' \n' ',' '|' '\r\n')
    for puzzle in snl maze; do
        exact=$(reference $puzzle <cases/inputs/$puzzle/a.txt)
        for n in {10..39}; do
            answer=$'\n'$exact$'\n'
            gaps=()
            for ((at = 0; at < ${#answer}; at++)); do [[ ${answer:at:1} != [[:space:]] ]] || gaps+=("$at"); done
            at=${gaps[RANDOM % ${#gaps[@]}]}
            after=$((at == 0 ? 1 : RANDOM % 2))
            answer=${answer:1:at+after-1}${noises[RANDOM % 8]}${answer:at+after}
            printing $puzzle "printf '$answer'" "$puzzle/$n"
            seen=$(printf %b "$answer" | tr -d '\r' | sed 's/[[:blank:]]*$//')
            if [ "$seen" = "$exact" ]; then echo "$n,100"; else echo "$n,90"; fi
        done >expected
        exits 0 env "$(tr '[:lower:]' '[:upper:]' <<<$puzzle)=$puzzle" CASES=cases REPORTS=marks-$puzzle grader gradebook
        sed 1d marks-$puzzle/grades.csv | cut -d , -f 1,2 | diff expected -
        mentions expected ,90
        mentions expected ,100
    done
}

@test "the boards that earn marks count, and neither a wrong board's form nor a cap's cut does" {
    put cases/inputs/snl/a.txt '2 5 1 0 7 25 5 1 0 7 25'
    while IFS='|' read -r score answer ending; do
        printing snl "printf '$answer'; $ending"
        scores "$score" SNL='their work' CASES=cases TIMEOUT=1 CALL=text
    done <<'END'
50|Board Game #1:\n0\n\nBoard Game #2:\n1\n1 7+25\n|
40|Board Game #1:\n0\n\n Board Game #2:\n1\n1 7+25\n|
40|Board Game #1:\n1\n1 7+25\n\nBoard Game #2:\n0\n|
50|Board Game #1:\n1\n1 7+25\nBoard Game #2:\n1\n1 |while :; do :; done
50|Board Game #1:\n1\n1 7+25|while :; do :; done
40|Board Game #1: 1\n1 7+25|while :; do :; done
0|Board Game #1: 0 Board Game #2: 0|
END
    omits 'That costs' stdout
}

@test "a program with the handout's layout wins over one without, and of two without the first is reported" {
    one_case
    put cases/inputs/snl/hidden.txt '1 6 0 0'
    edited a snl 's/^1 /1  /'
    edited b snl 's/^1 /1  /'
    scores 90 SNL=class CASES=cases
    mentions stdout 'picked a/snl over b/snl'
    edited a snl '/ 31 36$/s/^1 /1  /'
    edited c snl ''
    scores 100 SNL=class CASES=cases
    scores 90 SNL=class/a CASES=cases
}

@test "a key with another layout would not get full marks, unless there is no penalty" {
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    submission GraphTraversal "$SOLVE_MAZE"
    put cases/expected/maze/a.txt 1E 1S
    gives_no_mark "would not get full marks, so mend it or remove it: $BREAKS" env MAZE='their work' CASES=cases grader grade
    scores 100 MAZE='their work' CASES=cases PENALTY=0
    put cases/expected/maze/a.txt $'\xEF\xBB\xBF1E 1S \r' ''
    scores 100 MAZE='their work' CASES=cases
}
