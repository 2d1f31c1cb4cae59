#!/usr/bin/env bats
# A layout that is not the handout's costs PENALTY once, and is shown. What no handout forbids is free.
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
    head -n 4 gradebook/line/feedback.txt >start
    holds start "Your answer is not laid out as the handout demands: $BREAKS." 'Case 1 shows it.' \
        'Each board should get three lines, with single spaces and no empty line.' \
        'It was marked as it is. That costs 10 points.'
    sed -n '/^Zeros/,$p' stdout >summary
    holds summary 'Zeros: none' 'Paid the penalty for their layout:' '    gaps: it has an empty line (case-1)' \
        "    line: $BREAKS (case-1)"
    exits 0 env SNL=class PENALTY=0 REPORTS=free grader gradebook
    [ "$(grep -c '^[a-z]*,100,' free/grades.csv)" = 5 ]
    omits Paid stdout
}

@test "a route may have any number of spaces before and between its moves" {
    edited before maze 's/^/ /'
    edited between maze 's/ /  /g'
    notes MAZE
    holds notes "before,100,$REMARK" "between,100,$REMARK"
    mentions gradebook/between/feedback.txt "remark: right, but $REMARK: it has two spaces in a row"
    omits handout gradebook/grades.csv stdout
    find gradebook -name 'case-*' | holds -
}

@test "a visible case shows the first line that departs, cut short, and the marker gets its folder" {
    put cases/inputs/snl/a.txt '2 5 1 0 7 25 5 1 0 13 25'
    while IFS='|' read -r ending number given due; do
        printing snl "printf 'Board Game #1: \r\n1\n1 7+25\n$ending'"
        rm -rf marks
        scores 90 SNL='their work' CASES=cases REPORTS=marks
        for file in stdout 'marks/their work/case-1/verdict.txt'; do
            grep -A 3 'Line .* of the answer' "$file" | sed 's/^ *//' >shown
            holds shown "Line $number of the answer:" "'$given'" "In the handout's layout:" "$due"
        done
    done <<'END'
Board Game #2:\n2\n1  7  13+25\n|6|1  7  13+25|'1 7 13+25'
\nBoard Game #2:\n2\n1 7 13+25\n|4||'Board Game #2:'
Board Game #2:\n\t2\n1 7 13+25\n|5|\x092|'2'
Board Game #2:\n2\n1 7 13+25\n;|7|;|(nothing)
END
    edited wide snl "3s/ /$(repeat 9000 ,)/"
    scores 90 SNL=class/wide CASES=cases
    grep -x "        '1,\{298\}\.\.\." stdout
}

@test "a layout that only a hidden case shows is told by that case alone, and the marker gets its folder" {
    edited ann maze 's/(( [^ ]+){399}) /\1\n/g'
    notes MAZE
    holds notes "ann,90,\"$REMARK; penalty of 10 for layout ($BREAKS)\""
    number=10
    mentions stdout "    ann: $BREAKS (case-$number)"
    grep -A 2 "^Case $number, hidden: 10/10: right$" gradebook/ann/feedback.txt | sed 1d >own
    mentions own '    This case is a maze of'
    mentions own "    wrong layout: $BREAKS"
    exits 1 grep '[0-9][NESW]' gradebook/ann/feedback.txt
    ls gradebook/ann >kept
    holds kept "case-$number" feedback.txt
    mentions "gradebook/ann/case-$number/verdict.txt" "wrong layout: $BREAKS"
    mentions "gradebook/ann/case-$number/verdict.txt" 'Line 1 of the answer:'
    [ "$(wc -l <"gradebook/ann/case-$number/answer.txt")" -gt 1 ]
}

