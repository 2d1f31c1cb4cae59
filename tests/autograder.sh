#!/usr/bin/env bash
# Writes autograder-snl.zip and autograder-maze.zip, with today's CALL, SEED and TIMEOUT inside.
set -eu
TIMEOUT=${TIMEOUT:-10}
. "$(dirname "$0")/grading/settings.sh"

# The build, ten cases and three other ways of calling must fit Gradescope's 600 s.
((seconds <= 25)) || refuse "TIMEOUT is at most 25"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for names in snl:SNL:snl maze:MAZE:GraphTraversal; do
    IFS=: read -r puzzle setting program <<<"$names"
    zip=$PWD/autograder-$puzzle.zip
    printf '%s\n' "PUZZLE=$setting" "PROGRAM=$program" "CALL=$call" "SEED=$seed" "TIMEOUT=$seconds" >"$work/settings"
    rm -f "$zip"
    zip -qj "$zip" "$work/settings" "$root"/tests/grading/{setup.sh,run_autograder}
    (cd "$root" && zip -q "$zip" Makefile ./*.[ch]pp "inputs/$puzzle/handout.txt" tests/grade.sh tests/tools/* \
        tests/grading/{settings,confine,judge,build}.sh)
    echo "Wrote ${zip##*/}"
done
