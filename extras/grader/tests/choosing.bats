#!/usr/bin/env bats
# An upload gets the score of its best program, and the report says what was picked over what.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

@test "a draft that solves only the sample is passed over" {
    submission snl "echo '$(cat boards.expected)'" up/a
    submission snl "$SOLVE_BOARDS" up/b
    scores 100 SNL=up REPORTS=marks
    mentions stdout 'The grader picked b/snl over a/snl,'
    mentions marks/grades.csv ',picked b/snl over a/snl'
}

# draft_source: a maze solver that is right on the visible cases, and wrong on a hidden one.
draft_source() {
    printf '%s\n' '#include <cstdlib>' 'int early = setenv("MISTAKE", "count-in-a-byte", 1);'
    solver_source maze
}

# logged FOLDER MISTAKE: a plain solver of boards that adds a line to the file "runs" whenever it runs.
logged() {
    unconfined
    lend plain-snl
    [ -e runs ] || install -m 666 /dev/null runs
    submission snl "echo $1 >>'$WORK/runs'; MISTAKE=$2 exec '$LENT/plain-snl' \"\$@\"" "$1"
}

# named_solver FOLDER: its Makefile makes "solver", for which CALL=any takes the penalty.
named_solver() {
    put "$1/Makefile" 'all: ; cp script solver'
}

@test "a draft lowers no score, whatever it is called and wherever it lies" {
    needs g++
    put up/new_idea.cpp "$(draft_source)"
    scores 90 MAZE=up
    put up/GraphTraversal.cpp "$(solver_source maze)"
    scores 100 MAZE=up
    mv up/new_idea.cpp up/Final.cpp
    scores 100 MAZE=up
    mentions stdout 'The grader picked GraphTraversal.cpp over Final.cpp, by score and then by place.'
    put up/old/Makefile 'all: ; g++ draft.cpp'
    mv up/Final.cpp up/old/draft.cpp
    scores 100 MAZE=up
}

@test "of three versions from Canvas, the right one is marked wherever it stands" {
    needs g++
    versions=(maze_final maze_final-1 maze_final-2)
    for right in 0 1 2; do
        for n in 0 1 2; do put "class/s_1${right}_900$right${n}_${versions[n]}.cpp" "$(draft_source)"; done
        put "class/s_1${right}_900$right${right}_${versions[right]}.cpp" "$(solver_source maze)"
    done
    exits 0 env SEED=1 MAZE=class grader gradebook
    cut -d, -f2 gradebook/grades.csv >marks
    holds marks score 100 100 100
}

@test "any upload gets the highest of the scores that its programs get alone" {
    RANDOM=26
    words=(final old draft test fixed src main new snl backup)
    for puzzle in snl maze; do
        mistakes=(none)
        while read -r mistake; do mistakes+=("$mistake"); done < <("plain-$puzzle")
        pool=(none) && for _ in 1 2 3 4 5 6; do pool+=("${mistakes[RANDOM % ${#mistakes[@]}]}"); done
        for mistake in "${pool[@]}"; do mistaken $puzzle "$mistake" "$puzzle/$mistake"; done
        for upload in 1 2 3 4 5 6; do
            for n in 1 2 3; do
                mistake=${pool[RANDOM % 7]} folder=${words[RANDOM % 10]}
                ((RANDOM % 2)) || folder+=/${words[RANDOM % 10]}
                mistaken $puzzle "$mistake" "$puzzle/upload$upload/${folder}_$n"
                echo "upload$upload,$mistake"
            done
        done >parts
        exits 0 env SEED=1 "$(tr '[:lower:]' '[:upper:]' <<<$puzzle)=$puzzle" REPORTS="$puzzle-marks" grader gradebook
        awk -F, 'NR == FNR { score[$1] = $2; next }
            !($1 in best) || score[$2] > best[$1] { best[$1] = score[$2] }
            END { for (upload in best) print upload "," best[upload] }' "$puzzle-marks/grades.csv" parts | sort >wanted
        [ "$(wc -l <wanted)" -eq 6 ]
        grep ^upload "$puzzle-marks/grades.csv" | cut -d, -f1,2 | diff wanted -
    done
}

