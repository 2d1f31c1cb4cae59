#!/usr/bin/env bash
# Runs the bats suite for `make test`; with CASES set, only the sample comparison on that folder.
set -eu

tests=$(dirname "$0")
if [ -n "${SNL:-}${MAZE:-}" ]; then
    echo "make test tests this project's own solvers. For another, run make stress SNL=PROGRAM or MAZE=PROGRAM." >&2
fi
unset SNL MAZE CALL PENALTY REPORTS RULES ROUNDS TIMEOUT SEED
CASES=${CASES:-}
CASES=${CASES/#\~\//$HOME/} # Not every shell expands the ~ in CASES=~/folder.
if command -v bats >/dev/null; then
    bats=bats
elif command -v npx >/dev/null; then
    # The package names no command, and through a mirror npm links none, so ask where it was put.
    path=$(npx --yes --package bats@1.11.1 -c "printenv PATH")
    bats=${path%%/.bin:*}/bats/bin/bats
else
    echo "make test needs bats: sudo apt install bats (on macOS: brew install bats-core)" >&2
    exit 2
fi
[ -z "$CASES" ] || exec "$bats" "$tests/samples.bats"

# The slowest files run beside the rest, and report after them.
slow=() rest=()
for file in "$tests"/*.bats; do
    case ${file##*/} in
    autograder.bats | building.bats | grade.bats | java.bats | mistakes.bats | packaging.bats) slow+=("$file") ;;
    *) rest+=("$file") ;;
    esac
done
log=$(mktemp)
trap 'rm -f "$log"' EXIT
status=0
"$bats" "${slow[@]}" >"$log" 2>&1 &
"$bats" "${rest[@]}" || status=1
wait $! || status=1
cat "$log"
exit $status