@test "what Gradescope shows at once is the same whichever hidden case departs, and however" {
    needs jq
    one_case
    put cases/inputs/snl/hidden-1.txt '1 6 0 0'
    put cases/inputs/snl/hidden-2.txt '1 7 0 0'
    while IFS='|' read -r script index kind; do
        edited ann snl "$script"
        scores 90 SNL=class/ann CASES=cases
        jq -j '.output, (.tests[] | select(.visibility == "visible") | .output)' results.json >shown
        holds shown 'Your answer is not laid out as the handout demands.' 'A hidden case shows it.' \
            'Each board should get three lines, with single spaces and no empty line.' \
            'It was marked as it is. That costs 10 points.' right
        jq -j ".tests[$index].output" results.json | grep -x "wrong layout: $kind"
    done <<'END'
s/ 36$/  36/|1|it has two spaces in a row
s/ 49$/\t49/|2|it has a tab
END
}

@test "a visible case is told before a hidden one, but without its line or kind once another program has seen that" {
    put cases/inputs/snl/hidden.txt '1 6 0 0'
    put cases/inputs/snl/shown.txt '1 7 0 0'
    edited b snl 's/^1 /1,/'
    scores 90 SNL=class CASES=cases
    mentions stdout 'Case 2 shows it.'
    mentions stdout "'1,7 13"
    edited a snl '/ 31 36$/d'
    scores 90 SNL=class CASES=cases
    mentions stdout 'No more is shown'
    omits '1,7' stdout results.json
    sed '/^Case 1, hidden/,/^Case 2/d' stdout | omits 'other signs'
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
100| 1E  1S\n|a line starts with a space, and it has two spaces in a row
100|1E 1S\n\n|it ends with a newline too many
100|1E 1S\r|its line ends have a carriage return
90|\n1E 1S\n|it has an empty line
90|1E\t1S\n|it has a tab
90|1E, 1S \n|a line ends in a space, and it has other signs than single spaces between its words
END
}

@test "an answer costs the penalty just if it differs once what is free is taken out" {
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
            [ $puzzle = snl ] || seen=$(tr -s ' ' <<<"$seen" | sed 's/^ //')
            if [ "$seen" = "$exact" ]; then echo "$n,100"; else echo "$n,90"; fi
        done >expected
        exits 0 env "$(tr '[:lower:]' '[:upper:]' <<<$puzzle)=$puzzle" CASES=cases REPORTS=marks-$puzzle grader gradebook
        sed 1d marks-$puzzle/grades.csv | cut -d , -f 1,2 | diff expected -
        mentions expected ,90
        mentions expected ,100
    done
}

@test "a right board pays for its layout whatever else its case holds, and a wrong board does not" {
    put cases/inputs/snl/a.txt '2 5 1 0 7 25 5 1 0 7 25'
    one='Board Game #1:\n1\n1 7+25' two='Board Game #2:\n1\n1 7+25'
    while IFS='|' read -r score answer ending number given; do
        printing snl "printf '$answer'; $ending"
        scores "$score" SNL='their work' CASES=cases TIMEOUT=1 CALL=text
        [ "$score" = 40 ] || continue
        grep -A 1 'Line .* of the answer' stdout | sed 's/^ *//' >shown
        holds shown "Line $number of the answer:" "'$given'"
    done < <(printf '%s\n' "40|$one\n\nBoard Game #2:\n0\n||4|" \
        "40|\n$one\nBoard Game #2:\n0\n||1|" \
        "40|$one Board Game #2:\n0\n||3|1 7+25 Board Game #2:" \
        "40|$one\n\n$two\n|while :; do :; done|4|" \
        "40|Board Game #1:\n2\n1  6  25\nBoard Game #2:\n1\n1  7+25 \n||6|1  7+25 " \
        "40|Board Game #1: 0 Board Game #2: 1 1 7+25\n||1|...Board Game #2: 1 1 7+25" \
        "40|Board Game #1:\n0\n  $two\n||3|  Board Game #2:" \
        "50|$one\nBoard  Game #2:\n\n\t0, 1\n|" \
        "50|\nBoard Game #1:\n\nNo path\n\n$two\n|" \
        "50|Board Game #1:\nNo path$two|" \
        "50|$one \r\n\n\n|yes ''" \
        "50|$one\n|kill -SEGV \$\$")
}

