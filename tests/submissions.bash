# Small submissions with known faults, for the tests of grading. They solve with a copy of the reference solver.

# submission PROGRAM SCRIPT: makes the folder "their work", whose Makefile installs the script as PROGRAM.
submission() {
    rm -rf 'their work'
    mkdir 'their work'
    cp "$ROOT/tests/bin/reference" 'their work'
    printf '#!/usr/bin/env bash\n%s\n' "$2" >'their work/script'
    printf 'all:\n\tcp script %s && chmod +x %s reference\n' "$1" "$1" >'their work/Makefile'
}

# by_case PROGRAM SCRIPT...: the first script answers the first case and so on, and the last all that remain.
by_case() {
    local script="echo >>runs; case \$((\$(wc -l <runs))) in" index
    for ((index = 2; index < $#; index++)); do script+=$'\n'"$((index - 1))) ${!index} ;;"; done
    submission "$1" "$script"$'\n'"*) ${!#} ;; esac"
}

# shellcheck disable=SC2016,SC2034
SOLVE_BOARDS='./reference snl <<<"$1"' SOLVE_MAZE='./reference maze <"$1" >"$2"'

# scores SCORE SETTING...: runs make grade's script, with the results in results.json.
scores() {
    exits 0 env "${@:2}" bash "$ROOT/tests/grade.sh" "$WORK/results.json"
    [ "$(tail -n 1 stdout)" = "Score: $1/100" ] || { grep -v '^    [0-9RB]' stdout && false; }
}
