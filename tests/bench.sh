#!/usr/bin/env bash
# Times both programs beside the reference solver and cat, and prints a Markdown table.
# Answers are compared first. Peak memory needs GNU time. docs/performance.md has the method.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
PATH=$root:$root/tests/bin:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
TIMEFORMAT=%3R

# milliseconds RUNS COMMAND...: the best run, with the file "in" on stdin.
milliseconds() {
    local best=999999999 run seconds
    for ((run = 0; run < $1; run++)); do
        seconds=$({ time "${@:2}" <in >/dev/null 2>&1 || [ $? = 1 ]; } 2>&1) || return
        seconds=$((10#${seconds/[.,]/}))
        if ((seconds < best)); then best=$seconds; fi
    done
    echo $((best > 0 ? best : 1))
}

peak_mib() {
    if /usr/bin/time -f %M true 2>/dev/null; then
        echo $((($(/usr/bin/time -f %M "$@" 2>&1 >/dev/null | tail -n 1) + 1023) / 1024))
    else
        echo -
    fi
}

# row "GENERATOR ARGUMENTS" [CHAINS]
row() {
    local words product plain ours theirs=- speedup=-
    read -ra words <<<"$1"
    generate "${words[@]}" >in
    product=(GraphTraversal in -) plain=(reference maze)
    [ "${words[0]}" = maze ] || product=(snl "--chains=${2:-count}" in) plain=(reference snl "${2:-count}")
    "${product[@]}" >answer 2>/dev/null || [ $? = 1 ]
    ours=$(milliseconds 5 "${product[@]}")
    if [ -z "${alone:-}" ]; then
        theirs=$(milliseconds 1 bash -c '"$@" >expected' - "${plain[@]}")
        cmp answer expected
        speedup=$(((theirs + ours / 2) / ours))x
    fi
    echo "| \`$1\`${2:+, $2} | $ours | $(peak_mib "${product[@]}") | $(milliseconds 5 cat in answer) | $theirs | $speedup |"
}

echo '| Input, as given to the generator | ms | Peak MiB | cat, ms | Reference, ms | Speed-up |'
echo '|---|--:|--:|--:|--:|--:|'
row 'snl local 100 boards=20000 jumps=40'
row 'snl local 100 boards=5000 jumps=2000'
row 'snl local 10 boards=500000 jumps=16'
row 'snl local 10000 jumps=2000'
row 'snl race 10000 jumps=500'
row 'snl full 2000'
row 'snl chain 400 jumps=100000'
row 'snl chain 400 jumps=100000' free
row 'maze random 5000 5000'
row 'maze stairs 5000 5000'
row 'maze split 1000 1001'
# On these the reference is quadratic or cubic, and would take minutes.
alone=1
row 'snl slide 500 jumps=100000' free
row 'maze split 1580 1581'
row 'maze split 5000 5001'
row 'maze random 2 100000 seed=2'
row 'maze random 100000 2'
