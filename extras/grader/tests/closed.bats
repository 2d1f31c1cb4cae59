#!/usr/bin/env bats
# What the marker may not open is never taken for missing. Each test marks as a user whom the rights of files bind.

load ../../tests/helpers
load submissions
load markers

DENIED='cannot open: Permission denied'

# Mode 0 closes a file to its owner too, so it stands for another user's under any tester.
bound() {
    prepare
    # shellcheck disable=SC2034
    markers=(unprivileged)
}

teardown() {
    chmod -R u+rwX "$WORK"
    rm -rf "$WORK"
}

# work FOLDER: a right solver, with a part of it in a folder of its own.
work() {
    lend plain-snl
    put "$1/Makefile" 'all: ; cp src/solve.sh snl'
    put "$1/src/solve.sh" '#!/bin/sh' "exec '$LENT/plain-snl' \"\$1\""
}

# as_marker STATUS TASK SETTING...
as_marker() {
    exits "$1" unprivileged env HOME="$WORK/home" CASES=cases "${@:3}" project/tests/bin/grader "$2"
}

@test "work in a closed folder or file gets no score, the marker is told its path, and the rest are marked" {
    bound
    while read -r mode path; do
        work class/ann
        work class/bob
        chmod "$mode" "class/$path"
        before=$(ls -ld "class/$path")
        class_scores SNL=class '' 100
        grep "^ann,,,\"not marked: .*class/$path: $DENIED" marks/all/grades.csv
        [ ! -e marks/all/ann ]
        as_marker 2 grade SNL=class/ann
        mentions stderr "class/$path: $DENIED"
        holds stdout
        [ "$(ls -ld "class/$path")" = "$before" ]
        chmod 755 "class/$path"
    done <<'END'
644 ann
644 ann/src
0 ann
111 ann
0 ann/Makefile
0 ann/src/solve.sh
END
}

@test "an entry or a link that leads into a closed home is no link that leads nowhere" {
    needs tar
    bound
    work class/ann
    work theirs/pa
    ln -s "$WORK/theirs/pa" class/bob
    mkdir class/cy
    ln -s "$WORK/theirs/pa/Makefile" class/cy
    tar -cf class.tar class
    chmod 0 theirs
    for download in class class.tar; do
        class_scores SNL=$download 100 '' ''
        [ "$(grep -c "not marked: .*: $DENIED" marks/all/grades.csv)" = 2 ]
        omits nowhere stdout
    done
    for task in grade gradebook; do
        as_marker 2 $task SNL=class/bob
        holds stderr "$task: class/bob: $DENIED"
    done
    as_marker 2 stress SNL=theirs/pa/snl
    holds stderr "stress: theirs/pa/snl: $DENIED"
}

@test "beside closed notes only a full score stands, and what an editor has left does not count" {
    bound
    for name in ann bob cy dee; do work class/$name; done
    for name in bob cy; do put class/$name/src/solve.sh '#!/bin/sh' 'echo wrong'; done
    put class/dee/src/solve.sh '#!/bin/sh' "'$LENT/plain-snl' \"\$1\" | tr ' ' ,"
    for folder in {ann,bob,dee}/notes cy/{.idea,.git/objects,cmake-build-debug}; do
        put "class/$folder/file" words
        chmod 644 "class/$folder"
    done
    class_scores SNL=class 100 '' 0 ''
}

@test "a closed source of a Canvas download leaves only its own student without a score" {
    needs g++
    bound
    for student in ann_11_90001 bob_12_90002; do put class/${student}_maze.cpp "$(solver_source maze)"; done
    for part in 3 4 5 6 7; do put class/ann_11_9000${part}_part$part.cpp ''; done
    chmod 0 class/ann*
    class_scores MAZE=class '' 100
    mentions stdout 'A download from Canvas, with 2 students'
    mentions marks/all/grades.csv "not marked: class/ann_11_90001_maze.cpp: $DENIED"
}

@test "closed work is not merged with a classmate's, nor passed over as the marks of an earlier run" {
    needs g++
    bound
    for student in 2024001_Ann 2024002_Bob; do put class/PA_8_$student.cpp "$(solver_source maze)"; done
    chmod 0 class/*Ann.cpp
    class_scores MAZE=class '' 100
    work again/ann
    work again/bob/pa
    put again/bob/feedback.txt 'From last week'
    chmod 644 again/bob/pa
    class_scores SNL=again 100 ''
}

@test "a closed list of Gradescope's students stops the run, and is not taken for an empty one" {
    bound
    work assignment_1_export/submission_1
    put assignment_1_export/submission_metadata.yml submission_1: '  :submitters:' '  - :name: Ann'
    chmod 0 assignment_1_export/*.yml
    as_marker 2 gradebook SNL=assignment_1_export REPORTS=marks/all
    holds stderr "gradebook: assignment_1_export/submission_metadata.yml: $DENIED"
}

@test "a closed home or folder of libraries, and a word too long for a name, stop nothing" {
    bound
    work up
    mkdir -p theirs/{home,lib}
    chmod 0 theirs
    as_marker 0 grade SNL=up HOME="$WORK/theirs/home" LD_LIBRARY_PATH="$WORK/theirs/lib"
    mentions stdout 'Score: 100/100'
    exits 0 env SNL="env NOTE=$(repeat 300 x).txt $LENT/plain-snl" ROUNDS=1 grader stress
}

@test "closing any one file or folder of right work gives 100 or no score, and changes no classmate's row" {
    needs tar
    bound
    RANDOM=53
    work up
    put up/notes/todo.txt words
    put up/.vscode/settings.json '{}'
    mkdir -p plain moodle gradescope/assignment_1_export canvas
    for place in plain/{ann,bob} moodle/{Ann_11,Bob_12}_assignsubmission_file \
        gradescope/assignment_1_export/submission_{1,2}; do
        cp -R up "$place"
    done
    tar -cf canvas/bob_12_90009_pa.tar up
    put canvas/ann_11_90001_Makefile 'all: ; cp solve.sh snl'
    cp up/src/solve.sh canvas/ann_11_90002_solve.sh
    put canvas/ann_11_90003_notes.txt words
    put canvas/ann_11_90004_draft.cpp 'int main() {}'
    folder_modes=(0 111 444 644)
    for download in plain moodle gradescope canvas; do
        class_scores SNL=$download 100 100
        classmate=$(tail -n 1 marks/all/grades.csv)
        find $download | grep -e '/[Aa]nn' -e /submission_1 | sort >paths
        while read -r path; do
            mode=0
            [ ! -d "$path" ] || mode=${folder_modes[RANDOM % 4]}
            chmod "$mode" "$path"
            case $path in
            *notes* | *.vscode* | *draft*) class_scores SNL=$download 100 100 ;;
            *) class_scores SNL=$download '' 100 ;;
            esac </dev/null
            [ "$(tail -n 1 marks/all/grades.csv)" = "$classmate" ]
            chmod 755 "$path"
        done <paths
    done
}
