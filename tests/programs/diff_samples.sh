#!/usr/bin/env bash
# diff_samples.sh DIR snl|snl-text|maze
# Runs each of DIR/inputs/KIND/*.txt and compares it byte for byte with its namesake in DIR/expected.
set -u
shopt -s nullglob

root=$(cd "$(dirname "$0")/../.." && pwd)
cases=$1 mode=$2 kind=${2%-text}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
failed=0

fail() {
    echo "$kind/$name: $1"
    failed=1
}

solve() {
    case $mode in
    snl) "$root/snl" "$1" >"$work/actual" ;;
    snl-text) "$root/snl" "$(cat "$1")"$'\n' >"$work/actual" ;;
    maze) "$root/GraphTraversal" "$1" "$work/actual" ;;
    esac
}

for expected in "$cases/expected/$kind"/*.txt; do
    name=${expected##*/}
    [ -f "$cases/inputs/$kind/$name" ] || fail "no input file"
done

for input in "$cases/inputs/$kind"/*.txt; do
    name=${input##*/}
    expected=$cases/expected/$kind/$name
    if [ ! -f "$expected" ]; then
        fail "no expected file"
        continue
    fi
    # Linux allows an argument 131,071 bytes, and solve may add one.
    if [ "$mode" = snl-text ] && [ "$(wc -c <"$input")" -gt 131070 ]; then continue; fi
    wanted=0
    if grep -q '^No path$' "$expected"; then wanted=1; fi
    : >"$work/actual"
    solve "$input" 2>"$work/errors"
    status=$?
    [ "$status" = "$wanted" ] || fail "status $status, expected $wanted: $(cat "$work/errors")"
    diff -u "$expected" "$work/actual" >"$work/diff" || fail "output differs"$'\n'"$(cat "$work/diff")"
done
exit "$failed"
