#!/usr/bin/env bash
# compare.sh NAME: runs one sample for run.sh, and compares its answer byte for byte with the expected one.
set -u

name=$1 puzzle=${1%%/*} seconds=${TIMEOUT:-10}
root=$SAMPLES/../.. input=$CASES/inputs/$name expected=$CASES/expected/$name actual=$WORK/actual

fail() {
    printf '%s\n' "$name: $1" "${@:2}"
    exit 1
}

# For a file that is no half of a sample.
fail_with_right_name() {
    local side=${name%%/*} file=${name##*/} right
    file=${file%.*}.txt
    case $name in
    "$side"/snl/*) right=$side/snl/$file ;;
    "$side"/maze/*) right=$side/maze/$file ;;
    *) right="$side/snl/$file or $side/maze/$file" ;;
    esac
    fail "this file is not run: name it $right"
}

# status_of COMMAND...: prints its status, or nothing if it timed out. macOS has no timeout command.
status_of() {
    {
        ulimit -f $(($(wc -c <"$expected") / 1024 + 1024)) # A loop that prints must not fill the disk.
        # shellcheck disable=SC2016
        sh -c 'echo $$; exec "$@" >"$WORK/actual" 2>"$WORK/errors"' - "$@" </dev/null
        echo $?
    } 2>/dev/null | {
        read -r solver
        if read -r -t "$seconds" status; then echo "$status"; else kill -KILL "$solver"; fi
    }
}

# A line ends in $, a CR shows as ^M, and a long line is folded, so that a difference far along it is still seen.
visible() { cat -vet "$1" | fold -w 100; }

difference() {
    diff -u -L "expected/$name" -L "the answer" <(visible "$expected") <(visible "$actual") |
        awk 'NR <= 20; END { if (NR > 20) print "(and " NR - 20 " more lines)" }'
}

# compare HOW COMMAND...
compare() {
    local status wanted=0
    if grep -q '^No path$' "$expected"; then wanted=1; fi
    status=$(status_of "${@:2}")
    if [ -z "$status" ]; then
        touch "$WORK/$puzzle.hangs"
        fail "timed out after $seconds s$1"
    fi
    if ((status > 1)); then fail "status $status$1" "$(head -n 20 "$WORK/errors")"; fi
    cmp -s "$expected" "$actual" || fail "the answer differs$1" "$(difference)"
    [ "$status" = "$wanted" ] || fail "status $status, expected $wanted$1"
}

case $puzzle in inputs | expected) fail_with_right_name ;; esac
[ -f "$input" ] || fail "inputs/$name is missing"
[ -f "$expected" ] || fail "expected/$name is missing"
if [ "$puzzle" = maze ]; then
    compare '' "$root/GraphTraversal" "$input" "$actual"
else
    compare '' "$root/snl" "$input"
    # Linux allows an argument 131,071 bytes, and one may be added here.
    if (($(wc -c <"$input") <= 131070)); then compare ', given as text' "$root/snl" "$(cat "$input")"$'\n'; fi
fi
