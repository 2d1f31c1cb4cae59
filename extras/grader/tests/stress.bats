#!/usr/bin/env bats
# make stress, against right solvers and deliberately wrong ones.

load ../../tests/helpers

stress() {
    env ROUNDS=6 "$@" bash "$ROOT/tests/stress.sh"
}

# solver SCRIPT: writes ./theirs.
solver() {
    printf '#!/usr/bin/env bash\n%s\n' "$1" >theirs
    chmod +x theirs
}

# The printed command must show the fault again.
reproduces() {
    exits 1 bash -c "$(tail -n 1 stdout)"
    mentions stdout "$1"
}

@test "right solvers pass, under either set of rules" {
    for rules in handout edge; do
        exits 0 stress SNL="$ROOT/snl" RULES=$rules
        [ "$(tail -n 1 stdout)" = 'No fault in 6 cases.' ]
        holds stderr
        exits 0 stress MAZE="$ROOT/GraphTraversal" RULES=$rules
    done
    [ ! -e stress-failure.txt ]
}

@test "it opens with the program that it tests, and says so if that is this project's own" {
    solver "snl \"\$1\""
    exits 0 stress SNL=./theirs ROUNDS=1
    holds stdout "Testing $(pwd -P)/theirs" 'No fault in 1 cases.'
    ln -s "$ROOT/GraphTraversal" linked
    for ours in SNL=snl MAZE=./linked; do
        exits 0 stress $ours ROUNDS=1
        mentions stdout "That is this project's own"
    done
}

@test "a class or a mode is passed as it is, though a program has that name" {
    ln -s "$ROOT"/{snl,GraphTraversal} .
    solver "[ \"\$1\" = snl ] && snl \"\$2\""
    exits 0 stress SNL='theirs snl' ROUNDS=1
    needs javac
    mkdir classes
    sed 's/\bMaze\b/GraphTraversal/g; /^package/d' "$ROOT/extras/grader/tests/java/school/Maze.java" >GraphTraversal.java
    javac -d classes GraphTraversal.java
    exits 0 stress MAZE='java -cp classes GraphTraversal' ROUNDS=1
    holds stdout "Testing java -cp $(pwd -P)/classes GraphTraversal" 'No fault in 1 cases.'
}

@test "snl may take its argument for a file's name, and is told what the course's autograder does" {
    solver "reference snl <\"\$1\""
    exits 0 stress SNL='bash theirs' CALL=file
    exits 0 stress SNL=theirs
    mentions stdout "the course's own autograder is inferred to pass the text itself"
    exits 1 stress SNL=theirs CALL=text
    mentions stdout 'crash: exit status 1'
}

@test "another layout is a fault unless a worse one shows, and what cannot be seen gets a remark" {
    solver "snl \"\$1\" | paste -s -d ' ' -"
    exits 1 stress SNL=theirs
    mentions stdout 'wrong layout: its lines break in other places'
    mentions stdout 'Line 1 of the answer:'
    [ "$(wc -w <stress-failure.txt)" -eq 4 ]
    bash -c "$(tail -n 1 stdout)" | grep -x 'Board Game #1: [0-9 ]*\$'
    solver "[[ \$1 = 5* ]] || exit 3; snl \"\$1\" | paste -s -d ' ' -"
    exits 1 stress SNL=theirs
    mentions stdout 'crash: exit status 3'
    solver "snl \"\$1\" | sed '3~3G; 5s/^/9/'"
    exits 1 stress SNL=theirs
    mentions stdout 'board 2: wrong: the count is'
    omits 'wrong layout' stdout
    solver "snl \"\$1\" | sed 's/\$/ /'"
    exits 0 stress SNL=theirs
    sed 1d stdout >told
    holds told 'remark: right, but not byte for byte: a line ends in a space' 'No fault in 6 cases.'
}

@test "mistakes that only the graded kinds of board show are found" {
    for mistake in no-ladder-onto-the-goal never-rolls-1-onto-a-plain-square room-for-1000-jumps; do
        solver "[[ \$1 = 5* ]] || export MISTAKE=$mistake; plain-snl \"\$1\""
        exits 1 stress SNL=theirs ROUNDS=40
        reproduces 'board 1: wrong'
    done
}

@test "the handout's sample comes first" {
    exits 1 stress SNL="snl --chains=stop"
    mentions stdout 'Case 0 fails.'
    mentions stdout "It is the handout's sample."
    reproduces 'board 1: wrong'
}

@test "a wrong path is caught on a small board, which is saved" {
    solver "snl \"\$1\" | if [[ \$1 = 5* ]]; then cat; else sed 's/ [0-9]*+/ /'; fi"
    exits 1 stress SNL=theirs ROUNDS=300
    mentions stdout 'board 1: wrong: illegal move'
    [ "$(sed -n '2s/ .*//p' stress-failure.txt)" = 5 ]
    reproduces 'illegal move'
}

@test "a solver that cannot say 'No path' fails only under the edge rules" {
    solver "snl \"\$1\" | grep -v 'No path'"
    exits 0 stress SNL=theirs
    exits 1 stress SNL=theirs RULES=edge ROUNDS=300
    reproduces wrong
}

