#!/usr/bin/env bats
# CASES=DIR: the instructor's own cases.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

@test "the files are the cases, in name order and of equal weight, and hidden ones run last" {
    put cases/inputs/snl/A.txt '1 5 0 0'
    put cases/inputs/snl/Hidden-secret.txt '1 77 0 0'
    put cases/inputs/snl/z.txt '1 6 0 0'
    touch cases/inputs/snl/{.DS_Store,A.txt~,A.txt.bak,#Hidden-secret.txt#}
    put cases/expected/snl/A.txt~ stale
    right=("$SOLVE_BOARDS"{,,,,,}) # The four standard visible cases, and these two.
    by_case snl "${right[@]}" 'echo "$1"'
    scores 67 SNL='their work' CASES=cases
    holds stdout 'Case 1, A.txt: 10/10: right' 'Case 2, hidden: 0/10: wrong answer' \
        '    This case is 1 board of side 77.' 'Case 3, z.txt: 10/10: right' 'Score: 67/100'
    needs jq
    jq -e '.score == 67 and (([.tests[].max_score] | add) - 100 | fabs) < 0.01' results.json
}

@test "one fault in many cases is never rounded up to 100" {
    for ((side = 5; side < 30; side++)); do put "cases/inputs/snl/$side" "2 5 0 0 $side 0 0"; done
    put cases/inputs/snl/ten "10 $(lines 10 '5 0 0')"
    mistaken snl one-digit-board-number
    scores 99 SNL='their work' CASES=cases
}

@test "the standard visible cases still pick, and earn nothing" {
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    submission GraphTraversal "echo '$(cat maze.expected)' >\"\$2\""
    scores 0 MAZE='their work' CASES=cases
    submission GraphTraversal './reference maze'
    scores 90 MAZE='their work' CASES=cases CALL=any
}

@test "a case reaches a solver in the handout's plain form, however it was saved" {
    mkdir -p cases/inputs/{snl,maze}
    printf '\357\273\277Week 3\r\n1\r\n10,2,1\r\n\r\n12 98\t12 50\r\n95;13' >cases/inputs/snl/a.txt
    printf '\357\273\277# Week 3\r\n2 2\r\nr-e,B-s\r\nR-N,0\r\n' >cases/inputs/maze/a.txt
    submission snl 'printf %s "$1"'
    scores 0 SNL='their work' CASES=cases REPORTS=boards
    holds boards/*/case-1/answer.txt 1 '10 2 1' '12 98 12 50' '95 13'
    submission GraphTraversal 'cp "$1" "$2"'
    scores 0 MAZE='their work' CASES=cases REPORTS=mazes
    holds mazes/*/case-1/answer.txt '2 2' 'R-E B-S ' 'R-N O '
}

@test "a bad case is refused by its name, before anyone is marked" {
    mkdir -p class/ann
    for task in grade gradebook autograder; do
        put cases/inputs/snl/bad.txt '1 5 1 0 9 3'
        exits 2 env SNL=class CASES=cases REPORTS=marks grader $task
        mentions stderr 'cases/inputs/snl/bad.txt is malformed'
        mentions stderr 'ladder 9 3 does not go up'
        put cases/inputs/snl/bad.txt '1 5 0 1 25 2'
        refuses "$task: cases/inputs/snl/bad.txt: there is no route" env SNL=class CASES=cases grader $task
    done
    put cases/inputs/snl/bad.txt 0
    refuses 'grade: cases/inputs/snl/bad.txt: there is no board' env SNL=class CASES=cases grader grade
    generate snl solvable 10 boards=2000 >cases/inputs/snl/bad.txt
    exits 2 env SNL=class CASES=cases grader grade
    mentions stderr 'bad.txt: an argument holds at most 131071 bytes'
    refuses 'grade: cannot find cases/inputs/maze' env MAZE=class CASES=cases grader grade
    ls >files
    [ "$(grep -cE 'marks|gradebook|zip' files)" = 0 ]
}

@test "a key that would not get full marks stops the run, and is told how it differs" {
    submission snl "$SOLVE_BOARDS" class/ann
    put cases/inputs/snl/chain.txt '1 10 2 0 7 30 30 90'
    for key in chain.txt chain.out; do
        rm -rf cases/expected
        put cases/expected/snl/$key 'Board Game #1:' 3 '1 7+30+90 96 100'
        for task in grade gradebook autograder; do
            exits 2 env SNL=class CASES=cases grader $task
            mentions stderr "cases/expected/snl/$key would not get full marks"
            mentions stderr '1 7+30 30+90 96 100'
            holds stdout
        done
    done
    put cases/expected/snl/chain.out $'Board Game #1:\r' 4 '1 7+30 30+90 96 100 '
    scores 100 SNL=class/ann CASES=cases
    mv cases/expected/snl/{chain,other}.out
    refuses 'grade: cases/expected/snl/other.out is the key of no case' env SNL=class/ann CASES=cases grader grade
    put cases/inputs/maze/a.txt '1 4 R-E B-E R-E O'
    put cases/expected/maze/a.txt '1E 2E'
    submission GraphTraversal "$SOLVE_MAZE"
    scores 100 MAZE='their work' CASES=cases
}

@test "a gradebook has a column for each case" {
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    put cases/inputs/maze/hidden.txt '3 1 R-S R-S O'
    mistaken maze reach-of-columns class/ann
    exits 0 env MAZE=class CASES=cases grader gradebook
    holds gradebook/grades.csv $'\357\273\277submission,score,case-1,case-2,note' 'ann,50,10,0,wrong answer'
    mentions gradebook/ann/case-2/verdict.txt 'The case is hidden.txt.'
}

@test "a failed build is explained even if every case is hidden" {
    put cases/inputs/snl/hidden.txt '1 5 0 0'
    put up/Makefile 'all: ; @echo error: mine >&2; false'
    scores 0 SNL=up CASES=cases
    mentions stdout 'error: mine'
    needs jq
    jq -r .output results.json >visible
    mentions visible 'error: mine'
}
