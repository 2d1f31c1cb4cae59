# For the tests that an output may not replace another file.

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
