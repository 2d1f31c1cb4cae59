#!/usr/bin/env bash
# Writes a bats test for each sample in inputs/ and expected/, or in those of the folder CASES, and runs them.
set -eu

SAMPLES=$(cd "$(dirname "$0")" && pwd)
CASES=${CASES:-$SAMPLES/../..}
CASES=${CASES/#\~\//$HOME/} # Not every shell expands the ~ in CASES=~/folder.
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
export SAMPLES CASES WORK

# A sample's two files give one name, such as snl/handout.txt. Any other file gives its whole path.
names() {
    (cd "$CASES" && find -L inputs expected -name '.*' -prune -o ! -type d -print) |
        sed -E 's,^(inputs|expected)/((snl|maze)/[^/]+\.txt)$,\2,' | LC_ALL=C sort -u
}

# Bats reads a test's name as the shell reads a string in double quotes.
names | sed -e 's/[\\"$`]/\\&/g' -e 's/.*/@test "&" { sample; }/' >"$WORK/tests"
if [ ! -s "$WORK/tests" ]; then
    echo "make test: $CASES holds no sample, such as inputs/snl/NAME.txt with expected/snl/NAME.txt" >&2
    exit 1
fi
cat - "$WORK/tests" >"$WORK/samples.bats" <<'END'
sample() {
    [ ! -e "$WORK/${BATS_TEST_DESCRIPTION%%/*}.hangs" ] || skip "its program has timed out"
    bash "$SAMPLES/compare.sh" "$BATS_TEST_DESCRIPTION"
}
END
bash "$SAMPLES/../test.sh" "$WORK/samples.bats"
