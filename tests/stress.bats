#!/usr/bin/env bats
# make stress, against right solvers and deliberately wrong ones.

load helpers

stress() {
    env ROUNDS=6 "$@" bash "$ROOT/tests/stress.sh"
}

# solver SCRIPT: writes ./theirs.
solver() {
    printf '#!/usr/bin/env bash\n%s\n' "$1" >theirs
    chmod +x theirs
}

# The printed command must show the fault again.
reproduces() {
    exits 1 bash -c "$(tail -n 1 stdout)"
    mentions stdout "$1"
}

@test "right solvers pass, under either set of rules" {
    for rules in handout edge; do
        exits 0 stress SNL="$ROOT/snl" RULES=$rules
        holds stdout 'No fault in 6 cases.'
        holds stderr
        exits 0 stress MAZE="$ROOT/GraphTraversal" RULES=$rules
    done
    [ ! -e stress-failure.txt ]
}

@test "snl gets the text as its argument, or a file by choice" {
    solver "reference snl <\"\$1\""
    exits 0 stress SNL='bash theirs' CALL=file
    exits 1 stress SNL=theirs
    mentions stdout 'crash: exit status 1'
}

@test "a wrong path is caught on a small board, which is saved" {
    solver "snl \"\$1\" | sed 's/ [0-9]*+/ /'"
    exits 1 stress SNL=theirs ROUNDS=300
    mentions stdout 'board 1: wrong: illegal move'
    [ "$(sed -n '2s/ .*//p' stress-failure.txt)" = 5 ]
    reproduces 'illegal move'
}

@test "a solver with another chain rule fails only under the edge rules" {
    exits 0 stress SNL="snl --chains=stop" ROUNDS=20
    exits 1 stress SNL="snl --chains=stop" RULES=edge ROUNDS=300
    reproduces wrong
}

@test "a maze solver that ignores colours is caught" {
    solver "awk 'NR == 1 { print \$2 - 1 \"E\", \$1 - 1 \"S\" }' \"\$1\" >\"\$2\""
    exits 1 stress MAZE=theirs
    reproduces 'wrong: move'
}

@test "a crash and a hang are told apart" {
    solver 'kill -SEGV $$'
    exits 1 stress MAZE=theirs
    mentions stdout 'crash: exit status 139'
    solver 'sleep 60'
    exits 1 stress SNL=theirs TIMEOUT=1
    mentions stdout 'hang: no answer within 1 s'
}

@test "bad settings are status 2" {
    refuses 'stress: name one solver: make stress SNL=PROGRAM or MAZE=PROGRAM' stress
    refuses 'stress: cannot run ./absent' stress SNL=./absent
    refuses 'stress: RULES is handout or edge' stress SNL=snl RULES=all
    refuses 'stress: ROUNDS, TIMEOUT and SEED are numbers from 1' stress SNL=snl ROUNDS=0
}
