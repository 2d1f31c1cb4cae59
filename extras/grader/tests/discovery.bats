#!/usr/bin/env bats
# CALL=any finds where a solver reads and where it answers, and any other CALL tells the student.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

# finds PROGRAM SCRIPT READS WRITES: it gets 90 under CALL=any, and is told those two things.
finds() {
    submission "$1" "$2"
    is_found "$@"
}

is_found() {
    local puzzle=MAZE
    [ "$1" != snl ] || puzzle=SNL
    scores 90 "$puzzle=their work" CALL=any
    mentions stdout "Your program reads $3. It writes its answer to $4."
}

@test "any place to read goes with any place to answer" {
    first='the file that its first argument names' second='the file that its second argument names'
    finds GraphTraversal './reference maze <"$1" >output.txt' "$first" output.txt
    finds GraphTraversal './reference maze <maze.txt >output.txt' 'maze.txt and ignores its arguments' output.txt
    finds GraphTraversal './reference maze <maze.txt >"$2"' maze.txt "$second"
    finds GraphTraversal './reference maze >"$2"' 'standard input' "$second"
    finds GraphTraversal './reference maze <<<"$1" >"$2"' 'its argument as the input itself' "$second"
    finds GraphTraversal './reference maze >"route-$((6 * 7))"' 'standard input and ignores its arguments' route-42
    finds snl './reference snl <<<"$1" >out.txt' 'its argument as the input itself' out.txt
    finds snl './reference snl <"$1" >"$2"' "$first" "$second"
    finds snl '[ $# = 1 ] && ./reference snl' 'standard input and ignores its arguments' 'standard output'
}

@test "a file may lie in another folder, lack an extension, or be added to" {
    finds GraphTraversal './reference maze <../input.txt >../out/route.txt' '../input.txt and ignores its arguments' \
        route.txt
    finds GraphTraversal './reference maze <data/grid >>log.txt' 'data/grid and ignores its arguments' log.txt
}

@test "a solver may ask for its files' names, and its questions are no part of its answer" {
    asked='a file whose name it asks for and ignores its arguments'
    ask='until printf "File, such as maze1.txt: "; read -r name; [ -f "$name" ]; do :; done'
    finds snl "$ask; ./reference snl <\$name" "$asked" 'standard output'
    ask='echo "Which file?"; read -r name'
    finds GraphTraversal "$ask; ./reference maze <\$name" "$asked" 'standard output'
    finds GraphTraversal "$ask; ./reference maze <\$name >output.txt" "$asked" output.txt
    finds GraphTraversal "$ask; read -r out; ./reference maze <\$name >\$out" "$asked" 'another that it asks for'
    scores 0 MAZE='their work'
    mentions stdout "Your program reads $asked."
    put theirs '#!/usr/bin/env bash' 'read -r name; GraphTraversal "$name" - | sed "s/^1/2/"'
    chmod +x theirs
    exits 1 env MAZE=theirs CALL=any grader stress
    exits 1 bash -c "$(tail -n 1 stdout)"
    mentions stdout 'wrong: move 1'
}

@test "of several places that hold an answer the usual one is told, and the file that a solver is given is its only one" {
    solve='./reference maze <input.txt' reads='input.txt and ignores its arguments'
    finds GraphTraversal "$solve | tee debug.log debug.txt >output.txt" "$reads" output.txt
    finds GraphTraversal "$solve | tee debug.txt" "$reads" 'standard output'
    submission GraphTraversal './reference maze <"$1" >debug.txt; echo 1N >"$2"'
    scores 0 MAZE='their work' CALL=any
    omits debug stdout
}

@test "a sample in the upload fools nothing" {
    submission snl './reference snl <input.txt'
    cp boards.txt 'their work/input.txt'
    is_found snl '' 'input.txt and ignores its arguments' 'standard output'
    scores 10 SNL='their work'
    submission snl './reference snl <input.txt; [ $# = 0 ] || cksum <<<"$1"'
    cp boards.txt 'their work/input.txt'
    is_found snl '' 'input.txt and ignores its arguments' 'standard output'
    submission GraphTraversal './reference maze <maze.txt | tee output.txt'
    cp maze.txt 'their work'
    cp maze.expected 'their work/output.txt'
    is_found GraphTraversal '' 'maze.txt and ignores its arguments' output.txt
}

