#!/usr/bin/env bats
# A link that came out of an archive is never followed out of its student's work. Each leads to a file of the test's.

load ../../tests/helpers
load submissions
load markers

# work FOLDER: a right solver that has no link in it.
work() {
    lend plain-snl
    put "$1/Makefile" 'all: ; cp solve.sh snl'
    put "$1/solve.sh" '#!/bin/sh' "exec '$LENT/plain-snl' \"\$1\""
}

@test "a link to another student's work earns nothing, and says why, in any layout" {
    needs tar zip
    prepare
    work ann
    while read -r ann bob; do
        rm -rf class
        mkdir -p "$(dirname "class/$ann")" "$(dirname "class/$bob")"
        zip -qr "class/$ann" ann
        ln -sr "class/$ann" "class/$bob"
        tar -cf class.tar class
        class_scores SNL=class.tar 100 0
        mentions marks/all/grades.csv ',0,0,a link in place of the work'
        cat marks/all/*/feedback.txt >feedback
        mentions feedback "is not followed, so hand in the file itself: ${bob##*/}."
    done <<'END'
ann.zip bob.zip
ann_11_90001_pa.zip bob_12_90002_pa.zip
Ann_11_assignsubmission_file/pa.zip Bob_12_assignsubmission_file/pa.zip
assignment_1_export/submission_1/pa.zip assignment_1_export/submission_2/pa.zip
END
}

@test "no text of a file that a link leads to reaches the marks, even where nothing is confined" {
    needs tar g++
    prepare
    put home/diary 'PRIVATE words'
    put home/names.yml submission_1: '  :submitters:' '  - :name: PRIVATE'
    put class/dee/Makefile 'all: ; cat maze.cpp; false'
    for link in cy.cpp dee/maze.cpp; do ln -s "$WORK/home/diary" class/$link; done
    cp home/diary "$LENT"
    ln -s "$LENT/diary" class/flo.cpp
    tar -cf class/ed.tar -C class dee
    tar -cf class.tar class
    mkdir -p assignment_1_export/submission_1
    ln -s "$WORK/home/names.yml" assignment_1_export/submission_metadata.yml
    tar -cf export.tar assignment_1_export
    for confine in yes no; do
        export CONFINE=$confine
        class_scores MAZE=class.tar 0 0 0 0
        find marks stdout stderr -type f -exec cat {} + | omits PRIVATE
        for student in cy.cpp dee ed.tar; do mentions marks/all/$student/feedback.txt 'A link that leads out'; done
        class_scores MAZE=export.tar 0
        find marks stdout stderr -type f -exec cat {} + | omits PRIVATE
    done
}

@test "a link within one student's work keeps working, and so does one that the marker made" {
    needs tar
    prepare
    work class/ann
    mkdir class/ann/source
    mv class/ann/solve.sh class/ann/source
    ln -s source/solve.sh class/ann
    work class/bob
    put class/bob/Makefile 'all: ; mkdir made && cp solve.sh made && cp later snl'
    ln -s made/solve.sh class/bob/later
    tar -cf class/cy.tar -C class ann
    tar -cf class.tar class
    class_scores SNL=class.tar 100 100 100
    mkdir gathered
    ln -s ../class/ann "$WORK/class/cy.tar" gathered
    class_scores SNL=gathered 100 100
}

@test "a second tool that tries a damaged archive follows no link that the first has left" {
    needs tar bsdtar
    prepare
    put home/diary 'PRIVATE words'
    put made/way/diary other
    ln made/way/diary made/cy.cpp
    tar -cf class.tar -C made way/diary cy.cpp
    tar --delete -f class.tar way/diary
    ln -s "$WORK/home" way
    tar -rf class.tar way
    exits 2 env MAZE=class.tar CASES=cases grader gradebook
    mentions stderr 'cannot be unpacked whole'
}
