#!/usr/bin/env bats
# Arguments, options, streams and failed I/O.

load ../helpers

@test "snl reads a file, a pipe, - and plain stdin" {
    snl boards.txt | cmp - boards.expected
    snl <(cat boards.txt) | cmp - boards.expected
    snl - <boards.txt | cmp - boards.expected
    snl <boards.txt | cmp - boards.expected
}

@test "snl reads its argument as text: with line breaks, typed ones or none" {
    for text in $'1\n5 1 0\n5 25\n' '1\n5 1 0\n5 25\n' '1 5 1 0 5 25' '1,5,1,0,5,25' '# hw4.txt\n1\n5 1 0\n5 25'; do
        exits 0 snl "$text"
        holds stdout 'Board Game #1:' 1 '1 5+25'
    done
    refuses "snl: <argument>:2: board 1: expected the board's side from 1 to 10000, found 'five'" snl '1\nfive 0 0'
}

@test "any line end makes an argument text, however little it looks like boards" {
    for end in $'\n' $'\r\n' $'\r'; do
        exits 0 snl "1${end}5 1 0${end}5 25${end}done."
        holds stdout 'Board Game #1:' 1 '1 5+25'
        refuses "snl: <argument>:1: expected the number of boards from 0 to 1000000000, found '1.txt'" snl "1.txt$end"
    done
    for end in $'\n' $'\r\n' $'\r' '\n'; do
        exits 0 snl "0$end"
        holds stdout
        holds stderr
    done
}

@test "an existing file wins over text" {
    cp boards.txt '1 5 0 0'
    snl '1 5 0 0' | cmp - boards.expected
}

@test "a mistyped name is a file that cannot be opened" {
    for name in board.txt 1.txt 7 'my boards' '2026 12 boards.txt' '1 in/boards' 'tests\new.txt' ''; do
        refuses "snl: $name: cannot open: No such file or directory" snl "$name"
    done
}

@test "each control byte of a file's name is escaped in a message, and no other byte is" {
    for byte in {1..31} 127; do
        printf -v escape '\\x%02x' "$byte"
        printf -v name 'no%b.txt' "$escape"
        refuses "GraphTraversal: no$escape.txt: cannot open: No such file or directory" GraphTraversal "$name" out
    done
    refuses $'snl: ~ \xc3\x80.txt: cannot open: No such file or directory' snl $'~ \xc3\x80.txt'
}

@test "GraphTraversal is silent on success, and - is stdin or stdout" {
    exits 0 GraphTraversal maze.txt out
    holds stdout
    holds stderr
    cmp out maze.expected
    GraphTraversal - - <maze.txt | cmp - maze.expected
}

@test "a maze with no route gets No path, a note and status 1" {
    exits 1 GraphTraversal - out <<<'1 2 R-W O'
    holds out 'No path'
    holds stderr 'GraphTraversal: no route leads to the bullseye'
}

@test "--help has an example that works, and --version names the program" {
    for program in snl GraphTraversal; do
        exits 0 "$program" --help
        holds stderr
        example=$(sed -n 's/^Example: //p' stdout)
        exits 0 bash -c "$example"
        [ -s stdout ]
        exits 0 "$program" --version
        holds stdout "$program 1.5.0"
    done
}

@test "bad usage is status 2" {
    refuses "snl: unknown option '--fast' (try --help)" snl --fast boards.txt
    refuses "GraphTraversal: unknown option '--chains=free' (try --help)" GraphTraversal --chains=free maze.txt out
    refuses "snl: expected count, free or stop for --chains, found 'all' (try --help)" snl --chains=all boards.txt
    refuses 'snl: --chains needs a value (try --help)' snl boards.txt --chains
    refuses 'snl: expected one INPUT; put input text in quotes (try --help)' snl 1 5 0 0
    refuses 'GraphTraversal: expected two files, IN and OUT (try --help)' GraphTraversal maze.txt
}

@test "an operand too many is refused, and nothing is written" {
    refuses 'snl: expected one INPUT; put input text in quotes (try --help)' snl boards.txt boards.txt
    holds stdout
    refuses 'GraphTraversal: expected two files, IN and OUT (try --help)' GraphTraversal maze.txt out extra
    [ ! -e out ]
}

@test "an option's value follows = or is the next argument, before or after the input" {
    local board='1 10 2 0 2 30 30 100'
    for line in "--chains=free '$board'" "--chains free '$board'" "'$board' --chains free"; do
        exits 0 bash -c "snl $line"
        holds stdout 'Board Game #1:' 1 '1 2+30+100'
    done
}

@test "-- ends the options" {
    cp boards.txt ./--help
    snl -- --help | cmp - boards.expected
}

@test "a directory can be neither read nor written" {
    refuses 'snl: .: cannot read: Is a directory' snl .
    refuses 'GraphTraversal: .: cannot read: Is a directory' GraphTraversal . out
    refuses 'GraphTraversal: .: cannot read: Is a directory' GraphTraversal . .
    refuses 'GraphTraversal: .: cannot open: Is a directory' GraphTraversal maze.txt .
}

@test "a full disk is reported, for small outputs and large" {
    [ -w /dev/full ] || skip "no /dev/full"
    local full='cannot write: No space left on device'
    refuses "snl: <stdout>: $full" bash -c 'snl boards.txt >/dev/full'
    refuses "snl: <stdout>: $full" bash -c 'snl "1 1000 0 0" >/dev/full'
    refuses "GraphTraversal: /dev/full: $full" GraphTraversal maze.txt /dev/full
}
