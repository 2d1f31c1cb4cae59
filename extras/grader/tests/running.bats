#!/usr/bin/env bats
# How a submission is called, what it may use, and what a cap costs.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

@test "a solver has as much stack as memory" {
    needs g++
    [ "$(ulimit -H -s)" = unlimited ] || skip "needs no hard limit on the stack"
    put maze.cpp "$(solver_source maze solve)" \
        'int main(int c, char** v) { volatile char stack[24 << 20]; stack[0] = 0; return solve(c, v) + stack[0]; }'
    scores 100 MAZE=maze.cpp
}

@test "endless recursion is named as a cause of running out of memory, and a mere word is no such cause" {
    needs g++
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    put up/maze.cpp 'int main() { volatile char frame[1024]{}; return main() + frame[0]; }'
    scores 0 MAZE=up CASES=cases
    mentions stdout '0/10: out of memory'
    mentions stdout 'recursion'
    submission GraphTraversal 'echo no bad_alloc so far >&2; echo 1N >"$2"'
    scores 0 MAZE='their work' CASES=cases
    mentions stdout '0/10: wrong answer'
}

@test "30 MB on a stream that is not judged, or in a log, costs nothing" {
    by_case snl "head -c 30000000 /dev/zero | tee log >&2; $SOLVE_BOARDS" "$SOLVE_BOARDS >/dev/stdout"
    scores 100 SNL='their work'
    by_case GraphTraversal "head -c 30000000 /dev/zero; $SOLVE_MAZE" 'yes >"$2"' "$SOLVE_MAZE"
    scores 90 MAZE='their work'
    mentions stdout 'Case 2: 0/10: endless output: more than 20 MB'
}

@test "the visible cases pick whether a maze's rows end in a space" {
    submission GraphTraversal "grep -q ' \$' \"\$1\" || $SOLVE_MAZE"
    scores 100 MAZE='their work'
    mentions stdout 'The grader picked rows without a trailing space over rows with one'
    put bare "grep -q ' \$' \"\$1\" || GraphTraversal \"\$@\""
    exits 0 env MAZE='bash bare' ROUNDS=2 grader stress
    submission GraphTraversal "grep -q ' \$' \"\$1\" && $SOLVE_MAZE"
    scores 100 MAZE='their work'
}

@test "time in the queue for a processor counts against no cap" {
    unconfined
    needs taskset setsid g++
    processor=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')
    # It works until four seconds have passed, which is more than three times TIMEOUT, and notes when they have.
    put maze.cpp '#include <cstdio>' '#include <ctime>' "$(solver_source maze solve)" 'int main(int c, char** v) {' \
        "    if (access(\"$WORK/seen/stretched\", F_OK) == 0) return solve(c, v);" \
        "    std::fopen(\"$WORK/seen/started\", \"w\");" \
        "    while (access(\"$WORK/seen/busy\", F_OK) != 0) usleep(10000);" \
        '    for (const time_t start = time(nullptr); time(nullptr) < start + 5;) {}' \
        "    std::fopen(\"$WORK/seen/stretched\", \"w\");" '    return solve(c, v);' '}'
    mkdir -p cases/inputs/maze
    mkdir -m 777 seen
    cp maze.txt cases/inputs/maze
    MAZE=maze.cpp CASES=cases TIMEOUT=1 taskset -c "$processor" grader grade >report 3>&- &
    grading=$!
    eventually test -e seen/started
    # Eleven rivals leave it a twelfth of the processor, for as long as this test lasts.
    for _ in {1..11}; do
        setsid taskset -c "$processor" bash -c 'while [ -e "$0" ]; do :; done' "$WORK/seen/started" 3>&- &
    done
    touch seen/busy
    wait $grading
    [ -e seen/stretched ]
    mentions report 'Score: 100/100'
}

@test "a run that a cap stops keeps what it had answered, up to half" {
    by_case snl "$SOLVE_BOARDS" "$SOLVE_BOARDS | head -n 6; while :; do :; done" "$SOLVE_BOARDS; yes" "$SOLVE_BOARDS"
    scores 89 SNL='their work' TIMEOUT=1
    mentions stdout 'Case 2: 4/10: hang'
    mentions stdout 'Case 3: 5/10: endless output'
    by_case GraphTraversal "$SOLVE_MAZE" "$SOLVE_MAZE; while :; do :; done" "$SOLVE_MAZE"
    scores 95 MAZE='their work' TIMEOUT=1
    mentions stdout 'The answer was right, but the program did not end'
}

@test "a missing output file is named, with the program's own words" {
    submission GraphTraversal 'echo Cannot open maze.dat'
    scores 0 MAZE='their work'
    head -n 2 stdout >start
    holds start "Case 1, the handout's sample: 0/10: missing output file: it wrote no answer.txt" \
        '    Cannot open maze.dat'
    submission GraphTraversal 'echo Cannot open maze.dat >&2; exit 1'
    scores 0 MAZE='their work'
    mentions stdout '    Cannot open maze.dat'
    mentions stdout 'missing output file'
}

