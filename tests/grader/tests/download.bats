#!/usr/bin/env bats
# A class's download from each course system, packed and unpacked.

load ../../helpers
load submissions

# work START [END]: a right solver as the files STARTMakefileEND and STARTsolveEND.sh. A {} in START is a file's number.
work() {
    lend plain-snl
    put "${1/'{}'/1}Makefile${2:-}" 'all: ; cp solve.sh snl'
    put "${1/'{}'/2}solve${2:-}.sh" '#!/bin/sh' "exec '$WORK/plain-snl' \"\$1\""
}

# gives OPENING ROW...: the folder "class" and its zip both give these rows, on one case, and stay as they were.
gives() {
    needs zip unzip
    put cases/inputs/snl/a.txt '1 5 0 0'
    rm -rf before class.zip unpacked packed
    cp -R class before
    (cd class && zip -qry ../class.zip .)
    exits 0 env SNL=class.zip CASES=cases REPORTS=packed LC_ALL=C grader gradebook
    exits 0 env SNL=class CASES=cases REPORTS=unpacked grader gradebook
    [ "$(head -n 1 stdout)" = "$1" ]
    sed 1d unpacked/grades.csv >rows
    holds rows "${@:2}"
    cmp {packed,unpacked}/grades.csv
    diff -r before class
}

@test "Gradescope: a row for each folder, with its team's names and ids" {
    for id in 101 102; do work class/assignment_77_export/submission_$id/; done
    mkdir class/assignment_77_export/submission_103
    cat >class/assignment_77_export/submission_metadata.yml <<'END'
---
submission_101:
  :submitters:
  - :name: Zoë O'Neil
    :sid: '007'
    :email: zoe@example.edu
  :history:
  - :submitters:
    - :name: Someone Earlier
  :results:
    output: |
      submission_102:
        :submitters:
        - :name: Forged
submission_102:
  :created_at: 2026-03-17 21:04:55
  :submitters:
  - :email: jo@example.edu
    :sid:
    :name: "Doe, \"J\xF6\""
  - :sid: 12
    :name: 'D''Arcy'
submission_103:
  :submitters:
  - :name: =Cy
    :sid: '3'
submission_104:
  :submitters:
  - :name: Lost
END
    gives 'A download from Gradescope, with 3 students' "submission_101,100,10,,Zoë O'Neil,007" \
        "submission_102,100,10,,\"Doe, \"\"Jö\"\"; D'Arcy\",\"jo@example.edu; 12\"" \
        "submission_103,0,0,nothing to build,'=Cy,3"
    [ "$(head -n 1 packed/grades.csv)" = $'\357\273\277submission,score,case-1,note,name,id' ]
    mentions stdout 'nothing to build: submission_103 (=Cy)'
    mentions stdout 'the download lists submission_104, but holds no such folder'
}

@test "Canvas: all files of one user, under their own names" {
    work 'class/lee_11_90{}_'
    put class/lee_11_903_Report_1_2_final.pdf '%PDF'
    work 'class/lee_12_91{}_'
    work 'class/de_la_cruz_LATE_13_92{}_' -1
    put class/de_la_cruz_LATE_13_text.html 'Sorry'
    put class/müller_14_link.html 'A link'
    gives 'A download from Canvas, with 4 students' 'de_la_cruz_LATE_13,100,10,late,de_la_cruz,13' \
        'lee_11,100,10,,lee,11' 'lee_12,100,10,,lee,12' \
        'müller_14_link.html,0,0,"nothing to build; handed in no files",müller,14'
}

@test "Canvas: -1 may be part of a true name, or mark a newer version" {
    work 'class/ann_11_90{}_' -1
    put class/ann_11_901_Makefile-1 'all: ; cp solve-1.sh snl'
    work 'class/bob_12_100{}_' -1
    put class/bob_12_999_Makefile 'all: ; false'
    work 'class/cy_13_91{}_' -1
    put class/cy_13_913_README 'Canvas calls it solve-1.sh'
    gives 'A download from Canvas, with 3 students' 'ann_11,100,10,,ann,11' \
        'bob_12,100,10,"picked snl in the newest files over Makefile in the files with Makefile, Makefile in the files as named",bob,12' 'cy_13,100,10,,cy,13'
}

