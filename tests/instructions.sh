#!/usr/bin/env bash
# Guards the speed: counts each program's instructions with valgrind, on inputs that each depend on one trick, and
# fails if a count passes its budget. Build with "make all tools" first. docs/performance.md has the method.
set -euo pipefail
unset CDPATH

root=$(cd "$(dirname "$0")/.." && pwd)
PATH=$root:$root/tests/bin:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
status=0

# within MILLIONS TRICK COMMAND...: the trick is what keeps the command within so many instructions.
within() {
    local millions verdict=ok
    valgrind -q --tool=cachegrind --cache-sim=no --cachegrind-out-file=counts "${@:3}" >/dev/null 2>errors ||
        [ $? = 1 ] || { cat errors && exit 2; }
    millions=$(($(sed -n 's/^summary: //p' counts) / 1000000))
    if ((millions > $1)); then
        verdict='OVER BUDGET'
        status=1
    fi
    echo "$verdict: $2: $millions million instructions, of $1"
    rm counts
}

# The last arrow of the top row points back at all the others, and each of those points along that row again.
folded_maze() {
    awk 'BEGIN { print 2, 50000; for (cell = 1; cell < 100000; cell++) printf cell == 50000 ? "B-W\n" : "R-E "; print "O" }'
}

generate snl local 3000 jumps=20 >in
within 55 'cruising, and writing runs of sixes' snl in
generate snl local 16 boards=3000 jumps=2 >in
within 60 'queueing only the farthest plain square' snl in
generate snl full 300 >clean
within 40 'the fast reader of numbers' snl clean
sed 's/ /\xc2\xa0/g' clean >in
within 29 'the fast reader of numbers, with no-break spaces' snl in
generate maze random 700 700 >clean
within 21 'reading arrows in fours' GraphTraversal clean -
for saving in 's/ /\t/g' 's/ /,/g' 's/.*/\L&/'; do
    sed "$saving" clean >in
    within 21 "reading arrows in fours, after sed '$saving'" GraphTraversal in -
done
for saving in 's/ /, /g' 's/ /|/g' 's/ /\xc2\xa0/g' 's/ /\n/g'; do
    sed "$saving" clean >in
    within 90 "reading arrows where they lie, after sed '$saving'" GraphTraversal in -
done
generate maze random 100000 2 seed=2 >in
within 20 'marks and lanes only where a ray needs them' GraphTraversal in -
generate maze split 700 701 >in
within 105 'the marks of queued rays' GraphTraversal in -
folded_maze >in
within 45 'the marks of swept rays' GraphTraversal in -
exit $status
