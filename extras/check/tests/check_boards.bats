#!/usr/bin/env bats
# snl --check

load ../../tests/helpers

# wrong BOARD COUNT PATH FAULT [OPTION]
wrong() {
    printf 'Board Game #1:\n%s\n%s\n' "$2" "$3" | exits 1 snl --check "${@:5}" "1 $1" -
    holds stdout "board 1: wrong: $4"
    holds stderr
}

# three ANSWER VERDICT...: judges three like boards. In ANSWER, [i] is a right board with the heading #i:.
three() {
    printf '%b' "${1//]/:\\n2\\n1 7 9\\n}" | sed 's/\[/Board Game #/g' >answer
    exits 1 snl --check '3 3 0 0 3 0 0 3 0 0' answer
    sed 's/^board [1-3]: right: 2 moves$/right/; s/^board [1-3]: wrong: //' stdout >verdicts
    holds verdicts "${@:2}"
}

@test "the canonical answer is right, whatever its blanks and line ends" {
    sed $'s/ /  /g; s/$/ \r/' boards.expected >spaced
    tr '\n' ' ' <boards.expected >joined
    for answer in boards.expected spaced joined; do
        exits 0 snl --check boards.txt $answer
        holds stdout 'board 1: right: 11 moves' 'board 2: right: 3 moves' 'board 3: right: 6 moves' \
            'board 4: right: 14 moves' 'board 5: right: 12 moves'
    done
}

@test "malformed" {
    for word in x 7+ +7 7+-8 7.0; do
        wrong '5 0 0' 4 "1 $word" "malformed: line 3: expected a move such as 13, 12+98 or 140-117, found '$word'"
    done
    wrong '5 0 0' four '1 7' "malformed: line 2: expected the number of moves, found 'four'"
    wrong '5 0 0' 4 '7 13 19 25' "malformed: line 3: expected the path to start with 1, found '7'"
    wrong '5 0 0' -1 'No way' "malformed: line 3: expected 'path', found 'way'"
}

@test "an illegal roll" {
    wrong '5 0 0' 4 '1 8' "illegal move 1, '8' from square 1: a die cannot roll 7"
    wrong '5 0 0' 4 '1 7 6' "illegal move 2, '6' from square 7: a die cannot roll -1"
    wrong '5 0 0' 4 '1 1' "illegal move 1, '1' from square 1: a die cannot roll 0"
    wrong '2 0 0' 1 '1 5' "illegal move 1, '5' from square 1: it passes the last square, 4"
    wrong '2 0 0' 2 '1 4 4' "illegal move 2, '4' from square 4: the game is already won"
}

@test "a jump that is skipped, made up or misspelled" {
    wrong '5 1 0 7 20' 1 '1 7' "illegal move 1, '7' from square 1: the board makes it '7+20'"
    wrong '5 1 0 7 20' 1 '1 7-20' "illegal move 1, '7-20' from square 1: the board makes it '7+20'"
    wrong '5 1 0 7 20' 1 '1 6+25' "illegal move 1, '6+25' from square 1: the board makes it '6'"
}

@test "chains are judged by the rule in force" {
    local board='10 2 0 7 30 30 90'
    wrong "$board" 2 '1 7+30 36' "illegal move 2, '36' from square 30: the jump there must be taken, to 90"
    wrong "$board" 2 '1 7+30 30+90' "illegal move 1, '7+30' from square 1: the board makes it '7+30+90'" --chains=free
    wrong "$board" 2 '1 7+30 30+90' "illegal move 2, '30+90' from square 30: a die cannot roll 0" --chains=stop
    wrong '5 1 1 7 9 9 7' 1 '1 7+9' \
        "illegal move 1, '7+9' from square 1: the board makes it '7+9-7+9-7+9-7+9-7+9-7+9-...'" --chains=free
}

@test "a path that stops short, or on a snake on the goal" {
    wrong '5 0 0' 2 '1 7 13' 'unfinished: the path ends on square 13, where the game is not won'
    wrong '5 1 1 5 25 25 2' 1 '1 5+25' 'unfinished: the path ends on square 25, where the game is not won'
}

@test "a count that differs from its path" {
    wrong '5 0 0' 5 '1 7 13 19 25' 'the count is 5, but the path has 4 moves'
    wrong '5 0 0' -1 '1 7 13 19 25' 'the count is -1, but the path has 4 moves'
    wrong '5 0 1 25 2' 0 'No path' "the count is 0, but 'No path' goes with -1"
}

@test "legal but not shortest" {
    wrong '5 0 0' 5 '1 2 7 13 19 25' 'legal but not shortest: 5 moves, where 4 will do'
}

@test "shortest but not the largest roll first" {
    wrong '8 1 1 8 11 63 1' 11 '1 7 13 19 25 31 37 43 49 55 59 64' \
        "shortest, but not the largest roll first: move 10, '59' from square 55: \
it lands on square 59, but should land on square 61"
}

@test "No path is right only where there is none" {
    wrong '5 0 0' -1 'No path' "'No path', but the goal can be reached in 4 moves"
    exits 0 snl --check '1 5 0 1 25 2' - <<<'Board Game #1: -1 No path'
    holds stdout 'board 1: right: no path'
}