@test "of equals, the one nearest the top is reported, and then the first by path" {
    for folder in a/deep c b; do mistaken maze count-in-a-byte up/$folder; done
    scores 90 MAZE=up
    mentions stdout 'The grader picked b/GraphTraversal over c/GraphTraversal, a/deep/GraphTraversal,'
    # This one loses as much, but on a visible case.
    submission GraphTraversal "diff -qb \"\$1\" maze.txt || $SOLVE_MAZE" up/b
    cp maze.txt up/b
    scores 90 MAZE=up
    mentions stdout 'The grader picked b/GraphTraversal over c/GraphTraversal, a/deep/GraphTraversal,'
}

@test "the first 100 ends the search, and a program that cannot win does not run on" {
    logged up/a none
    logged up/b none
    scores 100 SNL=up
    mentions stdout 'The grader picked a/snl over b/Makefile,'
    [ "$(grep -c a runs)" -eq 10 ]
    logged up/a die-of-five
    logged up/b path-of-2000
    : >runs
    scores 98 SNL=up
    [ "$(grep -c up/a runs)" -eq 8 ] # The visible cases, as text and as files.
    [ "$(grep -c up/b runs)" -eq 10 ]
}

@test "a program may lose on the very last case" {
    lend plain-snl
    solve="case \$1 in 5?100*) [ \${#1} -lt 20000 ] || exit ;; esac; exec '$LENT/plain-snl' \"\$1\""
    submission snl "$solve" up/a
    submission snl "export MISTAKE=no-route-of-one-move; [[ \$1 == 5?5\ * ]] || unset MISTAKE; $solve" up/b
    scores 88 SNL=up/b
    scores 90 SNL=up
}

# reads_from SOURCE FOLDER MISTAKE: a plain solver of boards that takes its input from stdin, as -, or from a file.
reads_from() {
    lend plain-snl
    submission snl "MISTAKE=$3 exec '$LENT/plain-snl' \"\$(cat $1)\"" "$2"
}

@test "of programs that are called another way, the best is marked or told of, and only if it would win" {
    reads_from - up/a die-of-five
    reads_from input.txt up/b none
    scores 0 SNL=up
    mentions stderr 'try CALL=fixed'
    reads_from - up/a path-of-2000
    scores 90 SNL=up CALL=any
    reads_from - up/a die-of-five
    mistaken snl no-route-of-one-move up/b
    exits 0 env SNL=up grader grade
    omits 'Your program reads' stdout
}

@test "beside a program that passes the visible cases, no other is searched for its way of calling" {
    logged up/b path-of-2000
    submission snl "echo up/a >>'$WORK/runs'" up/a
    scores 98 SNL=up
    [ "$(grep -c up/a runs)" -eq 9 ] # Four cases as text, four as a file, and one without the file.
}

@test "scores are compared after the penalty" {
    logged up/a none
    named_solver up/a
    logged up/b path-of-2000
    scores 99 SNL=up CALL=any PENALTY=1
    mentions stdout 'The grader picked a/solver over b/snl,'
    scores 98 SNL=up CALL=any PENALTY=3
    mentions stdout 'The grader picked b/snl over a/solver,'
    omits 'gave no program' stdout
    named_solver up/b
    : >runs
    scores 90 SNL=up CALL=any
    omits up/b runs
}

@test "a failed Makefile is the cause if nothing earns a mark, and a note if something does" {
    put up/Makefile 'all: ; g++ absent.cpp'
    submission snl true up/old
    scores 0 SNL=up
    mentions stdout "Case 1, the handout's sample: 0/10: build failed"
    mentions stdout 'old/snl could be built, but earned nothing (wrong answer).'
    mistaken snl path-of-2000 up/old
    scores 98 SNL=up
    mentions stdout 'The build of Makefile gave no program (build failed), so old/snl was used.'
}

