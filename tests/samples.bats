#!/usr/bin/env bats
# Runs both programs on every sample in inputs/, and compares each answer byte for byte with the one in expected/.
#
#     make && bats tests
#
# CASES=DIR takes the samples from DIR/inputs and DIR/expected. TIMEOUT is the seconds that one run may take.

@test "snl gives every expected answer" {
    check_each snl
}

@test "GraphTraversal gives every expected answer" {
    check_each maze
}

@test "there are samples, and no file among them is left out" {
    local file left_out=0
    while IFS= read -r file; do
        echo "$file: this file is not run: $(advice_for "$file")"
        left_out=$((left_out + 1))
    done < <(files | grep -vE '^(inputs|expected)/(snl|maze)/[^/]+\.txt$')
    [ -n "$(files)" ] || fail "$CASES holds no sample, such as inputs/snl/NAME.txt with expected/snl/NAME.txt"
    [ "$left_out" = 0 ]
}

setup() {
    unset CDPATH
    ROOT=$BATS_TEST_DIRNAME/..
    CASES=${CASES:-$ROOT}
    CASES=${CASES/#\~\//$HOME/} # Not every shell expands the ~ in CASES=~/folder.
    TIMEOUT=${TIMEOUT:-10}
    WORK=$(mktemp -d)
}

teardown() {
    rm -rf "$WORK"
}

# fail LINE...: ends the check of one sample, or else the test.
fail() {
    printf '%s\n' "$@"
    exit 1
}

# ---- Finding the samples ----

# Everything in inputs/ and expected/, but for hidden files and editors' backups.
files() {
    (cd "$CASES" && find -L inputs expected -name '.*' -prune -o ! -type d -print) |
        grep -vE '(~|#|\.bak|\.orig|\.save|\.swp)$' | LC_ALL=C sort
}

# samples_of PUZZLE: the two files of a sample give one name, such as snl/handout.txt.
samples_of() {
    files | sed -nE "s,^(inputs|expected)/($1/[^/]+\.txt)$,\2,p" | LC_ALL=C sort -u
}

# advice_for FILE: the name that would make it half of a sample, unless a sample has that name.
advice_for() {
    local side=${1%%/*} name=${1##*/} puzzles='snl maze' puzzle advice=''
    case $1 in
    "$side"/snl/*) puzzles=snl ;;
    "$side"/maze/*) puzzles=maze ;;
    esac
    for puzzle in $puzzles; do
        local path=$side/$puzzle/${name%.*}.txt
        [ ! -e "$CASES/$path" ] || path=$side/$puzzle/ANOTHER-NAME.txt
        advice+=" or $path"
    done
    echo "move it out, or name it ${advice# or }"
}

# ---- Checking them ----

# check_each PUZZLE: names each sample as it runs, and shows every one that fails.
check_each() {
    local name faults failed=0
    [[ $TIMEOUT =~ ^0*[1-9][0-9]*$ ]] || fail "TIMEOUT must be a whole number of seconds above 0, not '$TIMEOUT'"
    while IFS= read -r name; do
        if faults=$(check "$name"); then
            echo "#   ok      $name" >&3
            continue
        fi
        echo "#   FAILED  $name" >&3
        printf '%s\n' "$name: $faults"
        failed=$((failed + 1))
        [ ! -e "$WORK/stopped" ] || fail "The program's other samples are not run."
    done < <(samples_of "$1")
    [ "$failed" = 0 ]
}

# check NAME
check() {
    local input=$CASES/inputs/$1 expected=$CASES/expected/$1
    [ -f "$input" ] || fail "inputs/$1 is missing"
    [ -f "$expected" ] || fail "expected/$1 is missing"
    case $1 in
    snl/*) check_boards "$input" "$expected" ;;
    maze/*) check_maze "$input" "$expected" ;;
    esac
}

# check_boards INPUT EXPECTED: as a file, and then as the argument's text, of which Linux allows 131,071 bytes.
check_boards() {
    local faults
    check_boards_in "$1" "$2"
    if (($(wc -c <"$1") < 131071)); then
        faults=$(check_boards_in "$(cat "$1")"$'\n' "$2") || fail "given as text, $faults"
    fi
}

# check_boards_in ARGUMENT EXPECTED
check_boards_in() {
    solve "$2" "$ROOT/snl" "$1"
    same stdout "$2"
    status_fits "$2"
}

# check_maze INPUT EXPECTED. The stale text is longer than the answer, so OUT must be cut as well as written.
check_maze() {
    { echo 'stale text' && cat "$2"; } | tee "$WORK/stale" >"$WORK/OUT"
    solve "$2" "$ROOT/GraphTraversal" "$1" "$WORK/OUT"
    if [ ! -e "$WORK/OUT" ] || cmp -s "$WORK/OUT" "$WORK/stale"; then fail 'OUT was not written'; fi
    same OUT "$2"
    same stdout /dev/null
    status_fits "$2"
    if has_route "$2"; then same stderr /dev/null; else [ -s "$WORK/stderr" ] || fail 'stderr has no note'; fi
}

has_route() {
    ! grep -q '^No path$' "$1"
}

# status_fits EXPECTED
status_fits() {
    local wanted=1
    if has_route "$1"; then wanted=0; fi
    [ "$(cat "$WORK/status")" = $wanted ] || fail "status $(cat "$WORK/status"), expected $wanted"
}

# same stdout|stderr|OUT EXPECTED
same() {
    cmp -s "$WORK/$1" "$2" ||
        fail "$1 differs" "$(diff -u -L expected -L "$1" <(visible "$2") <(visible "$WORK/$1") | first_lines)"
}

# A line ends in $, a CR shows as ^M, and a long line is folded, so that a difference far along it is still seen.
visible() {
    cat -vet "$1" | fold -w 100
}

first_lines() {
    awk 'NR <= 20; END { if (NR > 20) print "(and " NR - 20 " more lines)" }'
}

# ---- Running a program ----

# solve EXPECTED PROGRAM ARGUMENT...: leaves its stdout, stderr and status in WORK. It fails unless the program ends by
# itself, with status 0 or 1.
solve() {
    local kib=$(($(wc -c <"$1") / 1024 + 1024)) output status
    [ -x "$2" ] || stop "${2##*/} is not built: run make first"
    status=$(status_within "$kib" "${@:2}")
    echo "$status" >"$WORK/status"
    for output in "$WORK"/{stdout,stderr,OUT}; do
        if [ -e "$output" ] && (($(wc -c <"$output") >= kib * 1024)); then
            stop "it writes to ${output##*/} without end, starting with:" "$(visible "$output" | head -n 3)"
        fi
    done
    [ -n "$status" ] || stop "timed out after $TIMEOUT s"
    ((status <= 1)) || fail "$(ending "$status")" "$(cat -v "$WORK/stderr" | fold -w 200 | first_lines)"
}

# ending STATUS: a shell gives a program that died of a signal the status 128 plus that signal's number.
ending() {
    local signal
    if (($1 > 128)) && signal=$(kill -l "$1" 2>/dev/null); then
        echo "status $1: it died of SIG$signal"
    else
        echo "status $1"
    fi
}

# For a fault that every other sample would only repeat.
stop() {
    touch "$WORK/stopped"
    fail "$@"
}

# status_within KIB COMMAND...: prints its status, or nothing if it timed out. No file may grow past that size. macOS
# has no timeout command, so the run tells its process id, and then read waits for its status.
status_within() {
    {
        ulimit -c 0 -f "$1"
        # shellcheck disable=SC2016
        WORK=$WORK sh -c 'echo $$; exec "$@" >"$WORK/stdout" 2>"$WORK/stderr"' - "${@:2}" </dev/null 3>&-
        echo $?
    } 2>/dev/null | {
        read -r process
        if read -r -t "$TIMEOUT" status; then echo "$status"; else kill -KILL "$process"; fi
    }
}
