#!/usr/bin/env bats
# One rule for a link out of a student's folder, whether its end is open or closed. Each leads to a file of the test's.
# shellcheck disable=SC2034

load ../../tests/helpers
load submissions
load markers

SECTION='Lost marks beside a link that may be work, and was not followed:'

teardown() {
    chmod -R u+rwX "$WORK"
    rm -rf "$WORK"
}

# Two cases, and the same right work in the folders "open" and "closed". Only root can enter the second.
prepare_ends() {
    needs tar
    prepare
    put cases/inputs/snl/b.txt '1 6 0 0'
    for home in open closed; do
        worth 100 $home/pa
        put $home/pa/compile_commands.json '[]'
    done
    chmod 0 closed
}

# worth 0|50|100 FOLDER
worth() {
    lend plain-snl
    put "$2/Makefile" 'all: ; cp solve.sh snl'
    case $1 in
    0) put "$2/solve.sh" '#!/bin/sh' 'echo wrong' ;;
    50) put "$2/solve.sh" '#!/bin/sh' "printf 'Board Game #1:\\n4\\n1 7 13 19 25\\n'" ;;
    100) put "$2/solve.sh" '#!/bin/sh' "exec '$LENT/plain-snl' \"\$1\"" ;;
    esac
}

# names_links STUDENT NAMES: the feedback, the note and the summary name just those.
names_links() {
    mentions "marks/all/$1/feedback.txt" "does not follow a link that leads out of your folder: $2. "
    grep "^$1,.*; link not followed: $2\"" marks/all/grades.csv
    sed -n "/^$SECTION/,\$p" stdout | grep -x "    $1: $2"
}

@test "beside a link to work, open or closed, a zero is no score, and any other mark under 100 names each link" {
    prepare_ends
    for home in open closed; do
        rm -rf class
        for score in 0 50 100; do
            worth $score class/s$score
            mkdir class/s$score/old
            ln -s "$WORK/$home/pa" class/s$score/final
            ln -s "$WORK/$home/pa/Makefile" class/s$score/old
        done
        tar -cf class.tar class
        for download in class class.tar; do
            class_scores SNL=$download '' 100 50
            names_links s50 'final, old/Makefile'
            mentions marks/all/grades.csv 's0,,,,"not marked: final is a link that leads out'
            grep -x s100,100,10,10, marks/all/grades.csv
            omits link marks/all/s100/feedback.txt
            omits '    s100' stdout
        done
    done
    scores 50 SNL=class/s50 CASES=cases
    mentions stdout 'out of your folder: final, old/Makefile. '
    mentions results.json 'out of your folder: final, old/Makefile. '
}

@test "a link to any closed file may be work, and root and an ordinary marker give the same mark beside it" {
    prepare_ends
    for home in closed open; do
        worth 50 class/$home
        ln -s "$WORK/$home/pa/compile_commands.json" class/$home
    done
    tar -cf class.tar class
    for download in class class.tar; do
        class_scores SNL=$download 50 50 # The ordinary marker comes last.
        names_links closed compile_commands.json
        omits remove stdout stderr
        omits '    open' stdout
    done
}

@test "nothing but a link into a closed home gets no score, in words that name the link and the system's error" {
    prepare_ends
    markers=(unprivileged)
    worth 100 class/ann
    mkdir class/bob
    ln -s "$WORK/closed/pa/compile_commands.json" class/bob
    tar -cf class.tar class
    for download in class class.tar; do
        class_scores SNL=$download 100 ''
        grep '^bob,,,,"not marked: compile_commands.json is a link that leads out.*Permission denied' marks/all/grades.csv
        omits remove stdout stderr
    done
}

@test "a link among hidden or editors' folders does not count, unless the work leads through it" {
    prepare_ends
    for home in open closed; do
        rm -rf class
        for student in a0 a50 b0 b50; do
            worth "${student:1}" class/$student
            mkdir class/$student/cmake-build-debug
            for place in .venv cmake-build-debug/_deps; do ln -s "$WORK/$home/pa" class/$student/$place; done
        done
        for student in b0 b50; do ln -s .venv/Makefile class/$student/final.cpp; done
        tar -cf class.tar class
        for download in class class.tar; do
            class_scores SNL=$download 0 50 '' 50
            names_links b50 final.cpp
            [ "$(grep -c link marks/all/grades.csv)" = 2 ]
        done
    done
}

@test "a link that is followed to a closed file is still a gap" {
    prepare_ends
    markers=(unprivileged)
    for student in ann bob; do worth 50 class/$student; done
    install -m 0 /dev/null "$LENT/snl.cpp"
    ln -s "$LENT/snl.cpp" class/bob
    tar -cf class.tar class
    for download in class class.tar; do
        class_scores SNL=$download 50 ''
        mentions marks/all/grades.csv 'bob/snl.cpp: cannot open: Permission denied'
    done
}

@test "no link out of a folder changes a mark above 0, whatever its name, its place, its end and the layout" {
    prepare_ends
    RANDOM=56
    names=(final lib.zip extra.cpp notes.txt .cache) places=(. src .git src/deep)
    ends=({open,closed}/pa{,/Makefile} missing)
    for number in {11..18}; do
        folder=class/Ann_${number}_assignsubmission_file
        worth 50 "$folder"
        for _ in 1 2 3; do
            place=$folder/${places[RANDOM % 4]}
            mkdir -p "$place"
            ln -sfn "$WORK/${ends[RANDOM % 5]}" "$place/${names[RANDOM % 5]}"
        done
    done
    tar -cf class.tar class
    for download in class class.tar; do
        class_scores SNL=$download 50 50 50 50 50 50 50 50
        cp marks/all/grades.csv $download.csv
    done
    diff class.csv class.tar.csv
}
