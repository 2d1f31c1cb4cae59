# Shared by the bats files. Uses nothing that bats 1.2.1 lacks.

unset CDPATH QUOTING_STYLE # They change where cd goes, and what cd and ls print.
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
PATH=$ROOT:$ROOT/tests/bin:$PATH

# Each test runs in an empty folder of its own, beside copies of the handouts' samples.
enter_work() {
    set -o pipefail # Or a program's failure is lost in `program | cmp`.
    WORK=$(mktemp -d)
    cd "$WORK" || return
    cp "$ROOT/inputs/snl/handout.txt" boards.txt
    cp "$ROOT/expected/snl/handout.txt" boards.expected
    cp "$ROOT/inputs/maze/handout.txt" maze.txt
    cp "$ROOT/expected/maze/handout.txt" maze.expected
}

setup() {
    enter_work
}

teardown() {
    rm -rf "$WORK"
}

# needs PROGRAM...: skips the test without them.
needs() {
    local program
    for program; do command -v "$program" >/dev/null || skip "needs $program"; done
}

# The suite may have been started with signals ignored, as under nohup, and a shell cannot undo that.
needs_default_signals() {
    env --default-signal true 2>/dev/null || skip "needs env --default-signal"
}

# exits STATUS COMMAND...: runs it into the files stdout and stderr, and demands exactly that status.
exits() {
    local wanted=$1 actual=0
    shift
    "$@" >stdout 2>stderr || actual=$?
    [ "$actual" = "$wanted" ] && return
    echo "status $actual, expected $wanted, from: $*"
    head -n 20 stdout stderr
    return 1
}

# holds FILE [LINE...]: the file is exactly these lines.
holds() {
    local file=$1
    shift
    if [ $# = 0 ]; then diff -u /dev/null "$file"; else printf '%s\n' "$@" | diff -u - "$file"; fi
}

# mentions FILE TEXT
mentions() {
    grep -qF -- "$2" "$1" && return
    echo "expected '$2' in:"
    head -n 20 "$1"
    return 1
}

# omits TEXT FILE...
omits() {
    local status=0
    grep -F -- "$@" || status=$?
    [ "$status" = 1 ]
}

# refuses MESSAGE COMMAND...: status 2 and exactly this message.
refuses() {
    exits 2 "${@:2}"
    holds stderr "$1"
}

# repeat COUNT CHARACTER
repeat() {
    printf "%$1s" '' | tr ' ' "$2"
}

# lines COUNT TEXT
lines() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) print text }'
}

# within MIB COMMAND...: runs it under a limit on its address space.
within() (
    ulimit -v $(($1 * 1024)) || exit 125
    "${@:2}"
)

# unprivileged COMMAND...: runs it as a user whom the rights of files bind.
unprivileged() {
    if [ "$(id -u)" = 0 ]; then setpriv --reuid=65534 --regid=65534 --clear-groups "$@"; else "$@"; fi
}

need_memory_limits() {
    within 384 snl --version >/dev/null 2>&1 || skip "this build or system cannot run under ulimit -v"
}

# Runs make as a user would, without the settings of the make that started the tests, bar CXX.
plain_make() {
    env -u MAKEFLAGS -u MAKELEVEL -u CXXFLAGS -u LDFLAGS -u PREFIX -u DESTDIR make --no-print-directory "$@"
}

# outside_bats [NAME=VALUE...] COMMAND...: runs it with nothing that this run of bats or make has set, bar PATH.
outside_bats() {
    local inner
    inner=$(command -v bats-exec-test) # Bats puts the folder of its inner parts first on PATH.
    env -i PATH="${PATH//${inner%/*}:/}" HOME="$HOME" "$@"
}
