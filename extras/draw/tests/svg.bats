#!/usr/bin/env bats
# --svg and --sheet

load ../../tests/helpers

# drawn COUNT TEXT: so many lines of picture.svg hold the text.
drawn() {
    local actual
    actual=$(grep -cF -- "$2" picture.svg || true)
    [ "$actual" = "$1" ] || { echo "$actual of '$2', expected $1" && false; }
}

# Lists the elements of picture.svg, in the order in which they are painted. picture.awk has the columns.
elements() {
    awk -f "$ROOT/extras/draw/tests/picture.awk" picture.svg
}

# The numbers that are painted in black outside a move's disc: "X Y NUMBER".
square_numbers() {
    elements | awk '$1 == "text" && previous != "circle" && $4 == "-" && $5 ~ /^[0-9]+$/ { print $2, $3, $5 }
        { previous = $1 }'
}

# moves COUNT: the moves are numbered from 1 to COUNT, each on a disc.
moves() {
    elements | awk 'previous == "circle" { print $5 } { previous = $1 }' >numbers
    awk -v count="$1" 'BEGIN { while (n < count) print ++n }' | cmp - numbers
}

@test "the README's pictures are fresh, which does not show that they are right" {
    snl --svg picture.svg "$ROOT/inputs/snl/classic.txt" | cmp - "$ROOT/expected/snl/classic.txt"
    cmp picture.svg "$ROOT/extras/docs/board.svg"
    GraphTraversal --svg=picture.svg maze.txt - | cmp - maze.expected
    cmp picture.svg "$ROOT/extras/docs/maze.svg"
}

@test "every board, square and move is drawn" {
    exits 0 snl --svg picture.svg boards.txt
    drawn 5 '>Board '
    [ "$(square_numbers | wc -l)" -eq $((64 + 100 + 100 + 400 + 3600)) ]
    [ "$(elements | grep -c ^circle)" -eq $((11 + 3 + 6 + 14 + 12)) ]
}

@test "every arrow is drawn in its place, colour and direction, with the bullseye and every move" {
    exits 0 GraphTraversal --svg picture.svg maze.txt out
    elements | awk 'BEGIN { split("E SE S SW W NW N NE", names) }
        $1 == "use" { print $3, $2, $5 ($5 == "O" ? "" : "-" names[($6 + 360) % 360 / 45 + 1]) }' |
        sort -k1,1n -k2,2n | cut -d ' ' -f 3 >cells
    sed 1d maze.txt | tr ' ' '\n' | cmp - cells
    moves 25
}

@test "squares are numbered in a zigzag from the bottom left" {
    exits 0 snl --svg picture.svg '1 3 0 0'
    square_numbers | sort -k2,2n -k1,1n | cut -d ' ' -f 3 >order
    holds order 7 8 9 6 5 4 1 2 3
}

@test "the chain rule decides the moves drawn" {
    for rule in count:4 free:3 stop:7; do
        exits 0 snl --chains="${rule%:*}" --svg picture.svg '1 10 2 0 7 30 30 90'
        moves "${rule#*:}"
        drawn 0 nan
    done
}

@test "an unsolvable puzzle is drawn too" {
    exits 1 snl --svg picture.svg '1 5 0 1 25 2'
    drawn 1 'no path'
    [ "$(square_numbers | wc -l) $(elements | grep -c '^use .* head ')" = '25 1' ]
    exits 1 GraphTraversal --svg picture.svg - out <<<'1 2 R-W O'
    drawn 1 'No path'
    moves 0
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
    moves 0
    GraphTraversal --svg alone.svg maze.txt /dev/null
    GraphTraversal --sheet picture.svg --svg key.svg maze.txt - | cmp - maze.expected
    cmp key.svg alone.svg
    drawn 1 'to an arrow of the other colour'
    drawn 1 'A move may pass over arrows'
    moves 0
}

