#!/usr/bin/env bash
# test.sh PATH...: finds bats, and runs those files of tests, and the ones in and below those folders.
set -eu
unset CDPATH # Bats captures what cd prints, too.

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
exec "$bats" --recursive "$@"
