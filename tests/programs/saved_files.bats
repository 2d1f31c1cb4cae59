#!/usr/bin/env bats
# Files as people save them give the clean file's answer, wherever the reader's chunks cut them.
# shellcheck disable=SC2016  # The dollar signs in single quotes are awk's.

load ../helpers

# survives FILTER...: both samples keep their answers after passing through it.
survives() {
    "$@" <boards.txt >in
    exits 0 snl in
    cmp stdout boards.expected
    holds stderr
    "$@" <maze.txt >in
    exits 0 GraphTraversal in -
    cmp stdout maze.expected
}

prepend() {
    printf '%b' "$1"
    cat
}

@test "CRLF, CR and mixed line ends" {
    survives sed $'s/$/\r/'
    survives tr '\n' '\r'
    survives awk '{ printf "%s%s", $0, NR % 3 == 0 ? "\r" : NR % 3 == 1 ? "\r\n" : "\n" }'
}

@test "no final newline" {
    survives awk 'NR > 1 { print "" } { printf "%s", $0 }'
}

@test "blank lines, and blanks around lines" {
    survives sed G
    survives sed 's/.*/  & /'
}

@test "a UTF-8 byte order mark, before a number or a title" {
    survives prepend '\0357\0273\0277'
    survives prepend '\0357\0273\0277Title\n'
}

@test "other separators" {
    for separator in $'\t' $'\xc2\xa0' ',' ', ' ';' '|' ' | ' '   '; do
        survives sed "s/ /$separator/g"
    done
}

@test "title lines" {
    survives prepend 'Homework 4\n\n# 10 by 10\r  zoo 2\r\nÜbung 3\n'
    survives prepend "#$(repeat 70000 7)\n"
}

@test "a title starts with # or a letter of any alphabet, and with no other byte" {
    bash -s >titles <<'SCRIPT'
    for ((byte = 33; byte < 256; byte++)); do
        printf -v escape '\\x%x' $byte
        if printf "${escape}x\n1 1 0 0" | snl >/dev/null 2>&1; then printf '%x\n' $byte; fi
    done
SCRIPT
    # The separators , ; and | are passed over, and then the x starts a title.
    printf '%x\n' 35 44 59 {65..90} {97..122} 124 {195..225} {227..237} | diff - titles
}

@test "everything on one line, or a word to a line" {
    survives tr '\n' ' '
    survives tr ' ' '\n'
}

@test "lower case, and 0 for the bullseye" {
    survives tr '[:upper:]' '[:lower:]'
    survives tr O 0
}

@test "a large maze gives the clean file's route, however a seed has it saved" {
    bash -s "$ROOT/tests/programs/resave.awk" <<'SCRIPT'
    for seed in {1..60}; do
        generate maze long 40-130 40-130 seed=$seed >clean
        reference maze <clean >expected
        LC_ALL=C awk -v seed=$seed -f "$1" clean >saved
        GraphTraversal saved - | cmp - expected || { echo "seed $seed" && exit 1; }
    done
SCRIPT
}

@test "a bad cell is refused wherever it stands in a long row, whatever parts the cells" {
    bash -s >messages 2>&1 <<'SCRIPT'
    cells=(R-E B-SW R-N B-NE R-SE B-S R-W R-NW B-E B-N R-S B-SE R-E B-W O)
    for gap in ' ' , '|'; do
        for bad in R-X G-E R+E R-EE R-SEE R-E0 'R-E\xc2' 'R-E\xc2xx' 'R-SE\xc2' 'R-\xc5'; do
            for place in {4..8}; do
                row=("${cells[@]}")
                row[place]=$bad
                IFS=$gap
                printf '1 15\n%b\n' "${row[*]}" >in
                GraphTraversal in - || echo "$bad"
            done
        done
    done
SCRIPT
    sed -n "s/^GraphTraversal: in:2: expected a cell such as R-E, B-SW or O, found '\(.*\)'$/\1/p" messages >found
    grep -v ^GraphTraversal messages | diff - found
    [ "$(wc -l <found)" -eq 150 ]
}

@test "a chunk may end at any byte of a number, a cell, a CRLF or a no-break space" {
    repeat 65536 ' ' >blanks
    for ((cut = 0; cut < 26; cut++)); do
        head -c $((65536 - cut)) blanks >pad
        { cat pad && printf '1\r\n10 1\302\2400\r\n02 100\r\nend'; } | exits 0 snl
        holds stdout 'Board Game #1:' 1 '1 2+100'
        holds stderr "snl: <stdin>:4: warning: ignoring 'end' and all else after board 1"
        { cat pad && printf '2 3\r\nR-E B-SE R-NW\r\nB-N\302\240B-N O'; } | exits 0 GraphTraversal - -
        holds stdout '1E 1SE'
    done
}

@test "a file may end exactly where a chunk does" {
    { repeat $((65536 - 13)) ' ' && printf '1 10 1 0 2 99'; } | exits 0 snl
    holds stdout 'Board Game #1:' 2 '1 2+99 100'
}
