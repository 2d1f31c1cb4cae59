#!/usr/bin/env bats
# make gradebook, and the folder REPORTS.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

HEADER=$'\357\273\277'submission,score,case-1,case-2,case-3,case-4,case-5,case-6,case-7,case-8,case-9,case-10,note
TENS=10,10,10,10,10,10,10,10,10,10 ZEROS=0,0,0,0,0,0,0,0,0,0

@test "folders, archives and source files each get a row, and no failure stops the rest" {
    needs zip unzip g++
    submission GraphTraversal "$SOLVE_MAZE" class/ann
    (cd class && zip -qry bob.zip ann)
    put class/cy.cpp "$(solver_source maze)"
    mkdir class/dee class/.git
    printf 'PK\003\004' >class/ed.zip
    submission GraphTraversal './reference maze <input.txt >output.txt 2>&1; true' class/flo
    touch class/.DS_Store class/submission_metadata.yml
    exits 0 env SEED=1 MAZE=class grader gradebook
    holds gradebook/grades.csv "$HEADER" "ann,100,$TENS," "bob.zip,100,$TENS," "cy.cpp,100,$TENS," \
        "dee,0,$ZEROS,nothing to build" "ed.zip,0,$ZEROS,unreadable archive" \
        "flo,0,$ZEROS,\"missing output file; CALL=fixed would do better\""
    [ "$(head -n 1 stdout)" = "No course system's layout, so each entry is a student: 6 students" ]
    sed -n 2,7p stdout | cut -d ' ' -f 1 >counts
    holds counts {1,2,3,4,5,6}/6
    grep -qx './6 bob.zip 100' stdout
    tail -n 5 stdout >summary
    holds summary 'Median: 50' 'Zeros:' '    missing output file (try CALL=fixed): flo' '    nothing to build: dee' \
        '    unreadable archive: ed.zip'
}

@test "a student's feedback is what make grade prints, and make grade writes the same reports" {
    submission GraphTraversal './reference maze | sed "s/^1/2/"' class/ann
    exits 0 env MAZE=class CALL=any SEED=3 grader gradebook
    mentions gradebook/grades.csv 'wrong answer; penalty of 10 for CALL=stdin'
    exits 0 env MAZE=class/ann/ CALL=any SEED=3 REPORTS=one grader grade
    cmp stdout gradebook/ann/feedback.txt
    diff -r -I '^The run took' -I '^MAZE=' gradebook one
}

@test "any name is one cell of text" {
    for name in '=1+1' '+a' '-b' '@c' 'Doe, "Jo"' $'two\nlines' 'Zoë' $'Zo\353' grades.csv settings.txt; do
        mkdir -p "class/$name"
    done
    exits 0 env SNL=class grader gradebook
    sed "1d; s/,0,$ZEROS,nothing to build//" gradebook/grades.csv >names
    holds names "'+a" "'-b" "'=1+1" "'@c" '"Doe, ""Jo"""' 'Zoë' 'Zo\xeb' grades.csv settings.txt '"two' 'lines"'
    [ -f gradebook/$'two\nlines'/feedback.txt ]
    [ "$(grep -ac '^[0-9]*/10 ' stdout)" = 10 ]
}

@test "each case that lost marks is kept for the marker, and no hidden one reaches the student" {
    submission snl "echo \"\$1\" >&2; $SOLVE_BOARDS | sed '2s/^/9/'; exit 3" class/ann
    exits 0 env SEED=1 SNL=class grader gradebook
    evidence=gradebook/ann/case-8
    reference snl <$evidence/input.txt >right
    sed '2s/^/9/' right | cmp - $evidence/answer.txt
    mentions $evidence/verdict.txt '8/10: crash: exit status 3'
    mentions $evidence/verdict.txt 'board 1: wrong: the count is 9'
    sed '1,/^A right answer:$/d' $evidence/verdict.txt | cmp - right
    sed "1,/^The student's answer:\$/d" $evidence/verdict.txt | sed -n 1,15p | cmp - $evidence/answer.txt
    sed -n '/^Case 5/,$p' gradebook/ann/feedback.txt | grep -v '^    This case is ' |
        sed 's/^Case [0-9]*, hidden: [0-9]*\/10: //' | uniq >hidden
    holds hidden crash 'Score: 73/100'
    mistaken snl path-of-2000
    scores 98 SNL='their work' REPORTS=one
    ls 'one/their work' >kept
    holds kept case-10 feedback.txt
}