@test "a sheet gives away neither the route, nor its length, nor whether there is one" {
    # One board has a route under this rule alone, and the sheets differ only in stating the rule.
    exits 0 snl --chains=stop --sheet solved.svg '1 5 1 1 5 25 25 2'
    exits 1 snl --chains=free --sheet blocked.svg '1 5 1 1 5 25 25 2'
    sed 's/stops there/goes on at once/' solved.svg | cmp - blocked.svg
    # These mazes differ in one arrow's colour, and so do their sheets.
    exits 0 GraphTraversal --sheet solved.svg - out <<<'2 2 R-E B-S R-N O'
    exits 1 GraphTraversal --sheet blocked.svg - out <<<'2 2 R-E R-S R-N O'
    [ "$({ diff solved.svg blocked.svg || true; } | grep -c '^[<>]')" = 2 ]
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
        elements | awk '$1 == "svg" { fits = $2 >= 1 && $2 <= 32767 && $3 >= 1 && $3 <= 32767 } END { exit !fits }'
    }
    exits 0 snl --svg picture.svg "6 $(lines 6 '100 0 0')"
    fits
    generate maze solvable 2 600 | exits 0 GraphTraversal --sheet picture.svg - out
    fits
}

@test "numbers and arrows lie over the jumps and the route" {
    no_line_on_top() {
        [ "$(elements | awk '$1 == "text" || $5 ~ /^[RB]$/ { on = 1 } on && $1 == "path"' | wc -l)" -eq 0 ]
    }
    exits 0 snl --svg picture.svg "$ROOT/inputs/snl/classic.txt"
    no_line_on_top
    exits 0 GraphTraversal --svg picture.svg maze.txt out
    no_line_on_top
}

@test "moves that leave red and blue arrows have tracks of their own" {
    exits 0 GraphTraversal --svg picture.svg maze.txt out
    elements | awk '$1 == "path" && $7 != "-" { print $8, $7 }' | sort -u >tracks
    [ "$(cut -d ' ' -f 1 tracks | xargs)" = 'dashed solid' ]
    [ "$(cut -d ' ' -f 2 tracks | sort -u | grep -cvx 0)" = 2 ]
}

@test "no outline is left on top of a text, in a renderer that knows only SVG 1.1" {
    exits 0 snl --svg boards.svg boards.txt
    exits 0 GraphTraversal --svg maze.svg maze.txt out
    for name in boards maze; do
        cp $name.svg picture.svg
        drawn 0 paint-order
        # A text with an outline is at once painted again without one.
        elements | awk 'outlined != "" && (outlined != $2 " " $3 " " $5 || $4 != "-") { bad = 1 }
            { outlined = $1 == "text" && $4 != "-" ? $2 " " $3 " " $5 : "" } END { exit bad }'
    done
}

@test "a grid and its heading stand in the middle, however small it is" {
    for side in 3 8 20; do
        generate maze solvable $side $side | exits 0 GraphTraversal --sheet picture.svg - out
        elements | awk '$1 == "svg" { width = $2 } $1 == "use" { sum += $2; ++cells }
            $1 == "text" && $5 ~ /^(From|Go|to)$/ { ++lines; bad += ($2 - width / 2) ^ 2 > 1 }
            END { exit bad || lines != 3 || (sum / cells - width / 2) ^ 2 > 1 }'
    done
}

@test "a board's rules speak of chains only where it has one" {
    exits 0 snl --sheet picture.svg '3  5 1 1 3 9 20 4  5 2 0 3 9 9 20  5 2 0 3 9 4 9'
    drawn 1 'ends on another'
    [ "$(grep -oE 'Board [0-9]|ends on another' picture.svg | xargs)" = 'Board 1 Board 2 ends on another Board 3' ]
}

@test "librsvg opens the pictures" {
    needs rsvg-convert
    exits 0 snl --svg key.svg --sheet sheet.svg "$ROOT/inputs/snl/classic.txt"
    exits 0 GraphTraversal --svg maze.svg maze.txt out
    generate maze solvable 600 1 | exits 0 GraphTraversal --svg tall.svg - out
    for picture in key sheet maze tall; do
        exits 0 rsvg-convert $picture.svg
        holds stderr
    done
}