@test "a missing board leaves the others judged" {
    sed '4,6d; 13,15d' boards.expected | exits 1 snl --check boards.txt -
    holds stdout 'board 1: right: 11 moves' "board 2: wrong: missing: the next heading has '#3:'" \
        'board 3: right: 6 moves' 'board 4: right: 14 moves' 'board 5: wrong: missing: the answer ends before this board'
}

@test "stray text and a bad heading cost one board each" {
    echo 'debug Board Game #1: 1 1 4 Board Game 2 1 1 4 Board Game #3: 1 1 4' >answer
    exits 1 snl --check '3 2 0 0 2 0 0 2 0 0' answer
    holds stdout "board 1: wrong: malformed: line 1: expected 'Board', found 'debug'" \
        "board 2: wrong: malformed: line 1: expected '#2:', found '2'" 'board 3: right: 1 move'
}

@test "stray text costs the board before it, or else the first" {
    three 'Board size 3\n[1][2][3]' "malformed: line 1: expected 'Game', found 'size'" right right
    three '[1]Board done\n[2][3]' "malformed: line 4: expected 'Game', found 'done'" right right
    three '[1][2]Board done\nBoard Game over\n[3]' right "malformed: line 7: expected 'Game', found 'done'" right
    three '[1]done\n[2][3]' "malformed: line 4: expected a move such as 13, 12+98 or 140-117, found 'done'" right right
}

@test "a board that is printed twice costs no other" {
    three '[1][1][2][3]' 'malformed: this board is printed twice' right right
    three '[1][2][2][2][3]' right 'malformed: this board is printed twice' right
}

@test "a wrong number in a heading costs no other board" {
    for number in 0 2 3 20 01; do
        three "[$number][2][3]" "malformed: line 1: expected '#1:', found '#$number:'" right right
    done
    three '[1][1][3]' right "malformed: line 4: expected '#2:', found '#1:'" right
}

@test "a board or a heading that is left out costs no other board" {
    three '[2][3]' "missing: the next heading has '#2:'" right right
    three '[3]' "missing: the next heading has '#3:'" "missing: the next heading has '#3:'" right
    three '2\n1 7 9\n[2][3]' "malformed: line 1: expected 'Board', found '2'" right right
    three 'Board Game #1:\n[2][3]' "malformed: line 2: expected the number of moves, found 'Board'" right right
}

@test "a damaged heading costs its own board only" {
    for heading in 'Bord Game #2:' 'board game #2:' 'Game #2:' '#2:' 'Case 2' 'BoardGame#2:' '== Game # 2 =='; do
        fault="malformed: line 4: expected 'Board', found '${heading%% *}'"
        three "[1]$heading\n2\n1 7 9\n[3]" right "$fault" right
        three "[1][2]$heading\n2\n1 7 9\n" right right "${fault/4/7}"
    done
    three '[1]2\n1 7 9\n[3]' right "malformed: line 4: expected 'Board', found '2'" right
    three '[1]Bord Game #2:\n[3]' right "malformed: line 4: expected 'Board', found 'Bord'" right
    three '[1]game 2 2 1 7 9 game 3 2 1 7 9' right "malformed: line 4: expected 'Board', found 'game'"{,}
    exits 1 snl --check '2 5 0 1 25 2 2 0 0' - <<<'Board Game #1: -1 No path Bord Game #2: 1 1 4'
    mentions stdout 'board 1: right: no path'
}

@test "text that only looks like a heading costs the board before it" {
    three '[1]took 5 1\n[2][3]' "malformed: line 4: expected 'Board', found 'took'" right right
    three '[1][2][3]took 5 1\n' right right "malformed: line 10: expected 'Board', found 'took'"
}

@test "a path of any length is judged to its end, in any layout" {
    snl '2 1000 0 0 2 0 0' | tr ' ' '\n' >long
    exits 0 snl --check '2 1000 0 0 2 0 0' long
    sed 's/^999997$/999996/' long | exits 1 snl --check '2 1000 0 0 2 0 0' -
    mentions stdout 'board 1: wrong: shortest, but not the largest roll first: move 166666'
    mentions stdout 'board 2: right'
}

@test "a forgotten line break is named" {
    local fault='a line break is missing before the heading in'
    three 'Board Game #1:\n2\n1 7 9[2][3]' "malformed: line 3: $fault '9Board'" right right
    three 'Ready[1][2][3]' "malformed: line 1: $fault 'ReadyBoard'" right right
}

@test "a count has no leading zero, and a word is judged to its end" {
    wrong '3 0 0' 02 '1 7 9' "malformed: line 2: expected the number of moves, found '02'"
    wrong '3 0 0' "$(repeat 31 0)21" '7 9' "malformed: line 2: expected the number of moves, found '$(repeat 24 0)...'"
}

@test "a board too many" {
    exits 1 snl --check '1 2 0 0' - <<<'Board Game #1: 1 1 4 Board Game #2: 1 1 4'
    holds stdout 'board 1: right: 1 move' 'wrong: the answer goes on after board 1'
}

@test "only a bad puzzle or an unreadable answer is status 2" {
    printf '\377\376B\0o\0' | exits 1 snl --check '1 2 0 0' -
    mentions stdout 'save it as UTF-8'
    refuses 'snl: <argument>:1: board 1: ladder 3 2 does not go up' snl --check '1 2 1 0 3 2' boards.expected
    refuses 'snl: absent: cannot open: No such file or directory' snl --check boards.txt absent
}