@test "a folder that holds something is refused, and make clean and git leave the marks alone" {
    mkdir -p class/ann gradebook
    exits 0 env SNL=class grader gradebook
    cp -R gradebook before
    refuses 'gradebook: gradebook already holds something: name another REPORTS, or move it' \
        env SNL=class grader gradebook
    exits 2 env SNL=class/ann REPORTS=gradebook grader grade
    exits 0 plain_make -f "$ROOT/Makefile" clean
    diff -r before gradebook
    needs git
    git init -q .
    cp "$ROOT/.gitignore" .
    git check-ignore -q gradebook/grades.csv
}

@test "after Ctrl-C the finished students are there, and nothing runs on" {
    needs_default_signals
    submission snl "$SOLVE_BOARDS" class/ann
    lingering class/bob
    set -m
    env --default-signal SNL=class grader gradebook >progress 2>&1 3>&- &
    set +m
    eventually grep -q 'ann 100' progress
    eventually lingerers 2
    kill -INT -- "-$!"
    exits 130 wait $!
    holds gradebook/grades.csv "$HEADER" "ann,100,$TENS,"
    ls gradebook >kept
    holds kept ann grades.csv settings.txt
    mentions gradebook/ann/feedback.txt 'Score: 100/100'
    nothing_is_left
}

@test "a run that marked nobody leaves nothing, so that it can be given again" {
    needs_default_signals
    lingering class/ann
    env --default-signal SNL=class REPORTS=new/marks grader gradebook >progress 2>&1 3>&- &
    eventually lingerers 2
    kill -INT $!
    exits 130 wait $!
    [ ! -e new ]
    mkdir empty
    submission snl 'kill -KILL $$' class/ann
    exits 2 env SNL=class REPORTS=empty grader gradebook
    omits Wrote stdout
    exits 2 env SNL=class/ann REPORTS=empty grader grade
    rmdir empty
}

@test "whenever Ctrl-C comes, no student who was only interrupted gets a row" {
    needs_default_signals
    for n in {10..49}; do submission snl "$SOLVE_BOARDS" "class/$n"; done
    RANDOM=28
    for round in {1..40}; do
        set -m
        env --default-signal SNL=class JOBS=8 REPORTS="$round" grader gradebook >"progress$round" 2>&1 3>&- &
        set +m
        eventually grep -q 'each entry is a student' "progress$round"
        sleep "0.$((RANDOM % 40 + 20))"
        kill -INT -- "-$!"
        exits 130 wait $!
        [ ! -e "$round/grades.csv" ] || awk -F , 'NR > 1 && $2 != 100' "$round/grades.csv" >>unfinished
    done
    touch unfinished
    holds unfinished
}

@test "an entry that the grader fails on gets no score and status 2, and the others get theirs" {
    unconfined
    submission snl "$SOLVE_BOARDS" class/ann
    submission snl "sleep 100 & echo \$PPID \$! >'$WORK/seen/ids'; wait" class/bob
    ln -s absent class/cy
    mkdir -m 777 seen
    SNL=class JOBS=2 grader gradebook >progress 2>errors 3>&- &
    eventually test -s seen/ids
    read -r worker stray <seen/ids
    kill -KILL "$worker"
    exits 2 wait $!
    mentions errors 'gradebook: could not mark bob, cy'
    mentions gradebook/grades.csv "ann,100,$TENS,"
    mentions gradebook/grades.csv 'bob,,,,,,,,,,,,not marked: its grader was killed'
    sed -n '/^Without a score:/,$p' progress >unmarked
    mentions unmarked '    bob: not marked: its grader was killed'
    exits 1 kill -0 "$stray"
}

@test "a worker that is killed while it writes its row costs only that row" {
    unconfined
    one_case
    submission snl "echo \$PPID \$HOME >'$WORK/seen/place'; sleep 100" class/ann
    submission snl "$SOLVE_BOARDS" class/bob
    mkdir -m 777 seen
    # The starts of a row of 100: nothing, and one that could pass for a score of 10.
    for part in '' '\n\n\n\n\n\n10'; do
        rm -rf gradebook seen/place
        SNL=class CASES=cases grader gradebook >progress 2>errors 3>&- &
        eventually test -s seen/place
        read -r worker home <seen/place
        printf %b "$part" >"$home/../../../row"
        kill -KILL "$worker"
        exits 2 wait $!
        sed 1d gradebook/grades.csv >rows
        holds rows 'ann,,,not marked: its grader was killed' 'bob,100,10,'
    done
}

