#!/usr/bin/env bats
# The comparison of samples must fail when it should, and say why.

load ../helpers

# sample NAME INPUT EXPECTED: the texts are read as printf's %b reads them.
sample() {
    mkdir -p project/{inputs,expected}/{snl,maze}
    printf '%b' "$2" >"project/inputs/$1"
    printf '%b' "$3" >"project/expected/$1"
}

# A project with the real programs and one right sample.
make_project() {
    sample maze/tiny.txt '1 2 R-E O' '1E\n'
    mkdir project/tests
    cp "$ROOT"/tests/{samples.bats,test.sh} project/tests
    cp "$ROOT"/{snl,GraphTraversal} project
}

# fake PROGRAM SCRIPT
fake() {
    printf '#!/bin/sh\n%s\n' "$2" >"project/$1"
}

samples_give() {
    exits "$1" outside_bats "${@:2}" bats ./project/tests
}

@test "bats tests names each sample, whatever its name, from any folder" {
    make_project
    # shellcheck disable=SC2016
    for name in 'two words' 'Lösung' 'a"b' "it's" '$HOME' '`id`' '{x}'; do sample "maze/$name.txt" '1 1 O' '\n'; done
    samples_give 0
    sed -n 's/^# *ok *maze.//p' stdout | sort >names
    (cd project/inputs/maze && printf '%s\n' *) | sort | diff - names
    mv stdout outside
    (cd project/inputs && outside_bats bats ../tests) | diff outside -
}

@test "every sample that fails is shown, with no trace into another file" {
    make_project
    sample maze/first.txt '1 1 O' 'FIRST\n'
    sample maze/second.txt '1 1 O' 'SECOND\n'
    samples_give 1
    for words in 'maze/first.txt: OUT differs' -FIRST 'maze/second.txt: OUT differs' -SECOND 'ok      maze/tiny.txt'; do
        mentions stdout "$words"
    done
    { grep 'file .*, line' stdout || true; } | grep -vc 'project/tests/samples.bats' >traces || true
    holds traces 0
}

# maze_fails SCRIPT WORDS: a fake solver of the one maze fails, in these words.
maze_fails() {
    fake GraphTraversal "$1"
    samples_give 1
    mentions stdout "maze/tiny.txt: $2"
}

# shellcheck disable=SC2016
@test "OUT, stdout, stderr and the status of a maze count each on its own" {
    make_project
    maze_fails 'echo 1E' 'OUT was not written'
    maze_fails 'rm "$2"' 'OUT was not written'
    maze_fails 'echo 1E >>"$2"' 'OUT differs'
    maze_fails 'echo 1E 1<>"$2"' 'OUT differs'
    maze_fails 'echo 1E >"$2"; echo DEBUG' 'stdout differs'
    mentions stdout '+DEBUG$'
    maze_fails 'echo 1E >"$2"; echo DEBUG >&2' 'stderr differs'
    maze_fails 'echo 1E >"$2"; exit 1' 'status 1, expected 0'
    sample maze/tiny.txt '1 2 R-W O' 'No path\n'
    maze_fails 'echo No path >"$2"; echo none >&2' 'status 0, expected 1'
    maze_fails 'echo No path >"$2"; exit 1' 'stderr has no note'
}

# shellcheck disable=SC2016
@test "a solver that prints without end is told so in a few lines" {
    make_project
    sample maze/too.txt '1 1 O' '\n'
    for target in 'stdout:' 'stderr:>&2' 'OUT:>"$2"'; do
        maze_fails "exec cat /dev/zero ${target#*:}" "it writes to ${target%%:*} without end"
        (($(wc -c <stdout) < 1000))
    done
}

# shellcheck disable=SC2016
@test "a solver that dies of a signal is told its name" {
    make_project
    maze_fails 'kill -SEGV $$' 'status 139: it died of SIGSEGV'
    maze_fails 'kill -ABRT $$' 'status 134: it died of SIGABRT'
    for status in 11 255; do
        maze_fails "exit $status" "status $status"
        omits SIG stdout
    done
}

@test "a TIMEOUT that is no whole number above 0 is refused by name" {
    make_project
    for seconds in 0 -1 1.5 2s; do
        samples_give 1 TIMEOUT=$seconds
        mentions stdout "TIMEOUT must be a whole number of seconds above 0, not '$seconds'"
    done
}

@test "a program that is not built is named once" {
    make_project
    sample maze/too.txt '1 1 O' '\n'
    rm project/GraphTraversal
    samples_give 1
    [ "$(grep -c 'GraphTraversal is not built: run make first' stdout)" = 1 ]
}

