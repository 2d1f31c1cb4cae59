#!/usr/bin/env bats
# No output replaces the input or another output, however the file is reached.

load ../helpers

RULE='each output needs a file of its own (try --help)'

# refused COMMAND_LINE: status 2 with the rule, both puzzles whole, and no file named new.
refused() {
    exits 2 bash -c "$1"
    mentions stderr "$RULE"
    holds stdout
    cmp maze.txt "$ROOT/inputs/maze/handout.txt"
    cmp boards.txt "$ROOT/inputs/snl/handout.txt"
    [ ! -e new ]
}

@test "the message names both spellings" {
    refuses "GraphTraversal: maze.txt is named twice: $RULE" GraphTraversal maze.txt maze.txt
    refuses "GraphTraversal: ./maze.txt is the same file as maze.txt: $RULE" GraphTraversal maze.txt ./maze.txt
    refuses "snl: - is named twice: $RULE" snl --svg - boards.txt
}

@test "another path to the input" {
    mkdir sub
    ln -s . here
    for folder in . ./ "$PWD" sub/.. here; do
        refused "GraphTraversal maze.txt '$folder/maze.txt'"
        refused "GraphTraversal --svg '$folder/maze.txt' maze.txt new"
        refused "snl --svg '$folder/boards.txt' boards.txt"
    done
}

@test "a symbolic or hard link to the input" {
    for link in 'ln -sf' 'ln -f'; do
        $link maze.txt link
        refused 'GraphTraversal maze.txt link'
        refused 'GraphTraversal link maze.txt'
        refused 'GraphTraversal --svg link maze.txt new'
        $link boards.txt link
        refused 'snl --svg link boards.txt'
        rm link
    done
}

@test "a redirected stdin or stdout" {
    refused 'snl --svg boards.txt <boards.txt'
    refused 'GraphTraversal - maze.txt <maze.txt'
    refused 'snl boards.txt 1<>boards.txt'
    refused 'GraphTraversal maze.txt /dev/stdout >>maze.txt'
    refused 'snl --svg out boards.txt >out'
    refused 'snl --svg /dev/stdout boards.txt >out'
}

@test "two spellings of a file that does not exist yet" {
    mkdir sub
    ln -s ../new sub/link
    ln -s "$PWD/sub/link" far
    for name in new ./new "$PWD/new" sub/../new sub/link far; do
        refused "GraphTraversal --svg '$name' maze.txt new"
        refused "GraphTraversal --svg new maze.txt '$name'"
    done
}

@test "one name in two folders is two files, and a loop of links is no hang" {
    mkdir sub
    exits 0 GraphTraversal --svg sub/new maze.txt new
    cmp new maze.expected
    ln -s loop loop
    refuses 'GraphTraversal: loop: cannot open: Too many levels of symbolic links' GraphTraversal maze.txt loop
}

@test "devices and pipes keep working" {
    exits 0 GraphTraversal --svg /dev/null maze.txt /dev/null
    exits 0 GraphTraversal /dev/stdin /dev/stdout <maze.txt
    cmp stdout maze.expected
    GraphTraversal maze.txt /dev/stdout | cmp - maze.expected
    snl --svg /dev/stdout boards.txt | cat >both
    mentions both 'Board Game #5:'
    mentions both '</svg>'
    snl --svg /dev/null boards.txt >/dev/null
}