@test "a route that is right pays for its layout, though a cap stops its run" {
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    printing maze 'echo 1E, 1S; while :; do :; done'
    scores 40 MAZE='their work' CASES=cases TIMEOUT=1
}

@test "of two solvers with one habit, the one with more mistakes gets less" {
    lend plain-snl
    for trial in ann:never-takes-a-snake bob:never-takes-a-snake,no-ladder-onto-the-goal; do
        submission snl "MISTAKE=${trial#*:} '$LENT/plain-snl' \"\$1\" | sed '3~3G'" "class/${trial%:*}"
    done
    notes SNL
    cut -d , -f 1,2 notes >column
    holds column ann,50 bob,43
}

@test "a habit of layout on every board costs the same whichever boards are wrong, if a right one shows it" {
    RANDOM=53
    put cases/inputs/snl/a.txt '5 5 1 0 5 20 5 1 0 7 25 6 0 0 5 0 0 7 1 1 3 40 45 2'
    reference snl <cases/inputs/snl/a.txt >exact
    # The first four are free. An empty line after the last board is free too, so that board cannot show the next.
    habits=('' 's/$/ /' 's/$/\r/' '3s/$/\t/' '3G' '1G' '2s/^/ /' '1s/^/\t/' '3s/ /  /g' '3s/ /, /g' '3s/ /\n/g'
        '1s/ /  /' 'N; N; s/\n/ /g')
    mistakes=('2s/^/9/' '3s/ [^ ]*$//' '3s/$/ 1/' '3s/ / -> /g' '2s/.*/-1/; 3s/.*/No path/' '1s/:$//')
    for n in {10..61}; do
        habit=$((n % ${#habits[@]})) right=0 shown=0
        for board in 1 2 3 4 5; do
            mistake=''
            ((RANDOM % 2 == 0)) || mistake=${mistakes[RANDOM % ${#mistakes[@]}]}
            [ -n "$mistake" ] || right=$((right + 1))
            [ -n "$mistake" ] || ((habit < 4 || (habit == 4 && board == 5))) || shown=1
            sed -n "$((3 * board - 2)),$((3 * board))p" exact | sed "$mistake" | sed "${habits[habit]}"
        done >answer
        printing snl 'cat answer' "class/$n"
        mv answer "class/$n"
        echo "$n,$((20 * right - 10 * shown))"
    done >expected
    exits 0 env SNL=class CASES=cases CALL=text grader gradebook
    sed 1d gradebook/grades.csv | cut -d , -f 1,2 | diff expected -
}

@test "a route is quoted as it was written" {
    edited ann maze 's/ /, /g; s/^/  /'
    scores 90 MAZE=class/ann
    mentions stdout "        '  $(sed 's/ /, /g' maze.expected)'"
}

@test "two long lines are both shown around their first difference" {
    put cases/inputs/snl/a.txt '1 40 0 0'
    edited ann snl 's/ 1201 / 1201  /'
    scores 90 SNL=class/ann CASES=cases
    grep -A 1 'Line 3 of the answer:' stdout | grep "'\.\.\..* 1195 1201  1207 "
    grep -A 1 "In the handout's layout:" stdout | grep "'\.\.\..* 1195 1201 1207 "
    edited ann snl 's/ 1201 / 1200 /'
    scores 0 SNL=class/ann CASES=cases
    grep -A 3 'Your answer from line 1:' stdout | grep ' \.\.\..* 1195 1200 1207 '
    grep -A 3 'A right one:' stdout | grep ' \.\.\..* 1195 1201 1207 '
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    printing maze "printf '%400s1E%400s,1S'"
    scores 90 MAZE='their work' CASES=cases
    grep "^        '\.\.\. *,1S'$" stdout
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
    mentions stderr 'Line 1 of the answer:'
    scores 100 MAZE='their work' CASES=cases PENALTY=0
    put cases/expected/maze/a.txt $'\xEF\xBB\xBF1E  1S \r' ''
    scores 100 MAZE='their work' CASES=cases
}