@test "nor does another puzzle there, whose answer happens to fit a case" {
    submission GraphTraversal './reference maze <mine.txt >"$2"'
    scores 0 MAZE='their work' REPORTS=marks
    cp marks/*/case-2/input.txt 'their work/mine.txt'
    is_found GraphTraversal '' mine.txt 'the file that its second argument names'
}

@test "the names are those that C++ spells out" {
    needs g++
    lend plain-maze
    put maze.cpp '#include <unistd.h>' "const char quote = '\"', *in = \"My Mazes/first maze.dat\";" \
        "int main() { execl(\"$LENT/plain-maze\", \"\", in, \"solution.out\", nullptr); }"
    scores 90 MAZE=maze.cpp CALL=any
    mentions stdout 'Your program reads My Mazes/first maze.dat and ignores its arguments.'
}

@test "each run starts from the folder as the build left it" {
    submission GraphTraversal '[ -e "$HOME/left" ] || [ -e left ] || [ "$(cat note)" != kept ] || [ ! -e gone ] ||
        ./reference maze <"$1" >"$2"; touch left "$HOME/left"; echo lost >note; rm gone'
    put 'their work/note' kept
    put 'their work/gone' here
    scores 100 MAZE='their work'
    finds GraphTraversal '[ -s copy ] || cat >copy; ./reference maze <copy' 'standard input and ignores its arguments' \
        'standard output'
}

@test "a solver that is partly right is found too" {
    submission GraphTraversal 'grep -qxE "8 8|2 2" input.txt || ./reference maze <input.txt >output.txt'
    scores 70 MAZE='their work' CALL=any
}

@test "under another CALL the student is told the finding, and only the marker hears of CALL" {
    submission GraphTraversal './reference maze <input.txt >route.txt'
    scores 0 MAZE='their work' REPORTS=marks
    head -n 2 stdout >start
    holds start 'Your program reads input.txt and ignores its arguments. It writes its answer to route.txt.' \
        'It should read the file that its first argument names, and write to the file that its second argument names.'
    omits CALL stdout results.json marks/*/feedback.txt
    mentions marks/grades.csv 'CALL=any would do better'
}

@test "a path on the student's own computer is named" {
    submission GraphTraversal './reference maze <"$1" >/Users/jo/Desktop/output.txt'
    scores 0 MAZE='their work' CALL=any
    mentions stdout 'Your program names /Users/jo/Desktop/output.txt, which is a place on your own computer.'
}

@test "but not to a solver that reads its input, nor from a comment" {
    submission GraphTraversal './reference maze <"${1:-/Users/jo/maze.txt}" | sed "s/^/Path: /" >"$2"'
    scores 0 MAZE='their work'
    mentions stdout 'format only'
    omits /Users stdout
    needs g++
    put maze.cpp '// "/Users/jo/old.txt"' 'const char* name = "C://maze.txt"; /* "/Users/jo/older.txt"' \
        '"/Users/jo/oldest.txt" */ int main() {}'
    scores 0 MAZE=maze.cpp
    mentions stdout 'Your program names C://maze.txt, which'
}

@test "CALL=any builds snl without a Makefile, or under another name, for one penalty" {
    needs g++
    put up/snl.cpp "$(solver_source snl)"
    scores 90 SNL=up CALL=ANY
    mentions stdout 'No Makefile made snl, as the handout demands.'
    submission ladders './reference snl <input.txt'
    scores 90 SNL='their work' CALL=any
    mentions stdout 'The build made no snl, as the handout demands.'
    scores 0 SNL='their work'
    mentions stdout 'missing program: the build made no snl'
}

@test "make stress is not fooled by a sample in the user's folder" {
    put theirs '#!/usr/bin/env bash' 'snl boards.txt'
    chmod +x theirs
    exits 0 env SNL=theirs CALL=any ROUNDS=2 grader stress
    mentions stdout 'Your program reads boards.txt'
}

@test "make stress finds the same, touches none of the user's files, and prints a command that shows the fault" {
    put theirs '#!/usr/bin/env bash' 'GraphTraversal maze.txt - | sed "s/^1/2/" >route.txt'
    chmod +x theirs
    exits 1 env MAZE=theirs CALL=any grader stress
    mentions stdout 'Your program reads maze.txt and ignores its arguments.'
    cmp maze.txt "$ROOT/inputs/maze/handout.txt"
    exits 1 bash -c "$(tail -n 1 stdout)"
    mentions stdout 'wrong: move 1'
}
