#!/usr/bin/env bash
# Runs the bats suite for `make test`; with CASES set, only the sample comparison on that folder.
set -eu

target=$(dirname "$0")
[ -z "${CASES:-}" ] || target=$target/samples.bats

if command -v bats >/dev/null; then
    exec bats "$target"
elif command -v npx >/dev/null; then
    exec npx --yes bats@1.11.1 "$target"
fi
echo "make test needs bats: sudo apt install bats (on macOS: brew install bats-core)" >&2
exit 2