@test "a solver that reads stdin or fixed files passes under its CALL, which a failure suggests" {
    solver 'snl -'
    exits 1 stress SNL=theirs
    mentions stdout 'try CALL=stdin'
    exits 0 stress SNL=theirs CALL=stdin ROUNDS=2
    solver 'GraphTraversal input.txt output.txt'
    exits 1 stress MAZE=theirs
    mentions stdout 'try CALL=fixed'
    echo precious | tee input.txt >output.txt
    exits 0 stress MAZE='bash theirs' CALL=fixed ROUNDS=2
    holds input.txt precious
    holds output.txt precious
}

@test "every run starts in a temporary folder, and so does the printed command" {
    echo precious >output.txt
    solver ": >output.txt; snl \"\$1\""
    exits 0 stress SNL=theirs ROUNDS=1
    solver ': >output.txt'
    for puzzle in SNL MAZE; do
        exits 1 stress $puzzle=theirs
        reproduces wrong
    done
    holds output.txt precious
}

@test "relative paths in a command still work" {
    mkdir lib
    echo rules >lib/my.cfg
    solver "[ -f \"\${1#--rules=}\" ] && snl \"\$2\""
    exits 0 stress SNL='../'"${PWD##*/}"'/theirs --rules=lib/my.cfg' ROUNDS=1
    exits 0 stress SNL="sh -c './theirs lib/my.cfg \"\$0\"'" ROUNDS=1
    needs javac
    javac -d classes "$ROOT/extras/grader/tests/java/school/Maze.java"
    exits 0 stress MAZE="java -cp 'lib/*:classes' school.Maze" ROUNDS=1
    exits 0 stress MAZE='java school.Maze' CLASSPATH=classes ROUNDS=1
    cd classes
    exits 0 stress MAZE='java school.Maze' ROUNDS=1
}

@test "the printed command shows the fault under every CALL, without the solver's chatter" {
    solver "echo chatter; echo 1N | tee output.txt >\"\${2:-/dev/null}\""
    for call in file fixed; do
        exits 1 stress MAZE=theirs CALL=$call
        reproduces "wrong: move 1, '1N' from row 1, column 1: "
    done
    solver 'snl --chains=stop'
    exits 1 stress SNL=theirs CALL=stdin
    reproduces 'board 1: wrong'
}

@test "the text keeps its last newline, and each row of a maze ends in a space" {
    solver "[[ \$1 = *\$'\\n' ]] && snl \"\$1\""
    exits 0 stress SNL=theirs ROUNDS=2
    solver "! sed 1d \"\$1\" | grep -qv ' \$' && GraphTraversal \"\$@\""
    exits 0 stress MAZE=theirs ROUNDS=2
}

@test "a right answer is right whatever the exit status" {
    solver "snl \"\$1\"; exit 1"
    exits 0 stress SNL=theirs ROUNDS=2
}

@test "a solver's path may have spaces" {
    solver "snl \"\$1\""
    mkdir 'my work'
    mv theirs 'my work/my snl'
    for command in 'my work/my snl' 'bash my work/my snl' "bash -e 'my work/my snl'"; do
        exits 0 stress SNL="$command" ROUNDS=1
    done
}

@test "a module's name is passed as it is, though a folder has that name" {
    solver "[ \"\$2\" = package ] && snl \"\$3\""
    mkdir package
    exits 0 stress SNL='theirs -m package' ROUNDS=1
}

@test "memory that is touched has a cap" {
    solver "mkdir '$PWD/once' && head -c 900000000 /dev/zero | tail -n 1 | sleep 20"
    exits 1 stress SNL=theirs TIMEOUT=20
    mentions stdout 'out of memory: more than 512 MiB in use'
}

@test "memory that is only reserved has none" {
    echo 'int main() {}' | g++ -fsanitize=address -x c++ - -o sanitized && ./sanitized || skip "needs AddressSanitizer"
    solver "'$PWD/sanitized' && snl \"\$1\""
    exits 0 stress SNL=theirs ROUNDS=1
}

@test "a maze solver that ignores colours is caught" {
    solver "awk 'NR == 1 { print \$2 - 1 \"E\", \$1 - 1 \"S\" }' \"\$1\" >\"\$2\""
    exits 1 stress MAZE=theirs
    reproduces 'wrong: move'
}

@test "a crash and a hang are told apart" {
    solver 'kill -SEGV $$'
    exits 1 stress MAZE=theirs
    mentions stdout 'crash: exit status 139'
    solver "[[ \$1 != [0-9]* ]] || sleep 60"
    exits 1 stress SNL=theirs TIMEOUT=1
    mentions stdout 'hang: no answer within 1 s'
}

@test "a folder or a source file is told that make stress takes the built program" {
    mkdir 'my work'
    install -m 755 /dev/null snl.cpp
    for work in 'my work' snl.cpp; do
        refuses "stress: cannot run $work: make stress takes the built program, or a command such as \"java Maze\"" \
            stress SNL="$work"
    done
}

@test "a setting's word may be in any letter case" {
    solver 'snl -'
    exits 0 stress SNL=theirs CALL=Stdin RULES=EDGE ROUNDS=1
}

@test "bad settings are status 2" {
    refuses 'stress: name one solver: make stress SNL=PROGRAM or MAZE=PROGRAM' stress
    refuses 'stress: cannot run ./absent' stress SNL=./absent
    refuses 'stress: RULES is handout or edge' stress SNL=snl RULES=all
    refuses "stress: ROUNDS, TIMEOUT and SEED are numbers from 1 to 99999999, but ROUNDS is '0'" stress SNL=snl ROUNDS=0
}
