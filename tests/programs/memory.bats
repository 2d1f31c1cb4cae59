#!/usr/bin/env bats
# How much memory is taken, and what happens when there is none left.

load ../helpers

@test "a header that promises too much does not get the memory it names" {
    need_memory_limits
    refuses "snl: <stdin>:1: board 1: expected a ladder's foot from 1 to 100000000, found the end of the input \
(the board's side was read as 10000)" within 48 snl <<<'1000000000 10000 1000000000 1000000000'
    refuses 'GraphTraversal: <stdin>:1: expected a cell such as R-E, B-SW or O, found the end of the input' \
        within 48 GraphTraversal - out <<<'30000 30000'
}

@test "a maze takes half a byte a cell, and is not copied as it grows" {
    need_memory_limits
    row=$(repeat 5799 x | sed 's/x/R-E /g')
    { echo 5800 5800 && lines 5799 "${row}B-S" && echo "${row}O"; } | exits 0 within 48 GraphTraversal - -
    holds stdout '5799E 5799S'
}

@test "memory does not grow with the number of boards" {
    need_memory_limits
    generate snl local 30 boards=20000 >in
    within 24 snl in >actual || [ $? = 1 ]
    [ "$(grep -c Board actual)" = 20000 ]
}

@test "racing ladders take no memory for the squares that they pass" {
    need_memory_limits
    generate snl race 10000 jumps=500 >in
    within 64 snl in >/dev/null
    # One more racer has to pick its way through snakes, so that the others cannot cruise.
    awk 'NR == 2 { $2 += 1; $3 = 100000 } NR == 3 { $0 = $0 " 1 99000000" }
        NR == 4 { for (head = 99000005; head < 100000000; head += 10) print head, 8 } 1' in >slow
    exits 0 within 72 snl slow
    sed -n 3p stdout | cut -d ' ' -f 1-2 >start
    holds start '1 1+99000000'
}

@test "running out of memory is a message and status 2" {
    need_memory_limits
    refuses 'snl: out of memory' within 24 snl '1 10000 0 0'
    row=$(repeat 30000 x | sed 's/x/R-E /g')
    { echo 30000 30000 && yes "$row" || true; } 2>/dev/null |
        refuses 'GraphTraversal: out of memory' within 24 GraphTraversal - out
}
