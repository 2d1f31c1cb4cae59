#!/usr/bin/env bats
# What holds of --check for any puzzle and any answer.

load ../../tests/helpers

@test "the reference solver's answer is right, on boards of every shape and under each rule" {
    for shape in 'wild 1-12 boards=6000 jumps=0-60' 'full 2-16 boards=500' 'local 7-50 boards=1000 jumps=0-40' \
        'wild 60-130 boards=40 jumps=0-200' 'race 17-60 boards=300 jumps=1-60' 'chain 400 jumps=100000'; do
        read -ra words <<<"$shape"
        generate snl "${words[@]}" >in
        for rule in count free stop; do
            reference snl $rule <in >answer
            exits 0 snl --chains=$rule --check in answer
        done
    done
}

@test "a damaged puzzle that is solved passes its own check, and a damaged answer gets a verdict" {
    for seed in {1..50}; do
        generate mutant seed="$seed" <boards.txt >in
        if snl in >answer || [ $? = 1 ]; then exits 0 snl --check in answer; fi
        generate mutant seed="$seed" <maze.txt >in
        if GraphTraversal in answer || [ $? = 1 ]; then exits 0 GraphTraversal --check in answer; fi
        generate mutant seed="$seed" <boards.expected >answer
        snl --check boards.txt answer >/dev/null 2>>errors || [ $? = 1 ]
        generate mutant seed="$seed" <maze.expected >answer
        GraphTraversal --check maze.txt answer >/dev/null 2>>errors || [ $? = 1 ]
    done
    holds errors
}
