#!/usr/bin/env bats
# The command line and the streams of --check, --svg and --sheet.

load ../../tests/helpers

@test "--help tells of the options, between the assignment's own lines" {
    exits 0 snl --help
    head -n 3 stdout >start
    holds start 'Usage: snl [--chains=RULE] [--svg FILE] [--sheet FILE] [INPUT]' \
        '       snl [--chains=RULE] --check INPUT ANSWER' \
        'Prints the fewest moves through Snakes and Ladders boards, with a die you control.'
    exits 0 GraphTraversal --help
    awk '/^  --/ { print $1 }' stdout >options
    holds options --svg --sheet --check --help,
    mentions stdout 'Status: 0 solved or right, 1 no route or wrong, 2 bad usage'
}

@test "bad usage is status 2" {
    refuses 'snl: --svg needs a value (try --help)' snl boards.txt --svg
    refuses 'snl: --check expects INPUT and ANSWER (try --help)' snl --check boards.txt
    refuses 'snl: only one of INPUT and ANSWER can be stdin (try --help)' snl --check - -
    refuses 'GraphTraversal: --check writes no file, so it does not go with --svg (try --help)' \
        GraphTraversal --check --svg a.svg maze.txt maze.expected
}

@test "a closed stdin is a failed read, however large the other file" {
    { cat boards.txt && repeat 70000 ' '; } >large
    for input in boards.txt large; do
        refuses 'snl: <stdin>: cannot read: Bad file descriptor' bash -c "snl --check $input - <&-"
    done
    refuses 'snl: <stdin>: cannot read: Bad file descriptor' bash -c 'snl --check - large <&-'
    refuses 'GraphTraversal: <stdin>: cannot read: Bad file descriptor' bash -c 'GraphTraversal --check maze.txt - <&-'
}

@test "a full disk is reported" {
    [ -w /dev/full ] || skip "no /dev/full"
    local full='cannot write: No space left on device'
    refuses "GraphTraversal: <stdout>: $full" bash -c 'GraphTraversal --check maze.txt maze.expected >/dev/full'
    refuses "snl: /dev/full: $full" snl --svg /dev/full boards.txt
}
