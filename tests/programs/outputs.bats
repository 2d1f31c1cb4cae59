#!/usr/bin/env bats
# The output never replaces the input, however the file is reached.

load ../helpers
load refusal

@test "the message names both spellings" {
    refuses "GraphTraversal: maze.txt is named twice: $RULE" GraphTraversal maze.txt maze.txt
    refuses "GraphTraversal: ./maze.txt is the same file as maze.txt: $RULE" GraphTraversal maze.txt ./maze.txt
}

@test "another path to the input" {
    mkdir sub
    ln -s . here
    for folder in . ./ "$PWD" sub/.. here; do
        refused "GraphTraversal maze.txt '$folder/maze.txt'"
        refused "snl '$folder/boards.txt' >>boards.txt"
    done
}

@test "a symbolic or hard link to the input" {
    for link in 'ln -sf' 'ln -f'; do
        $link maze.txt link
        refused 'GraphTraversal maze.txt link'
        refused 'GraphTraversal link maze.txt'
        rm link
    done
}

@test "a redirected stdin or stdout" {
    refused 'GraphTraversal - maze.txt <maze.txt'
    refused 'snl boards.txt 1<>boards.txt'
    refused 'GraphTraversal maze.txt /dev/stdout >>maze.txt'
}

@test "a loop of links is no hang" {
    ln -s loop loop
    refuses 'GraphTraversal: loop: cannot open: Too many levels of symbolic links' GraphTraversal maze.txt loop
}

@test "devices and pipes keep working" {
    exits 0 GraphTraversal maze.txt /dev/null
    exits 0 GraphTraversal /dev/stdin /dev/stdout <maze.txt
    cmp stdout maze.expected
    GraphTraversal maze.txt /dev/stdout | cmp - maze.expected
}
