#!/usr/bin/env bats
# No picture replaces the input or another output, however the file is reached.

load ../../tests/helpers
load ../../../tests/programs/refusal

@test "stdout takes one output" {
    refuses "snl: - is named twice: $RULE" snl --svg - boards.txt
}

@test "another path to the input" {
    mkdir sub
    ln -s . here
    for folder in . ./ "$PWD" sub/.. here; do
        refused "GraphTraversal --svg '$folder/maze.txt' maze.txt new"
        refused "GraphTraversal --svg new maze.txt '$folder/maze.txt'"
        refused "snl --svg '$folder/boards.txt' boards.txt"
    done
}

@test "a symbolic or hard link to the input" {
    for link in 'ln -sf' 'ln -f'; do
        $link maze.txt link
        refused 'GraphTraversal --svg link maze.txt new'
        $link boards.txt link
        refused 'snl --svg link boards.txt'
        rm link
    done
}

@test "a redirected stdin or stdout" {
    refused 'snl --svg boards.txt <boards.txt'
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
    refuses 'GraphTraversal: loop: cannot open: Too many levels of symbolic links' GraphTraversal --svg loop maze.txt new
}

@test "devices and pipes may be named twice" {
    exits 0 GraphTraversal --svg /dev/null maze.txt /dev/null
    snl --svg /dev/stdout boards.txt | cat >both
    mentions both 'Board Game #5:'
    mentions both '</svg>'
    snl --svg /dev/null boards.txt >/dev/null
}

@test "a picture follows what its stream has written" {
    snl --svg picture.svg boards.txt >/dev/null
    echo earlier >log
    snl --svg /dev/stderr boards.txt >/dev/null 2>>log
    echo earlier | cat - picture.svg | cmp - log
}

@test "a picture keeps its access list" {
    needs setfacl getfacl
    umask 022
    echo precious >key.svg
    setfacl -m u:65534:--- key.svg || skip "needs access lists"
    getfacl key.svg >before
    for command in 'snl --svg key.svg boards.txt' 'GraphTraversal --sheet key.svg maze.txt out'; do
        echo precious >key.svg
        exits 0 bash -c "$command"
        mentions key.svg '</svg>'
        getfacl key.svg | diff before -
    done
}

@test "a failed write leaves the old picture" {
    echo precious >picture.svg
    refuses 'snl: picture.svg: cannot write: File too large' bash -c 'ulimit -f 1 && snl --svg picture.svg boards.txt'
    holds picture.svg precious
}
