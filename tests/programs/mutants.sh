#!/usr/bin/env bash
# Runs seeded mutants of the handouts' samples, from the folder that helpers.bash sets up.
set -u

fail() {
    echo "$program, seed $seed: $1"
    cat errors
    exit 1
}

for sample in boards maze; do
    if [ $sample = boards ]; then program=snl out=(); else program=GraphTraversal out=(-); fi
    refused=0
    for ((seed = 1; seed <= 50; seed++)); do
        generate mutant seed=$seed <$sample.txt >damaged 2>errors || fail "the generator failed"
        $program damaged ${out[@]+"${out[@]}"} >answer 2>errors
        status=$?
        [ $status != 2 ] || refused=$((refused + 1))
        case $status in
        0 | 1) ;;
        2) grep -q "^$program: damaged:[0-9][0-9]*: " errors || fail "no place in the message" ;;
        *) fail "crash on a puzzle" ;;
        esac
    done
    ((refused > 0 && refused < 50)) || fail "$refused of 50 mutants were refused, so one outcome went untested"
done
