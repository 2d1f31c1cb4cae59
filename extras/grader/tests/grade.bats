#!/usr/bin/env bats
# make grade, on submissions with known faults.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

@test "a right submission scores 100 and stays as it was, and six of its ten cases are hidden" {
    submission snl "$SOLVE_BOARDS; exit 3"
    cp -R 'their work' before
    scores 100 SNL='their work'
    diff -r before 'their work'
    [ "$(grep -c '^Case .*: 10/10: right$' stdout) $(grep -c hidden stdout) $(grep -c remark stdout)" = '10 6 0' ]
}

@test "a zip may be flat or inside one folder, and a stale program in it is rebuilt" {
    needs zip unzip
    submission GraphTraversal "$SOLVE_MAZE"
    printf 'GraphTraversal: script\n\tcp script $@ && chmod +x $@\n' >'their work/Makefile'
    touch -t 203001010000 'their work/GraphTraversal'
    mkdir __MACOSX
    zip -qry 'in a folder.zip' 'their work' __MACOSX
    zip -qjy flat.zip 'their work'/*
    scores 100 MAZE='in a folder.zip'
    scores 100 MAZE=flat.zip
    scores 0 MAZE=maze.txt
    mentions stdout 'build failed'
}

@test "another tie-break gets half a board, and a longer path nothing" {
    by_case snl "$SOLVE_BOARDS | sed 's/55 61 64/55 59 64/; s/^1 7 12/1 6 12/'" "$SOLVE_BOARDS"
    scores 98 SNL='their work'
    mentions stdout "Case 1, the handout's sample: 8/10: wrong answer"
    mentions stdout 'board 1: wrong: shortest, but not the largest roll first'
    mentions stdout "    $(sed -n 3p boards.txt)"
    by_case snl "$SOLVE_BOARDS | sed 's/^11$/12/; s/55 61 64/55 61 62 64/'" "$SOLVE_BOARDS | sed 's/$/ /'"
    scores 98 SNL='their work'
    mentions stdout 'board 1: wrong: legal but not shortest'
    mentions stdout 'remark: right, but not byte for byte: a line ends in a space'
    [ "$(grep -c remark stdout)" = 1 ]
}

@test "an illegal route gets nothing" {
    by_case GraphTraversal "$SOLVE_MAZE" 'echo 99E >"$2"' "$SOLVE_MAZE"
    scores 90 MAZE='their work'
    mentions stdout 'Case 2: 0/10: wrong answer'
    mentions stdout "wrong: move 1, '99E' from row 1, column 1"
}

@test "a crash, a hang, a memory hog and endless output are each named, and cost their case" {
    by_case snl "$SOLVE_BOARDS" 'echo oops >&2; kill -SEGV $$' "$SOLVE_BOARDS" 'yes' \
        'head -c 900000000 /dev/zero | tail -n 1 | sleep 60' 'echo std::bad_alloc >&2; exit 134' "$SOLVE_BOARDS"
    scores 60 SNL='their work' TIMEOUT=20
    mentions stdout 'Case 2: 0/10: crash: exit status 139'
    mentions stdout '    oops'
    mentions stdout 'Case 4: 0/10: endless output'
    mentions stdout 'Case 5, hidden: 0/10: out of memory'
    mentions stdout 'Case 6, hidden: 0/10: out of memory'
    by_case snl "$SOLVE_BOARDS" 'while :; do :; done' 'sleep 60' "$SOLVE_BOARDS"
    scores 80 SNL='their work' TIMEOUT=1
    mentions stdout 'Case 2: 0/10: hang: no answer within 1 s of processor time'
    mentions stdout 'Case 3: 0/10: hang: no answer within 1 s, nor after 3 s of waiting'
}

@test "a failed build and a missing program are named" {
    needs g++
    mkdir empty broken
    echo 'int main() { return missing; }' >broken/main.cpp
    scores 0 MAZE=broken
    mentions stdout "Case 1, the handout's sample: 0/10: build failed"
    mentions stdout "main.cpp:1:21: error: 'missing'"
    scores 0 SNL=empty
    mentions stdout 'build failed: there is no Makefile'
    submission other "$SOLVE_BOARDS"
    scores 0 SNL='their work'
    mentions stdout 'missing program: the build made no snl'
    [ "$(grep -o '"score": 0' results.json | wc -l)" -eq 10 ]
}

@test "a memorised sample scores 10, and hidden cases give nothing away" {
    submission snl "echo \"secret \$1\" >&2; echo '$(cat boards.expected)'; exit 7"
    scores 10 SNL='their work'
    mentions stdout secret
    sed -n '/^Case 5/,$p' stdout | grep -v '^    This case is [0-9]* boards* of side' >hidden
    holds hidden "Case "{5,6,7,8,9,10}", hidden: 0/10: crash" 'Score: 10/100'
    [ "$(grep -c '"visibility": "after_published", .* "output": "crash\\nThis case' results.json)" = 6 ]
}

@test "SEED picks the hidden cases, and no others" {
    submission snl 'cksum <<<"$1"'
    for seed in 1 2; do
        scores 0 SNL='their work' SEED=$seed REPORTS=marks$seed
        cat marks$seed/*/case-{2,3,4,5,6,7,8,9,10}/answer.txt >sums$seed
        grep 'This case is' stdout >kinds$seed
    done
    [ "$(paste sums1 sums2 | awk '{ printf "%d", $1 == $3 }')" = 111000000 ]
    cmp kinds1 kinds2
}

