#!/usr/bin/env bash
# Looks for a small input on which someone else's solver fails. docs/grading.md has the settings.
set -u
. "$(dirname "$0")/grading/settings.sh"
rules=${RULES:-handout} rounds=${ROUNDS:-300} saved=stress-failure.txt
[[ -n $target && (-z ${SNL:-} || -z ${MAZE:-}) ]] || refuse "name one solver: make stress SNL=PROGRAM or MAZE=PROGRAM"
[[ $rules =~ ^(handout|edge)$ ]] || refuse "RULES is handout or edge"

# The solver is a path, a command and a path, or words with quotes as in a shell. Under CALL=fixed it runs in
# another folder, so paths are made absolute.
command=()
if [ -f "$target" ]; then
    command=("$target")
elif [[ $target = *' '* && -f ${target#* } ]]; then
    command=("${target%% *}" "${target#* }")
else
    while IFS= read -r word; do command+=("$word"); done < <(xargs printf '%s\n' <<<"$target")
fi
for index in "${!command[@]}"; do
    word=${command[index]}
    [[ $word != /* && (-f $word || ($index != 0 && -d $word)) ]] || continue
    [[ $index != 0 && ${command[index - 1]} = -m ]] || command[index]=$PWD/${word#./} # After -m it names a module.
done
[ -x "$(command -v "${command[0]:-}")" ] || refuse "cannot run ${command[0]:-$target}"
export CLASSPATH=${CLASSPATH:-$PWD}

. "$root/tests/grading/confine.sh"
. "$root/tests/grading/judge.sh"
home=$PWD
mkdir "$box/run"

# Sizes grow slowly at first, so that the first failure is a small one, and reach 100 in the last round.
print_case() {
    local size=$((95 * round * round / (rounds * rounds))) words
    if [ "$puzzle" = snl ]; then
        words=(snl solvable $((5 + size)))
        [ "$rules" = handout ] || words=(snl wild $((1 + size))-$((5 + size)))
        words+=("jumps=0-$((2 + round / 8 + size > 999 ? 999 : 2 + round / 8 + size))" "boards=$((round % 5 ? 1 : 3))")
    else
        local shapes=(solvable long) least=2
        [ "$rules" = handout ] || shapes=(wild long random) least=1
        local sides=$((least + size / 2))-$((round < 10 ? 3 + size : 5 + size))
        words=(maze "${shapes[round % ${#shapes[@]}]}" "$sides" "$sides")
    fi
    "$root/tests/bin/generate" "${words[@]}" seed=$((seed + round))
}

print_reproduction() {
    local solver check file=$saved
    printf -v solver '%q ' "${command[@]}"
    printf -v check '%q --check %s' "${root/#"$PWD"/.}/$program" $file
    case $puzzle-$call in
    snl-text) printf '%s\n' "$solver\"\$(cat $file)\"\$'\\n' | $check -" ;;
    snl-file) echo "$solver$file | $check -" ;;
    *-stdin) echo "$solver<$file | $check -" ;;
    *-fixed)
        echo "d=\$(mktemp -d); cp $file \"\$d/input.txt\";" \
            "(cd \"\$d\"; $solver>stdout; cat output.txt || cat stdout) | $check -"
        ;;
    *) echo ": >stress-answer.txt; $solver$file stress-answer.txt; $check stress-answer.txt" ;;
    esac
}

# Case 0 is the handout's sample.
for ((round = 0; round <= rounds; round++)); do
    if ((round == 0)); then cat "$root/inputs/$puzzle/handout.txt"; else print_case; fi >"$work/case" || exit 2
    set_case <"$work/case"
    try "$call"
    [ -n "$cause" ] || continue
    cp "$work/in" $saved || exit 2
    echo "Case $round fails."
    [ "$cause" = 'wrong answer' ] || echo "$cause"
    [ -z "$details" ] || echo "$details"
    ((round > 0)) || echo "It is the handout's sample."
    ((round > 0 || points > 0)) || suggest_call
    echo "The input is saved as $saved. To see it again:"
    print_reproduction
    exit 1
done
echo "No fault in $rounds cases."
