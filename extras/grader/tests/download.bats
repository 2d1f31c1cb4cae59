#!/usr/bin/env bats
# A class's download from each course system, packed and unpacked.

load ../../tests/helpers
load submissions

# work START [END]: a right solver as the files STARTMakefileEND and STARTsolveEND.sh. A {} in START is a file's number.
work() {
    lend plain-snl
    put "${1/'{}'/1}Makefile${2:-}" 'all: ; cp solve.sh snl'
    put "${1/'{}'/2}solve${2:-}.sh" '#!/bin/sh' "exec '$LENT/plain-snl' \"\$1\""
}

# rows_of DOWNLOAD [SETTING...]: marks it on one case, and writes its rows into the file "rows".
rows_of() {
    put cases/inputs/snl/a.txt '1 5 0 0'
    rm -rf marks
    exits 0 env SNL="$1" CASES=cases REPORTS=marks "${@:2}" "$ROOT/tests/bin/grader" gradebook
    sed 1d marks/grades.csv >rows
}

# gives OPENING ROW...: the folder "class" gives these rows, and stays as it was. So do its zips, with and without a
# folder around them. In a layout, no stray beside or among the entries changes them.
gives() {
    needs zip unzip
    rm -rf before ./*.zip around
    cp -R class before
    (cd class && zip -qry ../flat.zip .)
    zip -qry wrapped.zip class
    for download in flat.zip wrapped.zip class; do
        rows_of $download LC_ALL=C
        [ "$(head -n 1 stdout)" = "$1" ]
        holds rows "${@:2}"
    done
    diff -r before class
    [[ $1 == 'A download from'* ]] || return 0
    mkdir around
    cp -R class around
    touch around/{,class/}{notes.txt,.DS_Store} around/class/rubric.pdf
    work around/class/zz-solution/
    rows_of around
    grep -v '^zz-solution,100,' rows >students
    holds students "${@:2}"
    mentions stdout 'zz-solution fits no pattern, and gets a row of its own'
    mentions stdout 'rubric.pdf is no work, and is passed over'
    [ "$(grep -c 'notes.txt is no work' stdout)" -eq 2 ]
    omits DS_Store stdout
}

NO_LAYOUT="No course system's layout, so each entry is a student:"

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
    [ "$(head -n 1 marks/grades.csv)" = $'\357\273\277submission,score,case-1,note,name,id' ]
    mentions stdout 'nothing to build: submission_103 (=Cy)'
    mentions stdout 'the download lists submission_104, but holds no such folder'
}

@test "Gradescope: a long name goes on in the next line" {
    work class/submission_1/
    put class/submission_metadata.yml submission_1: '  :submitters:' '  - :name: Maria de los' '      Angeles Ruiz' \
        '    :sid: 1' "  - :name: \"J\\xF6 Long-\\" '      winded' '      Name"' '    :sid: 2'
    gives 'A download from Gradescope, with 1 student' \
        'submission_1,100,10,,"Maria de los Angeles Ruiz; Jö Long-winded Name","1; 2"'
}

@test "Canvas: teammates, a ninth hand-in, anonymous work and an older late" {
    work 'class/lee_4711_90000{}_'
    work 'class/kim_4712_90000{}_'
    work 'class/ng_4713_90002{}_' -0f8fad5b-d9cb-469f-a165-70867728950e
    work 'class/anon_aB3xZ_90003{}_'
    work 'class/LATE_anon_Qw9zz_90004{}_'
    work 'class/wu_late_4714_90005{}_'
    gives 'A download from Canvas, with 6 students' LATE_anon_Qw9zz,100,10,late,,Qw9zz anon_aB3xZ,100,10,,,aB3xZ \
        kim_4712,100,10,,kim,4712 lee_4711,100,10,,lee,4711 ng_4713,100,10,,ng,4713 wu_late_4714,100,10,late,wu,4714
}

@test "Canvas: all files of one user, under their own names" {
    work 'class/lee_11_9000{}_'
    put class/lee_11_90003_Report_1_2_final.pdf '%PDF'
    work 'class/lee_12_9001{}_'
    work 'class/de_la_cruz_LATE_13_9002{}_' -1
    put class/de_la_cruz_LATE_13_text.html 'Sorry'
    put class/müller_14_link.html 'A link'
    gives 'A download from Canvas, with 4 students' 'de_la_cruz_LATE_13,100,10,late,de_la_cruz,13' \
        'lee_11,100,10,,lee,11' 'lee_12,100,10,,lee,12' \
        'müller_14_link.html,0,0,"nothing to build; handed in no files",müller,14'
}

@test "Canvas: -1 may be part of a true name, or mark a newer version" {
    work 'class/ann_11_9000{}_' -1
    put class/ann_11_90001_Makefile-1 'all: ; cp solve-1.sh snl'
    work 'class/bob_12_10000{}_' -1
    put class/bob_12_90099_Makefile 'all: ; false'
    work 'class/cy_13_9001{}_' -1
    put class/cy_13_90013_README 'Canvas calls it solve-1.sh'
    gives 'A download from Canvas, with 3 students' 'ann_11,100,10,,ann,11' \
        'bob_12,100,10,picked snl with Makefile-1 over Makefile,bob,12' 'cy_13,100,10,,cy,13'
}

@test "Canvas: a quiz gives the user's id, and not the question's" {
    work 'class/lee_ann4711_question_98765_123456{}_'
    work 'class/ray_bob4712_question_98765_123457{}_'
    gives 'A download from Canvas, with 2 students' lee_ann4711_question_98765,100,10,,lee_ann,4711 \
        ray_bob4712_question_98765,100,10,,ray_bob,4712
}

@test "Canvas: short numbers need NAMES" {
    work 'class/lee_11_90{}_'
    rows_of class
    [ "$(head -n 1 stdout)" = "$NO_LAYOUT 2 students" ]
    rows_of class 'NAMES={name}_{id}_*_{file}'
    holds rows lee_11,100,10,,lee,11
}

@test "Canvas: a latecomer is one row, and is told which of their own files was marked" {
    needs zip
    work right/
    put wrong/Makefile 'all: ; cp /bin/true snl'
    mkdir class
    zip -qj class/lee_11_90001_pa8.zip right/*
    zip -qj class/lee_11_90002_pa8-1.zip wrong/*
    gives 'A download from Canvas, with 1 student' 'lee_11,100,10,picked snl in pa8.zip over snl in pa8-1.zip,lee,11'
    rm class/*
    work 'class/lee_11_9000{}_'
    for n in 3 4; do put "class/lee_11_9000${n}_test$n.cpp" 'int main() {}'; done
    gives 'A download from Canvas, with 1 student' lee_11,100,10,,lee,11
}

@test "loose sources that use each other are one upload, though each has a main, and two of one name are not" {
    put class/lee_11_90001_Maze.java 'class Maze { Graph graph; void main() {} }'
    put class/lee_11_90002_Graph.java 'class Graph { void main() {} }'
    rows_of class
    [ "$(head -n 1 stdout)" = 'A download from Canvas, with 1 student' ]
    rm class/*
    for id in 1 2; do work "class/PA_8_202400${id}_"; done
    rows_of class
    [ "$(head -n 1 stdout)" = "$NO_LAYOUT 4 students" ]
}

@test "names that fit a layout by chance are not believed, and the run says why" {
    needs zip
    work right/
    put wrong/Makefile 'all: ; cp /bin/true snl'
    mkdir class
    for names in AnnLee:BobRay snl:snl; do
        rm -f class/*
        zip -qj "class/PA_8_2024001_${names%:*}.zip" right/*
        zip -qj "class/PA_8_2024002_${names#*:}.zip" wrong/*
        gives "$NO_LAYOUT 2 students" "PA_8_2024001_${names%:*}.zip,100,10," "PA_8_2024002_${names#*:}.zip,0,0,wrong answer"
        mentions stdout 'fit Canvas, but that would give a student several whole uploads'
    done
}

@test "whatever their uploads are, students whose names fit Canvas by chance get a row each" {
    RANDOM=36
    for _ in {1..12}; do
        rm -rf class
        count=$((RANDOM % 5 + 2))
        for ((n = 1; n <= count; n++)); do
            start=class/PA_8_202400${n}_Student$n
            case $((RANDOM % 3)) in
            0) put "$start/Makefile" 'all:' ;;
            1) put "$start.cpp" 'int main() {}' ;;
            2) put "$start.zip" 'torn' ;;
            esac
        done
        rows_of class
        [ "$(wc -l <rows)" -eq $count ]
    done
    for n in 7 8; do put "class/PA_8_202400${n}_Student$n/Makefile" 'all:'; done
    put class/pa_8_2024009_Other/Makefile 'all:'
    rows_of class
    [ "$(wc -l <rows)" -eq $((count + 3)) ]
}

@test "a folder that wraps the students is gone through, though it fits NAMES itself" {
    work 'class/PA8 (Snakes)/Lee, Ann(alee)/'
    work 'class/PA8 (Snakes)/Ray, Bob(bray)/Submission attachment(s)/'
    for version in 'draft(1)' 'draft(2)'; do put "class/PA8 (Snakes)/Lee, Ann(alee)/$version/notes.txt" 'No work'; done
    NAMES='{name}({id})' gives 'A download from the system that NAMES describes, with 2 students' \
        '"Lee, Ann(alee)",100,10,,"Lee, Ann",alee' '"Ray, Bob(bray)",100,10,,"Ray, Bob",bray'
}

@test "a student whose name starts with a dot is not hidden" {
    work 'class/. Putri_31_assignsubmission_file/'
    work 'class/. Sari_32_assignsubmission_file_'
    touch 'class/._. Putri_31_assignsubmission_file'
    gives 'A download from Moodle, with 2 students' '. Putri_31_assignsubmission_file,100,10,,. Putri,31' \
        '. Sari_32_assignsubmission_file,100,10,,. Sari,32'
}

@test "Moodle: all with one id, in folders or flat" {
    work 'class/Lee, Jo_11_assignsubmission_file/'
    put 'class/Lee, Jo_11_assignsubmission_onlinetext/onlinetext.html' 'Hello'
    work 'class/Lee, Jo_12_assignsubmission_file_/'
    work 'class/Zoë 2_13_assignsubmission_file_'
    put class/Kim_14_assignsubmission_onlinetext_/onlinetext.html 'Hello'
    work 'class/Default group_assignsubmission_file/'
    gives 'A download from Moodle, with 5 students' 'Default group_assignsubmission_file,100,10,,Default group,' \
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

@test "Brightspace: all with one id, and the best of their attempts" {
    work 'class/11111-500 - Ann Lee - Mar 18, 2024 926 PM - '
    work 'class/22222-500 - Bo - Kim - Mar 9, 2024 100 AM/'
    put 'class/22222-500 - Bo - Kim - Mar 10, 2024 100 AM/Makefile' 'all: ; cp /bin/true snl'
    put class/index.html '<html>'
    gives 'A download from Brightspace, with 2 students' \
        '"11111-500 - Ann Lee - Mar 18, 2024 926 PM",100,10,,Ann Lee,11111' \
        '22222-500 - Bo - Kim,100,10,"picked snl in attempt Mar 9, 2024 100 AM over Makefile in attempt Mar 10, 2024 100 AM; the best of 2 attempts",Bo - Kim,22222'
    mentions stdout 'index.html is no work'
}

@test "NAMES describes any other system, and settings.txt records it" {
    work 'class/PA8/Lee, Ann(alee)/Submission attachment(s)/'
    work 'class/PA8/Kim, Bo(bkim)/Submission attachment(s)/'
    put class/PA8/grades.csv 'Display ID,ID'
    NAMES='{name}({id})' gives 'A download from the system that NAMES describes, with 2 students' \
        '"Kim, Bo(bkim)",100,10,,"Kim, Bo",bkim' '"Lee, Ann(alee)",100,10,,"Lee, Ann",alee'
    exits 0 env SETTINGS=marks/settings.txt REPORTS=again grader gradebook
    cmp {marks,again}/grades.csv
    work late/cy/
    rows_of late SETTINGS=again/settings.txt
    holds rows cy,100,10,
    refuses 'gradebook: NAMES fits no entry of late' env SNL=late NAMES='{name}({id})' grader gradebook
    refuses 'gradebook: NAMES needs {id} or {name}' env SNL=late NAMES='{file}' grader gradebook
}

@test "NAMES may pick out attempts and files, and its other signs stand for themselves" {
    work 'class/PA8.a+_ann_Versuch_1_'
    put 'class/PA8.b+_ann_Versuch_2_Makefile' 'all: ; cp /bin/true snl'
    work 'class/PA8.c+_bob_b_Versuch_1_'
    put class/PA8xd+_cy_Versuch_1_notes.txt 'No dot'
    rows_of class 'NAMES=PA8.*+_{id}_Versuch_{attempt}_{file}'
    holds rows 'PA8.,100,10,"picked snl in attempt 1 over snl in attempt 2; the best of 2 attempts",,ann' \
        PA8.c+_bob_b_Versuch_1,100,10,,,bob_b
    mentions stdout 'PA8xd+_cy_Versuch_1_notes.txt is no work'
}

@test "NAMES with no id goes by the name, and settings.txt keeps its accents" {
    work 'class/Übung 8 - Zoë - '
    work 'class/Übung 8 - Bo - '
    rows_of class 'NAMES=Übung 8 - {name} - {file}'
    holds rows 'Übung 8 - Bo,100,10,,Bo,' 'Übung 8 - Zoë,100,10,,Zoë,'
    exits 0 env SETTINGS=marks/settings.txt REPORTS=again grader gradebook
    cmp {marks,again}/grades.csv
}

@test "ordinary names are never taken for a layout, and two students never become one row" {
    needs zip
    work up/
    mkdir class
    for name in team_1_2_final team_1_3_final; do zip -qj class/$name.zip up/*; done
    gives "$NO_LAYOUT 2 students" team_1_{2,3}_final.zip,100,10,
    cp class/{team_1_3_final,ann}.zip
    gives "$NO_LAYOUT 3 students" {ann,team_1_2_final,team_1_3_final}.zip,100,10,
    rm class/team_1_3_final.zip
    gives "$NO_LAYOUT 2 students" {ann,team_1_2_final}.zip,100,10,
    holds stderr 'gradebook: if the entries of the download are not one to a student, describe their names with NAMES'
}

@test "a student who kept a downloaded file is one student, and changes no other row" {
    work class/ann/
    put class/ann/old/lee_4711_900001_snl.cpp '// From last year'
    work class/bob/
    gives "$NO_LAYOUT 2 students" ann,100,10, bob,100,10,
}

@test "one folder is one student, with a warning, unless it is all of a packed download and holds no source" {
    needs zip unzip
    work late/ann/src/
    put late/ann/tests/board.txt '1 5 0 0'
    zip -qr late.zip late
    (cd late/ann && zip -qr ../../ann.zip src)
    for download in late late.zip; do
        rows_of $download
        holds rows ann,100,10,
        mentions stderr 'ann is marked as one student'
    done
    rows_of ann.zip
    holds rows src,100,10,
    work late/bob/
    put notes.txt 'From the instructor'
    zip -qr late.zip late notes.txt
    rows_of late.zip
    holds rows ann,100,10, bob,100,10,
    mentions stderr 'if the entries of late are not one to a student'
    mentions stdout 'notes.txt is no work'
}

@test "the marks of an earlier run inside the download are no student" {
    work class/ann/
    work class/bob/
    rows_of class
    mv marks class/first
    exits 0 env SETTINGS=class/first/settings.txt REPORTS=class/second grader gradebook
    cmp class/{first,second}/grades.csv
    mentions stdout 'first holds the marks of an earlier run'
    touch class/ann/{grades.csv,feedback.txt}
    rows_of class
    holds rows ann,100,10, bob,100,10,
}

@test "make grade does not mark a whole class as one submission" {
    work class/ann/
    rows_of class
    exits 2 env SETTINGS=marks/settings.txt grader grade
    mentions stderr 'make gradebook'
    scores 100 SETTINGS=marks/settings.txt SNL=class/ann REPORTS=one
    scores 100 SETTINGS=one/settings.txt
}

@test "accents survive a zip as Moodle or Java writes it, or else the run says what to install" {
    needs bsdtar unzip jar
    work 'class/José Núñez_31_assignsubmission_file/'
    LC_ALL=C.UTF-8 jar cMf class.zip -C class .
    rows_of class.zip
    holds rows 'José Núñez_31_assignsubmission_file,100,10,,José Núñez,31'
    omits bsdtar stdout
    rows_of class.zip "$(path_without bsdtar)"
    mentions rows ',100,10,'
    mentions stdout 'install bsdtar'
}

@test "a download in LZMA or 7z is marked with bsdtar, and is refused for want of it" {
    needs bsdtar unzip 7z
    work class/ann/
    lines 200 '# It has to be worth compressing.' >>class/ann/Makefile
    7z a -mm=LZMA class.zip class
    7z a class.7z class
    for download in class.zip class.7z; do
        rows_of $download
        holds rows ann,100,10,
        refuses "gradebook: $download needs bsdtar: install it" env "$(path_without bsdtar)" SNL=$download grader gradebook
    done
}

@test "a download may be a compressed tar" {
    needs tar gzip
    work 'class/lee_11_9000{}_'
    work 'class/zoë_12_9100{}_'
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
