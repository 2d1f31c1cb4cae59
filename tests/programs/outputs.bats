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
    cp maze.txt in
    exits 2 bash -c 'GraphTraversal in /dev/stderr 2>>in'
    echo "GraphTraversal: /dev/stderr is the same file as in: $RULE" | cat maze.txt - | cmp - in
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

@test "the file behind stdout or stderr gets each route after what it held, by any name" {
    put_routes() { for maze in '1 2 R-E O' '2 1 R-S O' '1 3 B-E B-W O'; do GraphTraversal - "$1" <<<"$maze"; done; }
    touch log
    ln -s log symbolic
    for stream in 1:/dev/stdout 2:/dev/stderr; do
        for name in "${stream#*:}" "/dev/fd/${stream%:*}" log symbolic; do
            eval "put_routes $name ${stream%:*}>log"
            holds log 1E 1S 2E
            echo earlier >log
            eval "{ put_routes $name; echo later >&${stream%:*}; } ${stream%:*}>>log"
            holds log earlier 1E 1S 2E later
        done
    done
}

@test "a stream that may not be opened again is written all the same" {
    [ "$(id -u)" = 0 ] || skip "needs root"
    needs setpriv
    install -m 755 "$ROOT/GraphTraversal" .
    chmod 755 .
    unprivileged ./GraphTraversal - /dev/stdout <maze.txt | cmp - maze.expected
    unprivileged ./GraphTraversal - /dev/stderr <maze.txt 2>&1 | cmp - maze.expected
}
