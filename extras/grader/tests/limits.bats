#!/usr/bin/env bats
# A machine that gives less than 512 MiB marks all the same and names its limit, down to 8 MiB of stack and 256 of memory.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

# two_mazes: writes the folder "cases", with a visible maze and a hidden one.
two_mazes() {
    needs g++
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    put cases/inputs/maze/hidden.txt '3 1 R-S R-S O'
}

# hungry FILE STATEMENTS: a right solver of mazes that does this first.
hungry() {
    put "$1" '#include <sys/stat.h>' "$(solver_source maze solve)" "int main(int c, char** v) { $2; return solve(c, v); }"
}

# holding MIB: statements that fill so much memory.
holding() {
    echo "volatile char* heap = new char[$1 << 20]; for (int at = 0; at < $1 << 20; at += 4096) heap[at] = 1"
}

KILL='execlp("sh", "sh", "-c", "kill -KILL $$", nullptr)'

# contained MIB COMMAND...: runs it where the container seems to have that much memory.
contained() {
    unshare -m sh -c 'mount -t tmpfs none /sys/fs/cgroup && echo "$0" >/sys/fs/cgroup/memory.max && exec "$@"' \
        $(($1 << 20)) "${@:2}"
}

# broken TOOL: puts one that always fails first on PATH.
broken() {
    put "tools/bin/$1" '#!/bin/sh' 'echo It is broken >&2; exit 1'
    chmod 755 "tools/bin/$1"
}

@test "a solver within the promise gets all its marks, and the run names the limit once" {
    two_mazes
    hungry maze.cpp 'volatile char stack[7 << 20]; stack[0] = 0; char* volatile heap = new char[200 << 20]'
    while read -r option size amount; do
        limited "$option" "$size" scores 100 MAZE=maze.cpp CASES=cases
        holds stderr "grade: solvers get only $amount (ulimit $option) here, and up to 512 MiB elsewhere"
        omits ulimit stdout
    done <<'END'
-s 8192 8 MiB of stack
-v 393216 384 MiB of memory
-v 262144 256 MiB of memory
-d 393216 384 MiB of memory
END
}

@test "a crash or a lack of memory names the limit, on a hidden case and in the gradebook too" {
    two_mazes
    hungry class/ann.cpp 'volatile char stack[24 << 20]; stack[0] = 0'
    hungry class/bob.cpp 'char* volatile heap = new char[450 << 20]'
    put class/cy.cpp '#include <fstream>' 'int main(int, char** v) { std::ofstream(v[2]) << "1N"; }'
    stack='only 8 MiB of stack (ulimit -s)' memory='only 384 MiB of memory (ulimit -v)'
    limited -s 8192 limited -v 393216 exits 0 env MAZE=class CASES=cases grader gradebook
    [ "$(grep -c 'solvers get only' stderr)" = 1 ]
    mentions gradebook/settings.txt "# Limits: solvers get $stack and $memory here"
    sed 1d gradebook/grades.csv >rows
    holds rows "ann.cpp,0,0,0,\"crash; it had $stack and $memory\"" \
        "bob.cpp,0,0,0,\"out of memory; it had $memory\"" 'cy.cpp,0,0,0,wrong answer'
    mentions gradebook/ann.cpp/feedback.txt "a.txt: 0/10: crash: exit status 139 (Segmentation fault); it had $stack"
    mentions gradebook/ann.cpp/feedback.txt "hidden: 0/10: crash; it had $stack"
    mentions gradebook/bob.cpp/feedback.txt "hidden: 0/10: out of memory; it had $memory"
    limited -Ss 8192 exits 0 env SETTINGS=gradebook/settings.txt REPORTS=again grader gradebook
    [ "$(grep -c '^[a-z]*.cpp,100,' again/grades.csv)" = 2 ]
    omits ulimit stderr again/settings.txt
}

@test "below the promise there is no mark, and the limit to raise is named" {
    two_mazes
    hungry class/ann.cpp ''
    for limit in -s:1024 -s:8000 -v:200000 -d:200000; do
        for task in grade gradebook; do
            gives_no_mark "Raise ulimit ${limit/:/ from }" limited "${limit%:*}" "${limit#*:}" env MAZE=class grader $task
            omits CONFINE stderr
        done
    done
    [ ! -e gradebook ]
}

@test "a limit that cannot be read stops the grader only below the promise" {
    two_mazes
    hungry maze.cpp ''
    bwrap=$(command -v bwrap)
    for trial in -s:8192:0 -s:7000:2 -v:262144:0 -v:220000:2; do
        IFS=: read -r option size status <<<"$trial"
        put tools/bin/bwrap '#!/bin/sh' "ulimit $option $size && exec $bwrap \"\$@\""
        chmod 755 tools/bin/bwrap
        exits "$status" env MAZE=maze.cpp CASES=cases grader grade
        [ "$status" = 0 ] || mentions stderr 'a solver is promised 8 MiB of stack and 256 MiB of memory'
    done
}

