#!/usr/bin/env bats
# The three rules for a jump that ends on another.

load ../helpers

# plays RULE BOARD MOVES PATH
plays() {
    exits $(($3 < 0)) snl --chains="$1" "1 $2"
    holds stdout 'Board Game #1:' "$3" "$4"
}

@test "one board under each rule" {
    plays count '10 2 0 7 30 30 90' 4 '1 7+30 30+90 96 100'
    plays free '10 2 0 7 30 30 90' 3 '1 7+30+90 96 100'
    plays stop '10 2 0 7 30 30 90' 7 '1 6 12 18 24 30+90 96 100'
}

@test "the default that --help names is the rule that holds without the option" {
    board='1 10 2 0 7 30 30 90'
    named=$(snl --help | sed -n 's/.*the default is //p')
    snl "$board" >default
    snl --chains="$named" "$board" | cmp - default
}

@test "free: a loop is a trap" {
    plays free '5 1 1 7 9 9 7' 5 '1 6 12 18 24 25'
}

@test "free: the largest roll may ride through a square that a smaller one lands on" {
    plays free '10 1 1 3 99 7 3' 2 '1 7-3+99 100'
}

@test "a snake to a ladder on square 1" {
    plays free '10 1 1 1 99 7 1' 2 '1 7-1+99 100'
    plays stop '10 1 1 1 99 7 1' 2 '1 1+99 100'
}

@test "a ladder to a snake on the goal wins only under stop" {
    plays stop '5 1 1 5 25 25 2' 1 '1 5+25'
    plays free '5 1 1 5 25 25 2' -1 'No path'
}

@test "a chain of 100,000 links is solved under each rule" {
    generate snl chain 400 jumps=100000 >in
    for rule in count free stop; do
        snl --chains=$rule in >answer
        reference snl $rule <in | cmp - answer
    done
}
