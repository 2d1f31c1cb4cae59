#!/usr/bin/env bats
# All the programs of an upload share one budget for hangs. Runs are counted here, and never timed.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

# sixteen CONDITION: programs that are right, unless that holds. Then they note their limit on time in "hangs", and loop.
sixteen() {
    unconfined
    install -m 666 /dev/null hangs
    for n in {10..25}; do
        submission snl "if $1; then ulimit -t >>'$WORK/hangs'; while :; do :; done; fi; $SOLVE_BOARDS" "up/$n"
    done
}

# The seconds that the runs were given, where the first had TIMEOUT=2 and any with another limit had 1.
seconds_lost() {
    awk 'NR == 1 { full = $1 } { sum += $1 == full ? 2 : 1 } END { print sum }' hangs
}

@test "16 programs that always hang lose the budget, a second for each way of calling them, and one program's cases" {
    sixteen true
    put cases/inputs/snl/a.txt '1 5 0 0'
    scores 0 SNL=up TIMEOUT=2 CASES=cases
    mentions stdout '0/10: hang'
    mentions stdout 'so many runs hung that not every program was tried to its end'
    [ "$(seconds_lost)" -ge $((36 + 10)) ]
    [ "$(seconds_lost)" -le $((36 + 3 * 16 + 2)) ]
    [ "$(head -n 4 hangs | uniq | wc -l)" -eq 2 ]
}

@test "so do 16 programs that hang only on hidden cases" {
    sixteen '[[ $1 == 1?9* ]]'
    for n in 1 2 3; do put "cases/inputs/snl/hidden$n.txt" "1 9$n 0 0"; done
    scores 0 SNL=up TIMEOUT=2 CASES=cases
    [ "$(seconds_lost)" -ge 36 ]
    [ "$(seconds_lost)" -le $((36 + 16 + 3 * 2)) ]
}

@test "a slow program is given all of TIMEOUT for its marks, though a draft hung before it" {
    by_case snl 'while :; do :; done' "$SOLVE_BOARDS"
    mkdir up
    mv 'their work' up/a
    submission snl "[[ \$1 != \"$(cat boards.txt)\"* ]] || sleep 4; $SOLVE_BOARDS" up/b
    scores 100 SNL=up TIMEOUT=3
    submission snl "[[ \$1 != 1?20* ]] || sleep 4; $SOLVE_BOARDS" up/b
    submission snl 'while :; do :; done' up/a
    scores 100 SNL=up TIMEOUT=3
}

@test "a slow program that hangs when it is called one way has its time when it is called another" {
    put cases/inputs/snl/a.txt '1 5 0 0'
    slowly='ulimit -S -t 1; (while :; do :; done) 2>/dev/null; (while :; do :; done) 2>/dev/null' # For two seconds.
    submission snl "until [ -f \"\$1\" ]; do :; done; ($slowly); ./reference snl <\"\$1\""
    scores 100 SNL='their work' TIMEOUT=3 CASES=cases
    submission snl "until [ -f input.txt ]; do :; done; ($slowly); ./reference snl <input.txt"
    scores 90 SNL='their work' TIMEOUT=3 CASES=cases CALL=any
}

@test "a lone program's marks draw on no budget, however often it hangs" {
    submission snl "[[ \$1 != 1?9* ]] || sleep 60; $SOLVE_BOARDS"
    for n in {0..9}; do put "cases/inputs/snl/hidden$n.txt" "1 9$n 0 0"; done
    put cases/inputs/snl/hidden_last.txt '1 5 0 0'
    scores 9 SNL='their work' TIMEOUT=1 CASES=cases
    omits limit stdout
}
