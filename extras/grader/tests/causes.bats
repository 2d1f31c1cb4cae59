#!/usr/bin/env bats
# A zero has its true cause, and says what can be done.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

@test "a solver that reads a file and earns nothing is told what it did with the file" {
    while IFS='|' read -r without with cause; do
        submission snl "if [ ! -f \"\$1\" ]; then $without; else $with; fi"
        scores 0 SNL='their work' TIMEOUT=1
        mentions stdout "It got farthest with a file's name as its argument"
        mentions stdout "Case 1, the handout's sample: 0/10: $cause"
        omits 'cannot open' stdout
    done <<'END'
true|echo 'Board Game #1:'|wrong answer
echo cannot open file >&2; exit 1|echo 'Board Game #1:'|wrong answer
echo cannot open "$1"|kill -SEGV $$|crash: exit status 139
echo cannot open file >&2|true|wrong answer
END
}

@test "one that reads its argument as text is told what it did with the text" {
    for script in '[[ $1 != [0-9]* ]] || kill -SEGV $$; echo 0 boards' 'echo took $RANDOM; [[ $1 != [0-9]* ]] || kill -SEGV $$'; do
        submission snl "$script"
        scores 0 SNL='their work'
        mentions stdout 'It got farthest with the input itself as its argument'
        mentions stdout "Case 1, the handout's sample: 0/10: crash: exit status 139"
    done
    scores 0 SNL='their work' CALL=text
    omits farthest stdout
}

@test "the gradebook and make stress give that cause too" {
    submission snl '[ -f "$1" ] || { echo cannot open file >&2; exit 1; }; echo Board Game' class/ann
    exits 0 env SNL=class SEED=1 grader gradebook
    grep -q '^ann,0,.*,wrong answer$' gradebook/grades.csv
    exits 1 env SNL='bash class/ann/script' grader stress
    mentions stdout "It got farthest with a file's name as its argument"
    omits 'cannot open' stdout
}

@test "a solver of mazes that earns nothing is shown on the rows that it could read" {
    submission GraphTraversal "grep -q ' \$' \"\$1\" && exit 3; echo 1N >\"\$2\""
    scores 0 MAZE='their work'
    mentions stdout 'The grader picked rows without a trailing space'
    mentions stdout "Case 1, the handout's sample: 0/10: wrong answer"
}

@test "the marker is told when CALL=any would build an upload that earns marks" {
    needs g++
    put cases/inputs/snl/a.txt '1 5 0 0'
    for student in ann bob; do put class/$student/main.cpp "$(solver_source snl)"; done
    put class/bob/Makefile 'main: main.cpp'
    put class/cy/main.cpp 'int main() {}'
    put class/dee.pdf 'A report'
    exits 0 env SNL=class CASES=cases grader gradebook
    sed 1d gradebook/grades.csv >rows
    holds rows 'ann,0,0,"no Makefile; CALL=any would do better"' \
        'bob,0,0,"missing program; CALL=any would do better"' 'cy,0,0,no Makefile' 'dee.pdf,0,0,nothing to build'
    scores 0 SNL=class/ann CASES=cases
    mentions stderr 'try CALL=any'
}

@test "a hidden case that meets a cap gives the limit" {
    put cases/inputs/snl/hidden1.txt '1 91 0 0'
    put cases/inputs/snl/hidden2.txt '1 92 0 0'
    submission snl "case \$1 in 1?91*) while :; do :; done ;; 1?92*) yes ;; *) $SOLVE_BOARDS ;; esac"
    scores 0 SNL='their work' CASES=cases TIMEOUT=1
    mentions stdout 'Case 1, hidden: 0/10: hang: no answer within 1 s of processor time'
    mentions stdout 'Case 2, hidden: 0/10: endless output: more than 20 MB'
}

@test "a solver of boards that reads stdin is told that a file's name will do, where it will" {
    one_case
    submission snl './reference snl'
    scores 0 SNL='their work' CASES=cases
    mentions stdout "Taking the argument for a file's name will do as well."
    scores 0 SNL='their work' CASES=cases CALL=text
    mentions stdout 'It should read its argument as the input itself'
    omits 'will do as well' stdout
}

@test "the manual has the words of every cause" {
    grep -o '"[a-z][^"]*"[,}]' "$ROOT/extras/grader/model/cause.hpp" | cut -d '"' -f 2 | grep -vx 'right\|layout' >causes
    [ "$(wc -l <causes)" -gt 25 ]
    while read -r words; do
        cat "$ROOT"/extras/docs/{grader,grading,stress}.md | grep -cF "\`$words\`" || { echo "missing: $words" && false; }
    done <causes
}

@test "a run that hangs after its answer is not told that it gave none" {
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    submission GraphTraversal "$SOLVE_MAZE; while :; do :; done"
    scores 50 MAZE='their work' CASES=cases TIMEOUT=1
    mentions stdout '5/10: hang: not finished within 1 s of processor time'
    submission GraphTraversal "$SOLVE_MAZE; sleep 60"
    scores 50 MAZE='their work' CASES=cases TIMEOUT=1
    mentions stdout '5/10: hang: not finished within 1 s, nor after 3 s of waiting'
}
