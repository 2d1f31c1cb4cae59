#!/usr/bin/env bats
# --svg and --sheet

load helpers

# drawn COUNT TEXT: so many lines of picture.svg hold the text.
drawn() {
    local actual
    actual=$(grep -cF -- "$2" picture.svg || true)
    [ "$actual" = "$1" ] || { echo "$actual of '$2', expected $1" && false; }
}

BADGE="<circle r='9'"
NUMBER="class='left'>"

@test "the README's pictures are fresh, which does not show that they are right" {
    snl --svg picture.svg "$ROOT/inputs/snl/classic.txt" | cmp - "$ROOT/expected/snl/classic.txt"
    cmp picture.svg "$ROOT/docs/board.svg"
    GraphTraversal --svg=picture.svg maze.txt - | cmp - maze.expected
    cmp picture.svg "$ROOT/docs/maze.svg"
}

@test "every board, square and move is drawn" {
    exits 0 snl --svg picture.svg boards.txt
    drawn 5 '>Board '
    drawn $((64 + 100 + 100 + 400 + 3600)) "$NUMBER"
    drawn $((11 + 3 + 6 + 14 + 12)) "$BADGE"
}

@test "every arrow is drawn in its colour, with the bullseye and every move" {
    exits 0 GraphTraversal --svg picture.svg maze.txt out
    drawn "$(tr ' ' '\n' <maze.txt | grep -c R)" "'#R'"
    drawn "$(tr ' ' '\n' <maze.txt | grep -c B)" "'#B'"
    drawn 1 "'#O'"
    drawn 25 "$BADGE"
}

@test "squares are numbered in a zigzag from the bottom left" {
    exits 0 snl --svg picture.svg '1 3 0 0'
    sed -n "s/.*<text x='\([0-9]*\)' y='\([0-9]*\)' $NUMBER\([0-9]*\)<.*/\2 \1 \3/p" picture.svg |
        sort -k1,1n -k2,2n | cut -d ' ' -f 3 >order
    holds order 7 8 9 6 5 4 1 2 3
}

@test "the chain rule decides the moves drawn" {
    for rule in count:4 free:3 stop:7; do
        exits 0 snl --chains="${rule%:*}" --svg picture.svg '1 10 2 0 7 30 30 90'
        drawn "${rule#*:}" "$BADGE"
        drawn 0 nan
    done
}

@test "an unsolvable puzzle is drawn too" {
    exits 1 snl --svg picture.svg '1 5 0 1 25 2'
    drawn 1 'no path'
    drawn 1 'url(#head)'
    exits 1 GraphTraversal --svg picture.svg - out <<<'1 2 R-W O'
    drawn 1 'No path'
    drawn 0 "$BADGE"
}

@test "250,000 cells are drawn; more, or bad input, leaves the files alone" {
    exits 0 snl --svg /dev/null '1 500 1 0 2 250000'
    echo precious | tee picture.svg >out
    refuses 'snl: --svg draws at most 250000 cells in all, found 250001' snl --svg picture.svg '2 1 0 0 500 0 0'
    exits 2 snl --svg picture.svg '2 5 0 0 5 1 0'
    generate maze random 501 500 >in
    refuses 'GraphTraversal: --svg draws at most 250000 cells in all, found 250500' GraphTraversal --svg picture.svg in out
    holds picture.svg precious
    holds out precious
}

@test "a picture has a title, and marks the start and the goal" {
    for option in --svg --sheet; do
        exits 0 snl $option picture.svg '2 5 0 0 6 0 0'
        drawn 1 '<title>Snakes and Ladders</title>'
        drawn 2 '>START<'
        drawn 2 '>GOAL<'
        exits 0 GraphTraversal $option picture.svg maze.txt out
        drawn 1 '<title>Arrow maze</title>'
        drawn 1 '>START<'
        drawn 1 '>GOAL<'
    done
}

