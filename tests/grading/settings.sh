# Reads the settings that make stress, make grade and make autograder share. docs/grading.md describes them.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
call=${CALL:-text} seconds=${TIMEOUT:-5} seed=${SEED:-1}
target=${SNL:-${MAZE:-}}
target=${target/#\~\//$HOME/} # Not every shell expands the ~ in SNL=~/folder.
if [ -n "${SNL:-}" ]; then puzzle=snl program=snl; else puzzle=maze program=GraphTraversal; fi

refuse() {
    echo "$(basename "$0" .sh): $1" >&2
    exit 2
}

[[ $call =~ ^(text|file|stdin|fixed)$ ]] || refuse "CALL is text, file, stdin or fixed"
[[ "${ROUNDS:-1} $seconds $seed" =~ ^([1-9][0-9]{0,7}( |$)){3}$ ]] ||
    refuse "ROUNDS, TIMEOUT and SEED are numbers from 1"