# Two students who wait for each other, so that both earn their marks only if they run at the same time.
sociable_class() {
    seemingly_confined
    for name in ann bob; do
        submission snl "touch '$WORK/met/$name'
            until [ -e '$WORK/met/ann' ] && [ -e '$WORK/met/bob' ]; do sleep 0.05; done; $SOLVE_BOARDS" class/$name
    done
    mkdir -m 777 met
}

@test "students are marked side by side" {
    [ "$(nproc)" -ge 2 ] || skip "needs two cores"
    sociable_class
    exits 0 env SEED=1 SNL=class TIMEOUT=3 grader gradebook
    mentions stdout 'Median: 100'
}

# Two students who lose marks if they ever run at the same time.
shy_class() {
    seemingly_confined
    for name in ann bob; do
        submission snl "mkdir '$WORK/seen/busy' && sleep 0.05 && rmdir '$WORK/seen/busy' && $SOLVE_BOARDS" class/$name
    done
    mkdir -m 777 seen
}

@test "JOBS is at most the cores that it may use, unless it is set" {
    needs taskset
    shy_class
    processor=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')
    exits 0 env SEED=1 SNL=class REPORTS=pinned taskset -c "$processor" grader gradebook
    mentions stdout 'Median: 100'
    exits 0 env SEED=1 SNL=class REPORTS=single JOBS=1 grader gradebook
    mentions stdout 'Median: 100'
    sociable_class
    exits 0 env SEED=1 SNL=class TIMEOUT=3 REPORTS=double JOBS=2 taskset -c "$processor" grader gradebook
    mentions stdout 'Median: 100'
}

@test "students who are not confined are marked one at a time, unless JOBS is set" {
    shy_class
    exits 0 env SEED=1 SNL=class CONFINE=no grader gradebook
    mentions stdout 'Median: 100'
    sociable_class
    exits 0 env SEED=1 SNL=class TIMEOUT=3 CONFINE=no JOBS=2 REPORTS=double grader gradebook
    mentions stdout 'Median: 100'
}

@test "a container's quota of processor time counts too" {
    quota='mount -t tmpfs none /sys/fs/cgroup && echo 50000 100000 >/sys/fs/cgroup/cpu.max && exec "$@"'
    unshare -m sh -c "$quota" sh true 2>/dev/null || skip "needs a mount namespace"
    shy_class
    exits 0 unshare -m sh -c "$quota" sh env SEED=1 SNL=class grader gradebook
    mentions stdout 'Median: 100'
}

@test "the summary names those for whom the grader chose, and those whom another CALL would help" {
    submission snl "$SOLVE_BOARDS" class/ann/final
    submission snl true class/ann/draft
    submission snl './reference snl <input.txt' class/bob
    cp boards.txt class/bob/input.txt
    exits 0 env SEED=1 SNL=class grader gradebook
    tail -n 5 stdout >summary
    holds summary 'Zeros: none' 'Would earn more if called another way:' '    bob: try CALL=fixed' \
        'The grader had to choose:' '    ann: picked final/snl over draft/snl'
}

@test "settings.txt marks a latecomer, or the class again, on the same cases" {
    submission GraphTraversal './reference maze | sed "s/^1/2/"' 'the class/ann'
    exits 0 env MAZE='the class' SEED=31337 CALL=any PENALTY=5 grader gradebook
    grep -v '^#' gradebook/settings.txt >typed
    holds typed 'MAZE=the class' CALL=any PENALTY=5 SEED=31337 TIMEOUT=10
    mentions gradebook/settings.txt "# Release: $(GraphTraversal --version)"
    ! command -v g++ || mentions gradebook/settings.txt "$(g++ --version | sed -n 1p)"
    cp -R 'the class' late
    exits 0 env SETTINGS=gradebook/settings.txt MAZE=late REPORTS=latecomers grader gradebook
    diff -r -I '^The run took' -I '^MAZE=' gradebook latecomers
    omits 'other cases' stdout stderr
    exits 0 env SETTINGS=gradebook/settings.txt PENALTY=0 REPORTS=again grader gradebook
    mentions again/grades.csv 'penalty of 0'
    refuses 'gradebook: gradebook/settings.txt is for MAZE, and not for the other puzzle' \
        env SETTINGS=gradebook/settings.txt SNL=late grader gradebook
    refuses 'gradebook: maze.txt is no settings.txt of a gradebook' env SETTINGS=maze.txt grader gradebook
}

