#!/usr/bin/env bash
# Marks one submission out of 100. Given a file name, it also writes Gradescope's results there.
set -u
TIMEOUT=${TIMEOUT:-10}
. "$(dirname "$0")/grading/settings.sh"
[[ -n $target && (-z ${SNL:-} || -z ${MAZE:-}) ]] || refuse "name one submission: make grade SNL=PATH or MAZE=PATH"
[[ -d $target || -f $target ]] || refuse "cannot find $target"
[[ -d $target || -n $(command -v unzip) ]] || refuse "a zip needs unzip"
. "$root/tests/grading/confine.sh"
. "$root/tests/grading/judge.sh"
. "$root/tests/grading/build.sh"

# Ten cases of ten points. The hidden ones come last, so that a submission cannot pass them on to a visible one.
visible=4
boards=(- 5 8 10 15 20 30 50 75 100)
mazes=(- 'solvable 5 5' 'puzzle 6 7' 'puzzle 10 8' 'puzzle 12 15' 'solvable 20 15'
    'long 30 30' 'long 40 60' 'solvable 80 70' 'long 100 100')

print_case() {
    local words=(snl fair "${boards[$1]}" boards=5)
    [ "$puzzle" = snl ] || read -ra words <<<"maze ${mazes[$1]}"
    (($1 == 0)) || "$root/tests/bin/generate" "${words[@]}" seed=$(($1 < visible ? $1 : 10 * seed + $1)) || return
    (($1 > 0)) || cat "$root/inputs/$puzzle/handout.txt"
}

# report NAME VISIBILITY: a line or more on stdout, and an entry of the results.
report() {
    local text state=failed
    text=$(plain <<<"${cause:-right}${details:+$'\n'$details}")
    echo "$1: $points/10: ${text//$'\n'/$'\n'    }"
    text=$(sed 's/[\\"]/\\&/g; s/$/\\n/' <<<"$text" | tr -d '\n')
    ((points < 10)) || state=passed
    entries+=("{\"name\": \"$1\", \"score\": $points, \"max_score\": 10, \"status\": \"$state\",
        \"visibility\": \"$2\", \"output_format\": \"text\", \"output\": \"$text\"}")
}

prepare_student
home=$box/run cause='' details='' points=0 score=0 entries=() built=false
build && built=true
for ((index = 0; index < 10; index++)); do
    print_case $index >"$work/case" && set_case <"$work/case" || exit 2
    if $built; then try "$call"; else ((index == 0)) || cause=${cause%%:*} details=''; fi
    score=$((score + points))
    if ((index >= visible)); then
        details=''
        cause=${cause%%:*} # Even an exit status could carry a secret.
        report "Case $((index + 1)), hidden" hidden
        continue
    fi
    if $built && ((index == 0 && points == 0)); then details+=${details:+$'\n'}$(suggest_call); fi
    if $built && ((points < 10)); then details=${details%$'\n'}${details:+$'\n'}"The input:"$'\n'$(cat "$work/in"); fi
    report "Case $((index + 1))$( ((index > 0)) || echo ", the handout's sample")" visible
done
echo "Score: $score/100"
[ $# = 0 ] || { rm -rf "$1" && (IFS=, && echo "{\"tests\": [${entries[*]}]}") >"$1"; }