# Or Gradescope and make grade could disagree. The sums are those of builds by g++ 7.5, g++ 12 and clang++ with libc++.
@test "a seed gives the same cases with every compiler" {
    mkdir empty
    for puzzle in SNL MAZE; do
        scores 0 $puzzle=empty SEED=7 REPORTS=$puzzle
        cat $puzzle/empty/case-{1,2,3,4,5,6,7,8,9,10}/input.txt | cksum >>sums
    done
    holds sums '796435811 105794' '2114529222 97861'
}

@test "odd bytes reach the results as plain text" {
    needs jq
    submission snl 'printf "\"q\" \\\\ \\001\\033[2J\\377\\r\\0<b>\\n" | tee /dev/stderr; exit 2'
    scores 0 SNL='their work'
    jq -r '.tests[0].output' results.json | sed -n 2p >line
    holds line '"q" \ ??[2J???<b>'
    [ "$(LC_ALL=C tr -d '\n -~' <stdout)" = '' ]
}

@test "no process outlives its step" {
    needs setsid
    nap="30.$RANDOM"
    by_case snl "sleep ${nap}1 & setsid sleep ${nap}1 & $SOLVE_BOARDS" \
        "grep -qsa 'sleep.${nap}[1]' /proc/*/cmdline || $SOLVE_BOARDS"
    scores 100 SNL='their work'
}

@test "fixed file names fail with a hint, and pass under CALL=fixed" {
    submission GraphTraversal './reference maze <input.txt >output.txt'
    scores 0 MAZE='their work'
    mentions stderr 'try CALL=fixed'
    scores 100 MAZE='their work' CALL=fixed
}

@test "a maze in C++ needs no Makefile" {
    needs g++
    mkdir -p upload/src
    cp "$ROOT/tests/reference/reference.hpp" upload/src
    echo '#include <fstream>
        #include "reference.hpp"
        int main(int, char** argv) {
            std::ifstream in(argv[1]);
            std::ofstream(argv[2]) << reference::solve(reference::read_maze(in));
        }' >'upload/src/my maze.cpp'
    scores 100 MAZE=upload
}

@test "a maze in Java needs none either, and a route that is not shortest gets all" {
    needs javac
    scores 100 MAZE="$ROOT/extras/grader/tests/java"
}

@test "bad settings are status 2" {
    refuses 'grade: name one submission: make grade SNL=PATH or MAZE=PATH' bash "$ROOT/tests/grade.sh"
    refuses 'grade: cannot find absent' env SNL=absent bash "$ROOT/tests/grade.sh"
    refuses 'grade: CALL is handout, text, file, stdin, fixed, stdout or any' env SNL=. CALL=pipe bash "$ROOT/tests/grade.sh"
    refuses 'grade: PENALTY is a number from 0 to 100' env SNL=. PENALTY=101 bash "$ROOT/tests/grade.sh"
}