@test "a sheet changes no other output, and comes with its key" {
    snl --svg alone.svg boards.txt >/dev/null
    snl --sheet picture.svg --svg key.svg boards.txt | cmp - boards.expected
    cmp key.svg alone.svg
    drawn 5 'Go up ladders and down snakes'
    drawn 0 "$BADGE"
    GraphTraversal --svg alone.svg maze.txt /dev/null
    GraphTraversal --sheet picture.svg --svg key.svg maze.txt - | cmp - maze.expected
    cmp key.svg alone.svg
    drawn 1 'to an arrow of the other colour'
    drawn 0 "$BADGE"
}

@test "a sheet gives away neither the route, nor its length, nor whether there is one" {
    # One board has a route under this rule alone, and the sheets differ only in stating the rule.
    exits 0 snl --chains=stop --sheet solved.svg '1 5 1 1 5 25 25 2'
    exits 1 snl --chains=free --sheet blocked.svg '1 5 1 1 5 25 25 2'
    sed 's/stops there/goes on at once/' solved.svg | cmp - blocked.svg
    # These mazes differ in one arrow's colour, and so do their sheets.
    exits 0 GraphTraversal --sheet solved.svg - out <<<'2 2 R-E B-S R-N O'
    exits 1 GraphTraversal --sheet blocked.svg - out <<<'2 2 R-E R-S R-N O'
    sed "s/href='#B'/href='#R'/" solved.svg | cmp - blocked.svg
}

@test "a sheet replaces neither the input nor its key, and is refused like one" {
    ln -s maze.txt link
    exits 2 GraphTraversal --sheet link maze.txt out
    cmp maze.txt "$ROOT/inputs/maze/handout.txt"
    exits 2 snl --sheet both.svg --svg ./both.svg boards.txt
    [ ! -e both.svg ]
    refuses 'snl: --check writes no file, so it does not go with --sheet (try --help)' snl --check --sheet s boards.txt -
    refuses 'snl: --sheet draws at most 250000 cells in all, found 251001' snl --sheet s '1 501 0 0'
}

@test "no picture is more than 32,767 pixels a side" {
    fits() {
        read -r width height <<<"$(sed -n "s/^ width='\([0-9]*\)' height='\([0-9]*\)'.*/\1 \2/p" picture.svg)"
        ((width >= 1 && width <= 32767 && height >= 1 && height <= 32767))
    }
    exits 0 snl --svg picture.svg "6 $(lines 6 '100 0 0')"
    fits
    generate maze solvable 2 600 | exits 0 GraphTraversal --sheet picture.svg - out
    fits
}

@test "numbers and arrows lie over the jumps and the route" {
    last_of() { grep -nF -- "$1" picture.svg | tail -n 1 | cut -d : -f 1; }
    first_of() { grep -nF -- "$1" picture.svg | sed -n '1s/:.*//p'; }
    exits 0 snl --svg picture.svg "$ROOT/inputs/snl/classic.txt"
    [ "$(last_of '<path ')" -lt "$(first_of "$NUMBER")" ]
    exits 0 GraphTraversal --svg picture.svg maze.txt out
    [ "$(last_of '<path ')" -lt "$(first_of '<use ')" ]
}

@test "moves that leave red and blue arrows have tracks of their own" {
    exits 0 GraphTraversal --svg picture.svg maze.txt out
    sed -n "s/.*<path class='\([a-z]*\)'.*translate(\([^)]*\))' d=.*/\1 \2/p" picture.svg | sort -u >tracks
    [ "$(cut -d ' ' -f 1 tracks | xargs)" = 'dashed solid' ]
    [ "$(cut -d ' ' -f 3 tracks | sort -u | grep -cvx 0)" = 2 ]
}

@test "librsvg opens the pictures" {
    command -v rsvg-convert >/dev/null || skip "needs rsvg-convert"
    exits 0 snl --svg key.svg --sheet sheet.svg "$ROOT/inputs/snl/classic.txt"
    exits 0 GraphTraversal --svg maze.svg maze.txt out
    generate maze solvable 600 1 | exits 0 GraphTraversal --svg tall.svg - out
    for picture in key sheet maze tall; do
        exits 0 rsvg-convert $picture.svg
        holds stderr
    done
}
