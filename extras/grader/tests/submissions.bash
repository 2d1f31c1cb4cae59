# Small submissions with known faults, for the tests of grading. They solve with a copy of the reference solver.

# A submission sees only the system and the toolchains. So each test installs make in "tools", and lends from there.
setup() {
    enter_work
    needs bwrap
    chmod 711 .
    mkdir -m 755 tools tools/{bin,lib}
    ln -s "$(command -v make)" tools/bin
    PATH=$WORK/tools/bin:$PATH LENT=$WORK/tools/lib
    NOTES=/tmp/notes-${WORK##*/} # The start of the names under which a submission keeps notes from run to run.
}

teardown() {
    [ -z "${LISTENER:-}" ] || kill "$LISTENER"
    rm -rf "$WORK" "$NOTES"*
}

# lend TOOL: puts it where a submission can reach it under any user. A program inside an upload is removed.
lend() {
    [ -e "$LENT/$1" ] || install -m 755 "$ROOT/tests/bin/$1" "$LENT"
}

# unconfined: for a test that watches its submissions through files that it shares with them.
unconfined() {
    export CONFINE=no
}

# seemingly_confined: a bwrap that confines nothing, so that a test can watch its submissions through shared files.
seemingly_confined() {
    # shellcheck disable=SC2016
    put tools/bin/bwrap '#!/bin/sh' 'while [ "$1" != /bin/sh ]; do shift; done' 'exec "$@"'
    chmod 755 tools/bin/bwrap
}

# without_confinement: a bwrap that fails as it does where namespaces are forbidden.
without_confinement() {
    put tools/bin/bwrap '#!/bin/sh' 'echo "bwrap: No permissions to create new namespace" >&2; exit 1'
    chmod 755 tools/bin/bwrap
}

# submission PROGRAM SCRIPT [FOLDER]: makes the folder "their work", whose Makefile installs the script as PROGRAM.
submission() {
    local folder=${3:-their work}
    rm -rf "$folder"
    mkdir -p "$folder"
    lend reference
    ln -s "$LENT/reference" "$folder"
    printf '#!/usr/bin/env bash\n%s\n' "$2" >"$folder/script"
    printf 'all:\n\tcp script %s && chmod +x %s\n' "$1" "$1" >"$folder/Makefile"
}

# mistaken snl|maze MISTAKE [FOLDER]: a submission that is the plain solver, making that mistake.
mistaken() {
    lend "plain-$1"
    submission "${1/maze/GraphTraversal}" "MISTAKE=$2 exec '$LENT/plain-$1' \"\$@\"" "${3:-}"
}

# solver_source snl|maze [FUNCTION]: C++ that compiles at once, in which main, or that function, is a right solver.
solver_source() {
    lend "plain-$1"
    printf '#include <unistd.h>\nint %s(int, char** v) { return execv("%s", v); }\n' "${2:-main}" "$LENT/plain-$1"
}

# put FILE LINE...: writes it, and the folders on its way.
put() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# path_without PROGRAM: prints a setting of PATH that finds all the machine's programs but that one.
path_without() {
    if mkdir -m 755 "$WORK/without-$1" 2>/dev/null; then
        ln -s /usr/bin/* "$WORK/without-$1"
        rm -f "$WORK/without-$1/$1"
    fi
    echo "PATH=$WORK/tools/bin:$WORK/without-$1:$ROOT/tests/bin"
}

# listen: starts a listener that notes each connection in the file "connections". The command CONNECT makes one.
listen() {
    needs g++
    g++ "$ROOT/extras/grader/tests/plain/listener.cpp" -o listener
    ./listener >port 2>connections 3>&- &
    LISTENER=$!
    eventually test -s port
    PORT=$(<port)
    # shellcheck disable=SC2034
    CONNECT="(: </dev/tcp/127.0.0.1/$PORT) 2>/dev/null"
}

# lingering [FOLDER]: a submission that starts two processes, of which one leaves its group, and waits. It is marked in
# the folder "temporary".
lingering() {
    needs setsid pgrep
    LINGERER="sleep 100.$RANDOM$RANDOM"
    submission snl "(env -i setsid $LINGERER &); exec $LINGERER" "${1:-}"
    mkdir -m 755 temporary
    export TMPDIR=$WORK/temporary
}

# lingerers COUNT: so many of those processes are running.
lingerers() {
    [ "$(pgrep -cxf "$LINGERER")" = "$1" ]
}

nothing_is_left() {
    eventually rmdir temporary 2>/dev/null
    lingerers 0
}

# eventually COMMAND...: waits until it succeeds, for a minute at most.
eventually() {
    local tries
    for ((tries = 0; tries < 1200; tries++)); do
        "$@" && return
        sleep 0.05
    done
    return 1
}

# by_case PROGRAM SCRIPT...: the first script answers the first case and so on, and the last all that remain. It knows
# a case by its input, and keeps the list outside its own folder, which each run finds as it was built.
by_case() {
    local index script="[ \$# != 0 ] || exit 1
        key=\$({ cat \"\$1\" 2>/dev/null || echo \"\$1\"; } | tr -d ' \\n' | cksum)
        echo \"\$key\" >>'$NOTES-cases'
        case \$(awk -v key=\"\$key\" '!met[\$0]++ { ++count } \$0 == key { print count; exit }' '$NOTES-cases') in"
    rm -f "$NOTES-cases"
    for ((index = 2; index < $#; index++)); do script+=$'\n'"$((index - 1))) ${!index} ;;"; done
    submission "$1" "$script"$'\n'"*) ${!#} ;; esac"
}

# shellcheck disable=SC2016,SC2034
SOLVE_BOARDS='./reference snl <<<"$1"' SOLVE_MAZE='./reference maze <"$1" >"$2"'

# scores SCORE SETTING...: runs make grade's script, with the results in results.json.
scores() {
    exits 0 env "${@:2}" bash "$ROOT/tests/grade.sh" "$WORK/results.json"
    [ "$(tail -n 1 stdout)" = "Score: $1/100" ] || { grep -v '^    [0-9RB]' stdout && false; }
}

# gives_no_mark WORDS COMMAND...
gives_no_mark() {
    exits 2 "${@:2}"
    mentions stderr "$1"
    holds stdout
}

# one_case: writes the folder "cases", for a test that needs no more.
one_case() {
    put cases/inputs/snl/a.txt '1 5 0 0'
}

# limited OPTION SIZE COMMAND...: runs it under that hard ulimit.
limited() (
    ulimit "$1" "$2" && "${@:3}"
)

# edited NAME snl|maze SED_SCRIPT: a student of the class whose right answers go through sed.
edited() {
    local solve="$SOLVE_BOARDS | sed -E -f edit"
    # shellcheck disable=SC2016
    [ "$2" = snl ] || solve='./reference maze <"$1" | sed -E -f edit >"$2"'
    submission "${2/maze/GraphTraversal}" "$solve" "class/$1"
    printf '%s\n' "$3" >"class/$1/edit"
}

# notes SETTING: marks the class, and writes each row's name, score and note into the file "notes".
notes() {
    exits 0 env SEED=1 "$1=class" grader gradebook
    sed 1d gradebook/grades.csv | cut -d , -f 1,2,13- >notes
}
