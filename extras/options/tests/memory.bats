#!/usr/bin/env bats
# The memory that checking and drawing take.

load ../../tests/helpers

@test "checking takes no more memory for more boards, or for an endless answer" {
    need_memory_limits
    generate snl local 30 boards=20000 >in
    snl in >actual || [ $? = 1 ]
    exits 0 within 24 snl --check in actual
    sed 's/Game/game/' actual >headless
    exits 1 within 24 snl --check in headless
    lines 1000000 Board >endless
    exits 1 within 32 snl --check in endless
}

@test "a picture is whole or not written, however little memory there is" {
    need_memory_limits
    snl --svg whole.svg '1 150 0 0' >/dev/null
    for mib in 10 12 14 16 20 24 28 32 40 64; do
        rm -f picture.svg
        if within $mib snl --svg picture.svg '1 150 0 0' >stdout 2>stderr; then
            cmp picture.svg whole.svg
        else
            holds stderr 'snl: out of memory'
            [ ! -e picture.svg ]
            starved=$mib
        fi
    done
    [ -n "$starved" ]
    [ "$starved" != "$mib" ]
}