@test "Moodle: all with one id, in folders or flat" {
    work 'class/Lee, Jo_11_assignsubmission_file/'
    put 'class/Lee, Jo_11_assignsubmission_onlinetext/onlinetext.html' 'Hello'
    work 'class/Lee, Jo_12_assignsubmission_file_/'
    work 'class/Zoë 2_13_assignsubmission_file_'
    put class/Kim_14_assignsubmission_onlinetext_/onlinetext.html 'Hello'
    gives 'A download from Moodle, with 4 students' \
        'Kim_14_assignsubmission_onlinetext_,0,0,"nothing to build; handed in no files",Kim,14' \
        '"Lee, Jo_11_assignsubmission_file",100,10,,"Lee, Jo",11' \
        '"Lee, Jo_12_assignsubmission_file_",100,10,,"Lee, Jo",12' 'Zoë 2_13_assignsubmission_file,100,10,,Zoë 2,13'
}

@test "Blackboard: the last attempt of one user" {
    needs zip
    first=attempt_2026-03-09-23-59-59 last=attempt_2026-03-17-21-04-55
    work up/
    mkdir class
    zip -qj "class/PA_8 (snl)_lee_${last}_pa8.zip" up/*
    put "class/PA_8 (snl)_lee_${first}_Makefile" 'all: ; false'
    work "class/PA_8 (snl)_lee_jo_${first}_"
    touch "class/PA_8 (snl)_"{lee,lee_jo}_{$first,$last}.txt "class/PA_8 (snl)_kim_$last.txt"
    gives 'A download from Blackboard, with 3 students' \
        "PA_8 (snl)_kim_$last.txt,0,0,\"nothing to build; handed in no files\",,kim" \
        "PA_8 (snl)_lee_${last}_pa8.zip,100,10,the last of 2 attempts,,lee" \
        "PA_8 (snl)_lee_jo_$first,100,10,the last of 2 attempts that has files,,lee_jo"
}

@test "ordinary names are never taken for a layout, and two students never become one row" {
    needs zip
    work up/
    mkdir class
    for name in team_1_2_final team_1_3_final; do zip -qj class/$name.zip up/*; done
    gives "No course system's layout, so each entry is a student: 2 students" team_1_{2,3}_final.zip,100,10,
    mv class/team_1_3_final.zip class/ann.zip
    gives "No course system's layout, so each entry is a student: 2 students" {ann,team_1_2_final}.zip,100,10,
    holds stderr
}

@test "a class of one folder, or a stray file among Canvas's, is marked with a warning" {
    work class/section/ann/
    gives "No course system's layout, so each entry is a student: 1 student" section,100,10,
    mentions stderr 'section is marked as one student'
    rm -r class
    work 'class/lee_11_90{}_'
    touch class/notes.txt
    exits 0 env SNL=class grader gradebook
    mentions stdout 'if it is from Canvas, take out class/notes.txt'
}

@test "a download may be a compressed tar" {
    needs tar gzip
    work 'class/lee_11_90{}_'
    work 'class/zoë_12_91{}_'
    put cases/inputs/snl/a.txt '1 5 0 0'
    tar -czf 'week 3.tar.gz' class
    exits 0 env SNL='week 3.tar.gz' CASES=cases grader gradebook
    sed 1d gradebook/grades.csv >rows
    holds rows lee_11,100,10,,lee,11 zoë_12,100,10,,zoë,12
}

@test "a damaged download is refused" {
    needs unzip
    printf 'PK\003\004 torn' >class.zip
    exits 2 env SNL=class.zip grader gradebook
    mentions stderr 'class.zip cannot be unpacked whole'
    [ ! -e gradebook ]
}
