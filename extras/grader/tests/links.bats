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

@test "a link to another student's work gets no score, and the marker is told why, in any layout" {
    needs tar zip
    prepare
    work ann
    while read -r ann bob; do
        rm -rf class
        mkdir -p "$(dirname "class/$ann")" "$(dirname "class/$bob")"
        zip -qr "class/$ann" ann
        ln -sr "class/$ann" "class/$bob"
        tar -cf class.tar class
        class_scores SNL=class.tar 100 ''
        mentions marks/all/grades.csv "not marked: ${bob##*/} is a link"
        [ "$(find marks/all -name feedback.txt | wc -l)" -eq 1 ]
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
        class_scores MAZE=class.tar '' '' 0 ''
        find marks stdout stderr -type f -exec cat {} + | omits PRIVATE
        mentions marks/all/ed.tar/feedback.txt 'which the grader does not follow: maze.cpp.'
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

@test "a class that is packed as turnin keeps it gets no scores, and unpacked it does" {
    needs tar
    prepare
    work up
    mkdir -p class/on_time
    for name in ann bob; do
        tar -czf class/on_time/$name-1.tgz up
        ln -s on_time/$name-1.tgz class/$name.tgz
    done
    tar -cf class.tar class
    class_scores SNL=class.tar '' '' 100
    mentions stdout 'unpack the download and name its folder'
    omits 'hand in the file' stdout marks/all/grades.csv
    class_scores SNL=class 100 100 100
}

@test "a link that is kept counts as its file, in a folder, an archive and a packed class" {
    needs tar g++ javac
    prepare
    work class/a-makefile
    mv class/a-makefile/Makefile{,.linux}
    ln -s Makefile.linux class/a-makefile/Makefile
    work up
    mkdir class/b-archive
    tar -cf class/b-archive/final up
    ln -s final class/b-archive/pa.tar
    work class/c-system
    mv class/c-system/Makefile "$LENT"
    ln -s "$LENT/Makefile" class/c-system
    put mazes/a-cpp/maze.txt "$(solver_source maze)"
    ln -s maze.txt mazes/a-cpp/maze.cpp
    put mazes/b-java/.source "$(<"$ROOT/extras/grader/tests/java/school/Maze.java")"
    ln -s .source mazes/b-java/Maze.java
    for trial in SNL=class:100 MAZE=mazes:; do
        setting=${trial%:*}
        folder=${setting#*=}
        mkdir "packed-$folder"
        for student in "$folder"/*; do tar -cf "packed-$student.tar" "$student"; done
        tar -cf "$folder.tar" "$folder"
        for download in "$folder" "$folder.tar" "packed-$folder"; do
            # shellcheck disable=SC2086
            class_scores "${setting%=*}=$download" 100 100 ${trial#*:}
        done
    done
}

@test "a link still leads to its file once the upload is copied and tidied" {
    needs tar
    one_case
    odd=$'d\xE9j\xE0'
    for text in '../pa 4/inc/solve.sh' "$odd/solve.sh" "$WORK/up/pa 4/inc/solve.sh"; do
        rm -rf up
        work 'up/pa 4'
        mkdir "up/pa 4/inc" "up/pa 4/$odd"
        cp 'up/pa 4/solve.sh' "up/pa 4/$odd"
        mv 'up/pa 4/solve.sh' 'up/pa 4/inc'
        ln -s "$text" 'up/pa 4/solve.sh'
        for upload in up 'up/pa 4'; do scores 100 SNL="$upload" CASES=cases; done
        [[ $text != ..* ]] || { tar -cf up.tar up && scores 100 SNL=up.tar CASES=cases; }
    done
}

@test "each of a student's entries may be a link that the marker made" {
    prepare
    work kept
    mkdir class
    ln -s "$WORK/kept/Makefile" class/ann_11_90001_Makefile
    ln -s ../kept/solve.sh class/ann_11_90002_solve.sh
    class_scores SNL=class 100
}

@test "a link that leads nowhere costs right work nothing, and leaves only its own row without a score" {
    needs tar
    prepare
    work up
    while read -r ann beside bob; do
        for kind in absent loop; do
            rm -rf class
            mkdir -p "$(dirname "class/$ann")" "$(dirname "class/$bob")"
            tar -cf "class/$ann" up
            for link in "$beside" "$bob"; do
                if [ $kind = loop ]; then ln -s "${link##*/}" "class/$link"; else ln -s absent "class/$link"; fi
            done
            tar -cf class.tar class
            for download in class class.tar; do
                class_scores SNL=$download 100 ''
                mentions marks/all/grades.csv "not marked: $bob is a link that leads nowhere"
            done
        done
    done <<'END'
ann/pa.tar ann/snl.cpp bob
ann_11_90001_pa.tar ann_11_90002_notes.pdf bob_12_90003_pa.zip
ann_11_90001_pa.tar ann_11_90002_pa-1.tar bob_12_90003_snl.cpp
ann_11_90001_pa.tar ann_11_90002_snl.cpp stray
Ann_11_assignsubmission_file_pa.tar Ann_11_assignsubmission_file_snl.cpp Bob_12_assignsubmission_file
Ann_11_assignsubmission_file/pa.tar Ann_11_assignsubmission_file/snl.cpp Bob_12_assignsubmission_file
assignment_1_export/submission_1/pa.tar assignment_1_export/submission_1/snl.cpp submission_2
END
}

@test "an entry that leads nowhere may be the work that would have earned the lost marks" {
    prepare
    put cases/inputs/snl/b.txt '1 6 0 0'
    put class/ann_11_90001_Makefile 'all: ; cp solve.sh snl'
    put class/ann_11_90002_solve.sh '#!/bin/sh' "printf 'Board Game #1:\\n4\\n1 7 13 19 25\\n'"
    class_scores SNL=class 50
    ln -s absent class/ann_11_90003_solve-1.sh
    exits 2 env SNL=class CASES=cases grader gradebook
    mentions stdout 'not marked: ann_11_90003_solve-1.sh is a link that leads nowhere'
}

@test "a link out of a folder is not followed, and is no zero if it leads to work" {
    one_case
    work kept
    mkdir up
    ln -s "$WORK"/kept/* up
    gives_no_mark 'Makefile is a link that leads out' env SNL=up CASES=cases grader grade
    rm -r kept
    scores 0 SNL=up CASES=cases
    mentions stdout 'which the grader does not follow: Makefile, solve.sh.'
}

@test "a cut link that the build never used is only listed" {
    needs tar g++
    prepare
    put class/ann/maze.cpp 'int main() { return 0 }'
    put home/compile_commands.json '[]'
    ln -s "$WORK/home/compile_commands.json" class/ann
    tar -cf class/bob.tar class/ann
    tar -cf class.tar class
    class_scores MAZE=class.tar 0 0
    for feedback in marks/all/*/feedback.txt; do
        mentions "$feedback" "error: expected ';'"
        mentions "$feedback" 'which the grader does not follow: compile_commands.json.'
        omits 'hand in' "$feedback"
    done
}

@test "a link makes the grader neither read a closed file of the system nor change a jar there" {
    needs javac jar
    prepare
    put up/Maze.java "$(<"$ROOT/extras/grader/tests/java/school/Maze.java")"
    javac -d classes up/Maze.java
    jar cf "$LENT/old.jar" -C classes .
    cp "$LENT/old.jar" before.jar
    ln -s "$LENT/old.jar" up
    scores 100 MAZE=up CASES=cases
    cmp "$LENT/old.jar" before.jar
    (umask 077 && put "$LENT/diary" 'class PRIVATE { void main() { PRIVATE words } }')
    ln -sf "$LENT/diary" up/Maze.java
    scores 0 MAZE=up CASES=cases
    omits PRIVATE stdout
}
