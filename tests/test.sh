#!/usr/bin/env bash
# test.sh FOLDER...: runs the samples, and then the tests in and below those folders of tests/.
# With CASES set, it runs only the samples of that folder.
set -eu

tests=$(dirname "$0")
if [ -n "${SNL:-}${MAZE:-}" ]; then
    echo "make test tests this project's own solvers. For another, run make stress SNL=PROGRAM or MAZE=PROGRAM." >&2
fi
unset SNL MAZE CALL PENALTY REPORTS RULES ROUNDS TIMEOUT SEED JOBS SETTINGS NAMES PUZZLE COUNT SIDE PAPER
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
samples=$tests/programs/samples.bats
[ -z "$CASES" ] || exec "$bats" "$samples"

files=("$samples")
for part; do
    while IFS= read -r file; do
        [ "$file" = "$samples" ] || files+=("$file")
    done < <(find "$tests/$part" -name '*.bats' | LC_ALL=C sort)
done
exec "$bats" "${files[@]}"