@test "in a small container, a run that is killed is out of memory only if it had more than the promise" {
    contained 384 true 2>/dev/null || skip "needs a mount namespace"
    two_mazes
    hungry hog.cpp "$(holding 300); $KILL"
    for size in 384 512 699; do
        exits 0 contained $size env MAZE=hog.cpp CASES=cases grader grade
        mentions stdout "hidden: 0/10: out of memory: more than 256 MiB in use; it had only $size MiB of memory (the container's"
    done
    put builds/Makefile 'all: ; g++ hog.cpp -o hog && ./hog || kill -KILL $$PPID'
    cp hog.cpp builds
    gives_no_mark 'a step was killed within its caps' contained 384 env MAZE=builds CASES=cases grader grade
    gives_no_mark 'a step was killed within its caps' contained 4000 env MAZE=hog.cpp CASES=cases grader grade
    hungry modest.cpp "$(holding 100); $KILL"
    gives_no_mark 'a step was killed within its caps' contained 384 env MAZE=modest.cpp CASES=cases grader grade
    gives_no_mark "Raise the container's limit from 131072 KiB" contained 128 env MAZE=modest.cpp grader grade
}

@test "in a small container students are marked one at a time, and under a typed JOBS a kill is no mark" {
    contained 512 true 2>/dev/null || skip "needs a mount namespace"
    two_mazes
    seemingly_confined
    mkdir -m 777 met
    # Each is killed, as the container would do it, if the other holds its memory at the same time.
    for name in ann bob; do
        hungry class/$name.cpp "$(holding 330); if (mkdir(\"$WORK/met/busy\", 0700) != 0) $KILL;
            usleep(500000); rmdir(\"$WORK/met/busy\")"
    done
    exits 0 contained 512 env MAZE=class CASES=cases grader gradebook
    [ "$(grep -c '^[a-z]*.cpp,100,' gradebook/grades.csv)" = 2 ]
    hungry class/bob.cpp "$(holding 330); $KILL"
    exits 2 contained 512 env MAZE=class CASES=cases JOBS=2 REPORTS=typed grader gradebook
    mentions typed/grades.csv ann.cpp,100,
    grep '^bob.cpp,,,,"not marked: .* lower JOBS' typed/grades.csv
    exits 0 contained 512 env MAZE=class CASES=cases REPORTS=alone grader gradebook
    mentions alone/grades.csv "bob.cpp,0,0,0,\"out of memory; it had only 512 MiB of memory (the container's limit)"
}

@test "a solver that passes the cap on memory before it answers gets 0 each time, and one just below it 100" {
    needs g++
    # The pause leaves a busy machine the time to wake the grader. It is far shorter than the usual time between looks.
    for size in 480 540; do hungry class/$size.cpp "$(holding $size); usleep(30000)"; done
    scores 100 MAZE=class/480.cpp
    for _ in 1 2 3; do
        scores 0 MAZE=class/540.cpp
        [ "$(grep -c '0/10: out of memory: more than 512 MiB in use$' stdout)" = 10 ]
    done
}

@test "the processes that confine a solver take none of its memory, and all of its own count" {
    two_mazes
    # With its libraries it holds about 510 MiB. Bubblewrap and its shell hold another 5.
    hungry class/near.cpp "$(holding 507); usleep(300000)"
    scores 100 MAZE=class/near.cpp CASES=cases
    # Any three of these four would fit.
    hungry class/four.cpp "fork(); fork(); $(holding 140); sleep(5)"
    scores 0 MAZE=class/four.cpp CASES=cases
    mentions stdout '0/10: out of memory: more than 512 MiB in use'
}

@test "memory that a child only shares with its parent counts once" {
    two_mazes
    # A busy machine holds the child of system() up before its program starts, as the child of vfork() is held here.
    while read -r name statements; do
        put "class/$name.cpp" '#include <cstdio>' '#include <cstdlib>' '#include <sys/wait.h>' "$(solver_source maze solve)" \
            "int main(int c, char** v) { $(holding 385); $statements; return solve(c, v); }"
    done <<'END'
system for (int call = 0; call < 100; ++call) system("pause")
popen for (int call = 0; call < 100; ++call) pclose(popen("true", "r"))
vfork if (vfork() == 0) { usleep(300000); _exit(0); }
fork if (fork() == 0) { usleep(300000); _exit(0); } wait(nullptr)
orphan if (fork() == 0) { if (fork() == 0) usleep(300000); _exit(0); } usleep(300000)
freeing bool is_child = fork() == 0; if (!is_child) realloc((void*)heap, 200 << 20); usleep(300000); if (is_child) _exit(0)
END
    exits 0 env MAZE=class CASES=cases grader gradebook
    sed 1d gradebook/grades.csv >rows
    holds rows {fork,freeing,orphan,popen,system,vfork}.cpp,100,10,10,
}

@test "memory that each process has to itself is summed" {
    two_mazes
    hungry class/changed.cpp "$(holding 385); if (fork() == 0) for (int at = 0; at < 160 << 20; at += 4096) heap[at] = 2; sleep(5)"
    hungry class/four.cpp "fork(); fork(); $(holding 385); sleep(5)"
    # Many machines hand out huge pages unasked, and each takes only one page fault.
    put class/huge.cpp '#include <cstdlib>' '#include <sys/mman.h>' "$(solver_source maze solve)" \
        'int main(int c, char** v) { fork(); char* heap = (char*)malloc(300 << 20);' \
        '    madvise((void*)((long)heap & -4096), 300 << 20, MADV_HUGEPAGE);' \
        '    for (int at = 0; at < 300 << 20; at += 4096) ((volatile char*)heap)[at] = 1;' \
        '    sleep(5); return solve(c, v); }'
    hungry class/small.cpp "$(holding 50); for (int round = 0; round < 4; ++round) fork(); sleep(5)"
    hungry class/two.cpp "if (fork() == 0) { $(holding 340); sleep(5); } $(holding 300); sleep(5)"
    exits 0 env MAZE=class CASES=cases grader gradebook
    sed 1d gradebook/grades.csv >rows
    holds rows {changed,four,huge,small,two}'.cpp,0,0,0,out of memory'
}

@test "boards that were printed before memory ran away keep their marks" {
    put cases/inputs/snl/a.txt '5 5 0 0 5 0 0 5 0 0 5 0 0 5 0 0'
    submission snl "$SOLVE_BOARDS | head -n 6; head -c 900000000 /dev/zero | tail -n 1 | sleep 60"
    scores 40 SNL='their work' CASES=cases CALL=text
    mentions stdout '4/10: out of memory'
}

@test "a crash names a limit on addresses however high it is, and a run that a cap stops does not" {
    needs g++
    one_case
    # The last one waits for the cap to stop it, however busy the machine is.
    while IFS='|' read -r name option statements; do
        put "class/$name/snl.cpp" "$(solver_source snl solve)" "int main(int c, char** v) { $statements; return solve(c, v); }"
        put "class/$name/Makefile" "all: ; g++ $option snl.cpp -o snl"
    done <<END
ann|-fsanitize=address|
bob||char* volatile heap = new char[9L << 30]
cy||$(holding 600); sleep(9)
END
    for option in -v -d; do
        limit="it had only 7812 MiB of memory (ulimit $option)"
        limited $option 8000000 exits 0 env SNL=class CASES=cases CALL=text REPORTS=marks$option grader gradebook
        sed 1d marks$option/grades.csv >rows
        holds rows "ann,0,0,\"crash; $limit\"" "bob,0,0,\"out of memory; $limit\"" 'cy,0,0,out of memory'
        grep "0/10: crash.*; $limit" marks$option/ann/feedback.txt
    done
    scores 100 SNL=class/ann CASES=cases
}

@test "a build that the machine's limit starves gives no mark" {
    two_mazes
    put up/Makefile 'all: ; @echo virtual memory exhausted >&2; false'
    gives_no_mark 'Raise ulimit -v from 393216' limited -v 393216 env MAZE=up CASES=cases grader grade
    limited -v 4000000 scores 0 MAZE=up CASES=cases
    put up/Makefile 'all: ; false'
    limited -v 393216 scores 0 MAZE=up CASES=cases
}

@test "a known program that fails gets only advice that can help" {
    needs javac
    two_mazes
    put up/Maze.java "$(<"$ROOT/extras/grader/tests/java/school/Maze.java")"
    gives_no_mark 'Raise ulimit -v from 3000000' limited -v 3000000 env MAZE=up CASES=cases grader grade
    omits CONFINE stderr
    for tool in java g++; do
        broken $tool
        gives_no_mark 'It is broken' limited -v $((15 << 20)) env MAZE=up CASES=cases CONFINE=no grader grade
        omits CONFINE stderr
        omits ulimit stderr
    done
    gives_no_mark CONFINE=no limited -s 8192 env MAZE=up grader grade
    omits ulimit stderr
}
