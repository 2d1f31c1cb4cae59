#!/usr/bin/env bash
# test.sh FOLDER...: runs the samples, and then the tests in and below those folders.
# With CASES set, it runs only the samples of that folder.
set -eu

tests=$(dirname "$0")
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
for folder; do
    while IFS= read -r file; do
        [ "$file" = "$samples" ] || files+=("$file")
    done < <(find "$folder" -name '*.bats' | LC_ALL=C sort)
done
exec "$bats" "${files[@]}"
