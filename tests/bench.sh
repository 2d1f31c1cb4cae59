#!/usr/bin/env bash
# Times both programs beside the baseline and cat, and prints a Markdown table.
# Answers are compared first. Peak memory needs GNU time. docs/performance.md has the method.
set -euo pipefail
unset CDPATH

root=$(cd "$(dirname "$0")/.." && pwd)
PATH=$root:$root/tests/bin:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
TIMEFORMAT=%3R

# milliseconds COMMAND...: the best of three runs.
milliseconds() {
    local best=999999999 run seconds
    for ((run = 0; run < 3; run++)); do
        seconds=$({ time "$@" >/dev/null 2>&1 || [ $? = 1 ]; } 2>&1) || return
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

# row "GENERATOR ARGUMENTS" [CHAINS|tabs]: the baseline knows only spaces, so it never gets the tabs.
row() {
    local words product ours theirs=- tenths speedup=-
    read -ra words <<<"$1"
    generate "${words[@]}" >clean
    if [ "${2:-}" = tabs ]; then tr ' ' '\t' <clean >in; else cp clean in; fi
    product=(GraphTraversal in -)
    [ "${words[0]}" = maze ] || product=(snl "--chains=${2:-count}" in)
    "${product[@]}" >answer 2>/dev/null || [ $? = 1 ]
    ours=$(milliseconds "${product[@]}")
    if [ -z "${alone:-}" ]; then
        baseline "${words[0]}" clean | cmp answer -
        theirs=$(milliseconds baseline "${words[0]}" clean)
        tenths=$(((10 * theirs + ours / 2) / ours))
        speedup=$((tenths / 10)).$((tenths % 10))x
    fi
    echo "| \`$1\`${2:+, $2} | $ours | $(peak_mib "${product[@]}") | $(milliseconds cat in answer) | $theirs | $speedup |"
}

echo '| Input, as given to the generator | ms | Peak MiB | cat, ms | Baseline, ms | Speed-up |'
echo '|---|--:|--:|--:|--:|--:|'
row 'snl local 100 boards=20000 jumps=40'
row 'snl local 100 boards=5000 jumps=2000'
row 'snl local 10 boards=500000 jumps=16'
row 'snl local 10000 jumps=2000'
row 'snl race 10000 jumps=500'
row 'snl wild 100 boards=20000'
row 'snl full 2000'
row 'snl chain 2000 jumps=1000000'
row 'snl slide 2000 jumps=1000000'
row 'maze random 5000 5000'
row 'maze random 5000 5000' tabs
row 'maze stairs 5000 5000'
row 'maze wild 2000 2000'
row 'maze long 1000 1000'
row 'maze split 1000 1001'
row 'maze random 2 100000 seed=2'
row 'maze random 100000 2'
# The baseline knows only the default rule for chains, and would take minutes over these mazes.
alone=1
row 'snl chain 2000 jumps=1000000' free
row 'snl slide 2000 jumps=1000000' free
row 'maze split 1580 1581'
row 'maze split 5000 5001'
