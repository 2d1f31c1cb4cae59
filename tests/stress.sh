#!/usr/bin/env bash
# Looks for a small input on which someone else's solver fails. docs/checking.md has the settings.
set -u

root=$(cd "$(dirname "$0")/.." && pwd)
solver=${SNL:-${MAZE:-}}
call=${CALL:-text} rules=${RULES:-handout} rounds=${ROUNDS:-300} seconds=${TIMEOUT:-5} seed=${SEED:-1}
saved=stress-failure.txt

refuse() {
    echo "stress: $1" >&2
    exit 2
}

[[ -n $solver && (-z ${SNL:-} || -z ${MAZE:-}) ]] || refuse "name one solver: make stress SNL=PROGRAM or MAZE=PROGRAM"
[[ $call =~ ^(text|file)$ ]] || refuse "CALL is text or file"
[[ $rules =~ ^(handout|edge)$ ]] || refuse "RULES is handout or edge"
[[ "$rounds $seconds $seed" =~ ^([1-9][0-9]{0,7}( |$)){3}$ ]] || refuse "ROUNDS, TIMEOUT and SEED are numbers from 1"
# The solver is a path, or a command with arguments such as "python3 solve.py".
if [ -f "$solver" ]; then command=("$solver"); else read -ra command <<<"$solver"; fi
if [[ -f ${command[0]} && ${command[0]} != */* ]]; then command[0]=./${command[0]}; fi
[ -x "$(command -v "${command[0]}")" ] || refuse "cannot run ${command[0]}"
if [ -n "${SNL:-}" ]; then judge=$root/snl; else judge=$root/GraphTraversal; fi

work=$(mktemp -d)
running='' watchdog=''
stop_jobs() {
    for job in $running $watchdog; do
        kill -KILL -- "-$job"
        wait "$job" # By name, or bash may announce its death later.
    done
    running='' watchdog=''
} 2>/dev/null
trap 'stop_jobs; rm -rf "$work"' EXIT

# Sizes grow slowly at first, so that the first failure is a small one, and reach 100 in the last round.
make_case() {
    local size=$((95 * round * round / (rounds * rounds))) words
    if [ -n "${SNL:-}" ]; then
        words=(snl solvable $((5 + size)))
        [ "$rules" = handout ] || words=(snl wild $((1 + size))-$((5 + size)))
        words+=("jumps=0-$((2 + round / 8 + size > 999 ? 999 : 2 + round / 8 + size))" "boards=$((round % 5 ? 1 : 3))")
    else
        local shapes=(solvable long) least=2
        [ "$rules" = handout ] || shapes=(wild long random) least=1
        local sides=$((least + size / 2))-$((round < 10 ? 3 + size : 5 + size))
        words=(maze "${shapes[round % ${#shapes[@]}]}" "$sides" "$sides")
    fi
    "$root/tests/bin/generate" "${words[@]}" seed=$((seed + round)) >"$work/in" || exit 2
}

# Runs the solver in a process group of its own, so that a hang is ended with all its children.
run_solver() {
    local arguments=("$work/in" "$work/answer") output=/dev/null
    if [ -n "${SNL:-}" ]; then
        output=$work/answer arguments=("$work/in")
        [ "$call" = file ] || arguments=("$(cat "$work/in")")
    fi
    : >"$work/answer"
    set -m
    (ulimit -c 0 -f 20000 && exec "${command[@]}" "${arguments[@]}") </dev/null >"$output" 2>"$work/errors" &
    running=$!
    (sleep "$seconds" && : >"$work/late" && kill -KILL -- "-$running") </dev/null >/dev/null 3>&- &
    watchdog=$!
    set +m
    wait "$running"
    status=$?
    stop_jobs
} 2>/dev/null

# Prints what is wrong with the last run, if anything. Status 1 may stand for "No path".
find_fault() {
    if [ -e "$work/late" ]; then
        echo "hang: no answer within $seconds s"
    elif [ "$status" -gt 1 ] || { [ "$status" = 1 ] && ! grep -q 'No path' "$work/answer"; }; then
        echo "crash: exit status $status"
        head -n 5 "$work/errors"
    elif ! "$judge" --check "$work/in" "$work/answer" >"$work/verdict" 2>&1; then
        grep -v '^board [0-9]*: right' "$work/verdict"
    fi
}

print_reproduction() {
    printf '%q ' "${command[@]}"
    if [ -z "${SNL:-}" ]; then
        printf '%s /dev/stdout' $saved
    elif [ "$call" = file ]; then
        printf %s $saved
    else
        printf '"%s"' "\$(cat $saved)"
    fi
    printf ' | %q --check %s -\n' "${judge/#"$PWD"/.}" $saved
}

for ((round = 1; round <= rounds; round++)); do
    make_case
    run_solver
    fault=$(find_fault)
    [ -n "$fault" ] || continue
    cp "$work/in" $saved || exit 2
    printf 'Case %d fails.\n%s\nThe input is saved as %s. To see it again:\n' $round "$fault" $saved
    print_reproduction
    exit 1
done
echo "No fault in $rounds cases."
