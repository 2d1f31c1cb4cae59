#!/usr/bin/env bats
# The shared search, against the naive twins in twins.cpp. That program prints how many results it compared.

load ../helpers

@test "BitSet reads and claims windows as a plain set does, at every offset and width" {
    exits 0 twins windows
    [ "$(cat stdout)" -ge $((56 * 128 * 4)) ]
}

@test "BitSet claims a run of any length at any offset, up to a word that has no state left" {
    exits 0 twins runs
    holds stdout $((64 * 201))
}

@test "Search gives the levels, goals and paths that plain lists give" {
    exits 0 twins search
    [ "$(cat stdout)" -ge 2000 ]
}

@test "the manual's worked board has the answer that the manual gives" {
    sed -n '/^\$ /,/^```$/p' "$ROOT/docs/search.md" >example
    board=$(sed -n '1s/.*"\(.*\)"/\1/p' example)
    sed '1d; $d' example >printed
    reference snl <<<"$board" | cmp - printed
    snl "$board" | cmp - printed
}