@test "a trailing space, a CR or a missing newline fails, and can be seen" {
    make_project
    for expected in '1E \n:-1E $' '1E\r\n:-1E^M$' '1E:No newline'; do
        sample maze/tiny.txt '1 2 R-E O' "${expected%:*}"
        samples_give 1
        mentions stdout 'maze/tiny.txt: OUT differs'
        mentions stdout "${expected#*:}"
        mentions stdout '+1E$'
    done
}

@test "a wrong board shows once, and a long diff is cut short" {
    make_project
    sample snl/long.txt "$(generate snl local 100 boards=50)" 'WRONG\n'
    samples_give 1
    [ "$(grep -c WRONG stdout)" = 1 ]
    mentions stdout 'more lines)'
    (($(wc -c <stdout) < 3000))
}

@test "a board also runs as text, and the status counts" {
    make_project
    sample snl/one.txt '1 1 0 0' 'right\n'
    # shellcheck disable=SC2016
    fake snl '[ ! -f "$1" ] || echo right'
    samples_give 1
    mentions stdout 'snl/one.txt: given as text, stdout differs'
    fake snl 'echo right; exit 1'
    samples_give 1
    mentions stdout 'snl/one.txt: status 1, expected 0'
    fake snl 'echo its own words >&2; exit 2'
    samples_give 1
    mentions stdout 'its own words'
}

@test "a solver that loops times out once, and the other program is still tested" {
    make_project
    sample snl/first.txt '1 1 0 0' ''
    sample snl/second.txt '1 1 0 0' ''
    fake snl 'while :; do :; done'
    samples_give 1 TIMEOUT=1
    mentions stdout 'snl/first.txt: timed out after 1 s'
    omits snl/second.txt stdout
    mentions stdout 'ok      maze/tiny.txt'
}

@test "every file but hidden ones and backups is run, or fails with a free name that it could have" {
    make_project
    mkdir project/inputs/{.old,maze/deep}
    touch project/inputs/{.DS_Store,.old/a,snl/.mine.swp} project/{inputs,expected}/maze/{tiny.txt{~,.bak},#tiny.txt#}
    samples_give 0
    touch project/inputs/{snl/mine.in,snl/test1,mine.txt,maze/deep/a.txt,maze/lone.txt,maze/tiny.in}
    touch project/expected/{snl/mine.out,maze/other.txt}
    samples_give 1
    sed -nE 's/^# (.*(is not run|is missing).*)/\1/p' stdout >faults
    local advice='this file is not run: move it out, or name it'
    holds faults \
        'maze/lone.txt: expected/maze/lone.txt is missing' \
        'maze/other.txt: inputs/maze/other.txt is missing' \
        "expected/snl/mine.out: $advice expected/snl/mine.txt" \
        "inputs/maze/deep/a.txt: $advice inputs/maze/a.txt" \
        "inputs/maze/tiny.in: $advice inputs/maze/ANOTHER-NAME.txt" \
        "inputs/mine.txt: $advice inputs/snl/mine.txt or inputs/maze/mine.txt" \
        "inputs/snl/mine.in: $advice inputs/snl/mine.txt" \
        "inputs/snl/test1: $advice inputs/snl/test1.txt"
}

@test "a folder without samples fails" {
    make_project
    samples_give 1 CASES=project/tests
    mentions stdout 'project/tests holds no sample'
}

@test "an exported CDPATH changes nothing" {
    make_project
    mkdir -p decoy/{project,tests}
    samples_give 0 CDPATH="$WORK/decoy:." CASES=project
    exits 0 outside_bats CDPATH="$WORK/decoy:." bash project/tests/test.sh project/tests
    cp "$ROOT/tests/helpers.bash" project/tests
    # shellcheck disable=SC2016
    CDPATH=$WORK/decoy:. exits 0 bash -c 'cd ./project && . tests/helpers.bash && cd "$ROOT" && ls inputs/maze'
    holds stdout tiny.txt
}

@test "make test stops at a wrong sample, before it compiles any tool" {
    make_project
    cp -R "$ROOT"/{Makefile,*.cpp,*.hpp} project
    cp -R "$ROOT"/tests/{generate,reference,programs} project/tests
    sample maze/tiny.txt '1 2 R-E O' 'WRONG\n'
    exits 2 outside_bats make -C project -j2 -o snl -o GraphTraversal test
    mentions stdout 'FAILED  maze/tiny.txt'
    [ ! -e project/tests/bin ]
}