@test "CALL=stdout gives the input's name, and takes the answer from stdout" {
    submission GraphTraversal '[ $# = 1 ] && ./reference maze <"$1"'
    scores 0 MAZE='their work'
    mentions stderr 'try CALL=stdout'
    scores 100 MAZE='their work' CALL=stdout
    submission snl './reference snl <"$1"'
    scores 100 SNL='their work' CALL=stdout
}

@test "snl may read its argument as text or as a file's name, unless CALL names one of them" {
    submission snl './reference snl <"$1"'
    for call in '' handout any file; do
        scores 100 SNL='their work' CALL=$call
        [ "$(wc -l <stdout)" -eq 11 ]
    done
    scores 0 SNL='their work' CALL=text
    submission snl 'until [ -f "$1" ]; do :; done; ./reference snl <"$1"'
    scores 100 SNL='their work' TIMEOUT=1
    submission snl "$SOLVE_BOARDS"
    scores 100 SNL='their work' CALL=handout
    scores 0 SNL='their work' CALL=file
}

@test "stdout has no cap where the answer is in output.txt" {
    put cases/inputs/snl/a.txt '1 5 0 0'
    submission snl 'head -c 21000000 /dev/zero; ./reference snl <input.txt >output.txt'
    scores 100 SNL='their work' CALL=fixed CASES=cases
    scores 90 SNL='their work' CALL=any CASES=cases
    submission snl 'head -c 21000000 /dev/zero'
    scores 0 SNL='their work' CALL=fixed CASES=cases
    mentions stdout '0/10: endless output'
}

@test "the kernel's limit on time lies far beyond TIMEOUT, and a run that it stops is a hang" {
    by_case snl "[ \$(ulimit -t) -ge 100 ] && $SOLVE_BOARDS" 'ulimit -S -t 1; while :; do :; done' "$SOLVE_BOARDS"
    scores 90 SNL='their work'
    mentions stdout 'Case 2: 0/10: hang'
}

@test "CALL=any takes PENALTY off, but only for another way than the handout's" {
    submission GraphTraversal './reference maze <input.txt >output.txt'
    scores 90 MAZE='their work' CALL=any
    mentions stdout 'That costs 10 points.'
    mentions results.json '"score": 90}'
    scores 75 MAZE='their work' CALL=any PENALTY=25
    submission GraphTraversal "$SOLVE_MAZE"
    scores 100 MAZE='their work' CALL=any
    submission snl "read -r count && [ \"\$count\" = 5 ] && echo '$(cat boards.expected)'"
    scores 0 SNL='their work' CALL=any PENALTY=50
}

@test "CALL=any gets past a solver that loops when its file is missing" {
    submission snl 'until [ -f input.txt ]; do :; done; ./reference snl <input.txt'
    scores 90 SNL='their work' CALL=any TIMEOUT=1
}

@test "a solver that removes its own folder loses marks, and the grader goes on" {
    by_case GraphTraversal "$SOLVE_MAZE" 'rm -rf "$PWD"/*; chmod 0 .'
    scores 10 MAZE='their work'
}

@test "the answer on stdout is what a terminal would have shown" {
    needs g++
    lend plain-snl
    # It copies the answer to its own buffered stdout, and then ends as ENDING says.
    put up/snl.cpp '#include <cstdio>' '#include <cstdlib>' 'int main(int, char** v) {' '    setenv("INPUT", v[1], 1);' \
        "    FILE* answer = popen(\"$LENT/plain-snl \\\"\$INPUT\\\"\", \"r\");" '    std::printf("\033[1;32m");' \
        '    for (int letter; (letter = std::getc(answer)) != EOF;) std::putchar(letter);' '    ENDING;' '}'
    put up/Makefile 'snl: ; g++ "-DENDING=std::abort()" snl.cpp -o snl'
    scores 100 SNL=up
    omits remark stdout
    put up/Makefile 'snl: ; g++ "-DENDING=for (;;) {}" snl.cpp -o snl'
    put cases/inputs/snl/a.txt '1 5 0 0'
    scores 50 SNL=up CASES=cases TIMEOUT=1
}

# Linux may call a terminal closed while its last bytes are still on their way. That is too rare to wait for, so here
# the solver closes it on purpose.
@test "the answer on stdout is read until the run ends, even if its terminal seems closed before" {
    unconfined
    put cases/inputs/snl/a.txt '1 5 0 0'
    submission snl "{ terminal=\$(tty <&3); } 3>&1; exec >&-; sleep 0.5; $SOLVE_BOARDS >\$terminal"
    scores 100 SNL='their work' CASES=cases
}

@test "a hidden case says what kind it is, and the marker's verdict what the run took" {
    mistaken maze reach-of-rows
    exits 0 env MAZE='their work' REPORTS=marks grader grade
    mentions stdout '    This case is a maze of 2 by 100, with a move of 99 cells.'
    put cases/inputs/snl/a.txt '1 5 0 0'
    by_case snl "$SOLVE_BOARDS"{,,,} 'text=$(head -c 40000000 /dev/zero | tr "\0" x); sleep 1'
    scores 0 SNL='their work' CASES=cases REPORTS=slow
    read -r _ _ _ time _ _ _ _ memory _ < <(grep '^The run took' slow/*/case-1/verdict.txt)
    [ "$time" -ge 300 ]
    [ "$memory" -ge 38 ]
}