# spy: up/a is right on the visible cases, and leaves the word SECRET in the file "seen" on a hidden one.
spy() {
    unconfined
    by_case snl "$SOLVE_BOARDS" "$SOLVE_BOARDS" "$SOLVE_BOARDS" "$SOLVE_BOARDS" "echo SECRET >'$WORK/seen'"
    install -m 666 /dev/null seen
    mkdir up
    mv 'their work' up/a
}

@test "a second program cannot show what the first saw of a hidden case" {
    spy
    submission snl "[[ \$1 == \"\$(cat '$WORK/boards.txt')\"* ]] && { cat '$WORK/seen' >&2; exit 3; }
        $SOLVE_BOARDS" up/b
    scores 90 SNL=up
    mentions seen SECRET
    omits SECRET stdout results.json
    mentions stdout 'No more is shown, as another of your programs had seen a hidden case.'
}

@test "nor can a later build, the name of a program, or the name of an answer's file" {
    spy
    put up/b/Makefile "all: ; cat '$WORK/seen' >&2; false"
    submission snl "$SOLVE_BOARDS >\"\$(cat '$WORK/seen').txt\"" up/c
    put up/c/Makefile "all: ; cp script \$\$(cat '$WORK/seen')"
    scores 90 SNL=up CALL=any REPORTS=marks
    mentions seen SECRET
    omits SECRET stdout results.json marks/up/feedback.txt
    mentions stdout 'The grader picked a program of c/Makefile over a/snl,'
}

@test "work that leaves no choice is told of none, though it loses marks" {
    needs g++
    put up/main.cpp '#include <cstdlib>' 'int early = setenv("MISTAKE", "starts-on-red", 1);' "$(solver_source maze)"
    put up/Makefile 'all: ; g++ main.cpp -o maze'
    scores 80 MAZE=up REPORTS=marks
    omits picked stdout marks/grades.csv
}

@test "of two sources that define the same thing, each is linked in turn" {
    needs g++
    put up/main.cpp 'int solve(int, char**);' 'int main(int c, char** v) { return solve(c, v); }'
    put up/solve.cpp 'int solve(int, char**) { return 0; }'
    put up/solve2.cpp "$(solver_source maze solve)"
    scores 100 MAZE=up
    mentions stdout 'The grader picked main.cpp with solve2.cpp over main.cpp with solve.cpp,'
}

@test "a source that only registers itself is linked too" {
    needs g++
    put up/main.cpp 'int (*chosen)(int, char**);' 'int main(int c, char** v) { return chosen ? chosen(c, v) : 1; }'
    put up/search.cpp "$(solver_source maze solve)" 'extern int (*chosen)(int, char**);' 'bool done = (chosen = solve);'
    scores 100 MAZE=up
}

@test "make's built-in rules do not stand in for a Makefile" {
    needs g++
    put up/snl.cpp "$(solver_source snl)"
    for rule in '' 'ladders: snl.cpp ; g++ snl.cpp -o ladders'; do
        put up/Makefile "$rule"
        scores 0 SNL=up
    done
    put up/Makefile 'help: ; @echo make snl' 'snl: snl.cpp'
    scores 100 SNL=up
}

@test "the limits on programs and archives are told when they are met" {
    put up/Makefile 'all: ; for n in $$(seq 17); do cp /bin/true p$$n; done'
    scores 0 MAZE=up REPORTS=marks
    mentions stdout 'only the first 16 programs were tried'
    mentions marks/grades.csv 'only the first 16 programs were tried'
    put up/Makefile 'all: ; for n in $$(seq 16); do cp /bin/true p$$n; done'
    scores 0 MAZE=up
    omits limit stdout
    needs tar
    mistaken maze none many
    for n in {1..8}; do tar -cf "many/$n.tar" maze.txt; done
    scores 100 MAZE=many
    omits limit stdout
    cp many/{1,9}.tar
    scores 100 MAZE=many
    mentions stdout 'only the first 8 archives were tried'
}
