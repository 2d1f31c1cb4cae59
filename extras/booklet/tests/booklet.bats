#!/usr/bin/env bats
# make booklet

load ../../tests/helpers

# The first line of each page.
titles() {
    pdftotext booklet.pdf - | awk 'NR == 1 || sub(/^\f/, "")' | sed '/^$/d'
}

# ink PAGE: in millimetres, the white to the left, to the right, above and below what is on that page.
ink() {
    pdftoppm -gray -r 50.8 -f "$1" -l "$1" booklet.pdf >page.pgm
    read -r width height < <(sed -n 2p page.pgm)
    tail -c $((width * height)) page.pgm | od -An -v -tu1 | awk -v width="$width" -v height="$height" '
        BEGIN { left = width; top = height }
        { for (i = 1; i <= NF; i++) { x = n % width; y = int(n / width); ++n
            if ($i > 240) continue
            if (x < left) left = x; if (x > right) right = x; if (y < top) top = y; bottom = y } }
        END { print int(left / 2), int((width - right) / 2), int(top / 2), int((height - bottom) / 2) }'
}

@test "by default it has ten mazes on A4, and then their keys under the same numbers" {
    needs rsvg-convert pdfinfo pdftotext
    exits 0 booklet
    holds stdout 'Wrote booklet.pdf: 20 pages'
    titles >order
    holds order 'Puzzle '{1..10} 'Key '{1..10}
    [ "$(pdfinfo -l 99 booklet.pdf | grep -c 'size: *595.[0-9]* x 841.[0-9]* pts')" = 20 ]
    pdftotext -l 10 booklet.pdf sheets.txt
    [ "$(grep -c 'can you find a way' sheets.txt) $(grep -c moves sheets.txt)" = '10 0' ]
}

@test "both puzzles fit both papers, in the middle and within margins" {
    needs rsvg-convert pdfinfo pdftoppm
    for puzzle in maze snl; do
        for paper in 'a4:595.[0-9]* x 841.[0-9]*' 'letter:612 x 792'; do
            exits 0 env PUZZLE=$puzzle PAPER="${paper%:*}" COUNT=2 booklet
            [ "$(pdfinfo -l 99 booklet.pdf | grep -c "size: *${paper#*:} pts")" = 4 ]
            read -r left right top bottom < <(ink 3)
            echo "$puzzle, ${paper%:*}: $left $right $top $bottom"
            ((left >= 15 && left <= 25 && left - right <= 1 && right - left <= 1 && top >= 15 && bottom >= 15))
        done
    done
}

@test "a key belongs to the generator's puzzle for that SEED and number, and a board's page has its target" {
    needs rsvg-convert pdftotext
    exits 0 env PUZZLE=snl SIDE=12 SEED=7 COUNT=3 booklet
    for number in 1 2 3; do
        moves=$(generate snl puzzle 12 seed=700$number | reference snl | sed -n 2p)
        pdftotext -f $((3 + number)) -l $((3 + number)) booklet.pdf key.txt
        mentions key.txt "From 1 to 144: $moves moves"
        pdftotext -f $number -l $number booklet.pdf sheet.txt
        mentions sheet.txt "Reach the goal in $moves moves."
    done
}

# key_text PAGE: the words on it, from the picture's top to the page's foot.
key_text() {
    pdftotext -raw -f "$1" -l "$1" booklet.pdf - | tr -s '\n\f' ' '
}

@test "each key has its route as text, and a board's says that others may be as short" {
    needs rsvg-convert pdftotext
    exits 0 env SEED=7 COUNT=1 booklet
    route=$(generate maze puzzle 8 8 seed=7001 | reference maze)
    key_text 2 >key.txt
    mentions key.txt "$route"
    key_text 1 >sheet.txt
    omits "${route:0:12}" sheet.txt
    exits 0 env PUZZLE=SNL PAPER=Letter SEED=7 COUNT=1 booklet
    key_text 2 >key.txt
    mentions key.txt "$(generate snl puzzle 10 seed=7001 | reference snl | sed -n 3p) Other routes may be as short."
}

@test "with a range of sides, the puzzles and their routes grow" {
    needs rsvg-convert pdftotext
    exits 0 env SIDE=5-12 PAPER=A4 booklet
    holds stdout 'Wrote booklet.pdf: 20 pages'
    pdftotext -f 11 booklet.pdf - | sed -n 's/.*bullseye: \([0-9]*\) moves/\1/p' >lengths
    holds lengths 13 15 18 20 22 25 27 29 32 34
    key_text 20 >key.txt
    mentions key.txt "$(generate maze puzzle 12 12 moves=34 seed=1010 | reference maze)"
    exits 0 env PUZZLE=snl SIDE=8-20 COUNT=3 booklet
    pdftotext -f 4 booklet.pdf - | grep '^From' >captions
    holds captions 'From 1 to 64: 6 moves' 'From 1 to 196: 12 moves' 'From 1 to 400: 18 moves'
    for range in 12-5 4-9 5-21 5-; do
        refuses "booklet: SIDE is a range that rises within 5-20, found '$range'" env SIDE=$range booklet
    done
}

@test "the pages have their size with librsvg before 2.52 too" {
    needs pdfinfo
    [ -n "${OLD_LIBRSVG:-}" ] || skip "needs librsvg 2.50 in OLD_LIBRSVG"
    exits 0 env PATH="$OLD_LIBRSVG/bin:$PATH" COUNT=2 booklet
    [ "$(pdfinfo -l 99 booklet.pdf | grep -c 'size: *59[56][.0-9]* x 84[12][.0-9]* pts')" = 4 ]
}

@test "the manual's command fits one's own puzzle to A4" {
    needs rsvg-convert pdfinfo
    ln -s "$ROOT/GraphTraversal" "$ROOT/inputs" .
    sed -n '/^.\/GraphTraversal/,/puzzle.pdf$/p' "$ROOT/extras/docs/pictures.md" | exits 0 bash -e
    [ "$(pdfinfo -l 9 puzzle.pdf | grep -c 'size: *595.[0-9]* x 841.[0-9]* pts')" = 2 ]
}

@test "a bad setting, a missing converter or its failure leaves an earlier booklet as it was" {
    echo precious >booklet.pdf
    refuses "booklet: PUZZLE is maze or snl, found 'chess'" env PUZZLE=chess booklet
    refuses "booklet: PAPER is a4 or letter, found 'a5'" env PAPER=a5 booklet
    refuses "booklet: COUNT is a number from 1 to 999, found '0'" env COUNT=0 booklet
    refuses "booklet: SIDE is a number from 5 to 20, found '21'" env SIDE=21 booklet
    refuses "booklet: SIDE is a number from 8 to 20, found '7'" env PUZZLE=snl SIDE=7 booklet
    refuses "booklet: SEED is a number from 0 to 999999, found '-1'" env SEED=-1 booklet
    exits 2 env PATH="$WORK" "$ROOT/tests/bin/booklet"
    mentions stderr 'sudo apt install librsvg2-bin'
    printf '#!/bin/sh\necho half >bound.pdf; echo no fonts >&2; exit 1\n' >rsvg-convert
    chmod +x rsvg-convert
    exits 2 env PATH="$WORK" COUNT=1 "$ROOT/tests/bin/booklet"
    mentions stderr 'rsvg-convert failed with status 1: no fonts'
    holds booklet.pdf precious
}