@test "without a SEED one is drawn, printed and recorded, and a latecomer meets the same cases" {
    submission snl true class/ann
    for marks in first second; do
        exits 0 env SNL=class REPORTS=$marks grader gradebook
        grep -x "$(sed -n '2s/.*give it \(SEED=[0-9]*\)$/\1/p' stdout)" $marks/settings.txt
    done
    exits 1 cmp {first,second}/ann/case-10/input.txt
    exits 0 env SETTINGS=first/settings.txt REPORTS=again grader gradebook
    omits SEED stdout
    cmp {first,again}/ann/case-10/input.txt
    exits 0 env SNL=class/ann REPORTS=alone grader grade
    grep -x SEED=1 alone/settings.txt
}

@test "it says so if those settings now give other cases" {
    mkdir -p class/{ann,bob}
    put cases/inputs/snl/a.txt '1 5 0 0'
    exits 0 env SNL=class CASES=cases grader gradebook
    put cases/inputs/snl/a.txt '1 6 0 0'
    exits 0 env SETTINGS=gradebook/settings.txt REPORTS=again grader gradebook
    mentions stdout 'these are other cases than gradebook/settings.txt records'
    exits 0 env SETTINGS=gradebook/settings.txt SNL=class/ann grader grade
    mentions stderr 'these are other cases'
}

@test "it names the release and the commit of those settings, if they are another's" {
    one_case
    edited ann snl 's/ /\n/g'
    exits 0 env SNL=class CASES=cases grader gradebook
    commit=$(sed -n 's/^# Release: .*; commit: //p' gradebook/settings.txt)
    for release in "snl 1.0.0; commit: $commit" "$(snl --version); commit: 9df675c"; do
        sed "s/^# Release: .*/# Release: $release/; s/\$/\r/" gradebook/settings.txt >old.txt
        rm -rf late
        exits 0 env SETTINGS=old.txt REPORTS=late grader gradebook
        mentions late/grades.csv ann,90,
        mentions stdout "old.txt is from another release ($release),"
        scores 90 SETTINGS=old.txt SNL=class/ann
        mentions stderr "old.txt is from another release ($release),"
        omits 'other cases' stderr
    done
    sed 's/$/\r/' gradebook/settings.txt >same.txt
    scores 90 SETTINGS=same.txt SNL=class/ann
    holds stderr
}

@test "a settings.txt of format 2 opens, keeps CALL=text strict, and warns only if its cases have changed" {
    submission snl './reference snl <"$1"' class/ann
    put old.txt SNL=class CALL=text PENALTY=10 SEED=1 TIMEOUT=10 '# Cases: 10, with the checksum 3221856846693557239'
    exits 0 env SETTINGS=old.txt grader gradebook
    mentions gradebook/grades.csv 'ann,0,'
    mentions stdout 'these are other cases than old.txt records'
    put old.txt MAZE=class CALL=text PENALTY=10 SEED=1 TIMEOUT=10 '# Cases: 10, with the checksum 17029632928767644858'
    exits 0 env SETTINGS=old.txt REPORTS=mazes grader gradebook
    omits 'other cases' stdout
}

@test "bad settings are status 2, and write nothing" {
    refuses 'gradebook: name one folder of submissions: make gradebook SNL=DIR or MAZE=DIR' grader gradebook
    refuses 'gradebook: maze.txt is no folder, zip or tar' env MAZE=maze.txt grader gradebook
    mkdir class
    refuses 'gradebook: there is no submission in class' env MAZE=class grader gradebook
    mkdir class/ann
    refuses 'gradebook: JOBS is a number from 1' env MAZE=class JOBS=0 grader gradebook
    [ ! -e gradebook ]
}
