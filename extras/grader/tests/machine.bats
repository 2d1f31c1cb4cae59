#!/usr/bin/env bats
# A fault of the machine is status 2, and never a mark. Nor does one submission cost another anything.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

# mounted OPTIONS FOLDER COMMAND...: runs it with a new file system on that folder, which nothing else sees.
mounted() {
    unshare -m sh -c 'mount -t tmpfs -o "$1" none "$2" && shift 2 && exec "$@"' sh "$@"
}

needs_mounts() {
    mkdir disk
    mounted size=1m disk true 2>/dev/null || skip "needs a mount namespace"
}

@test "a temporary folder where programs may not run" {
    needs_mounts
    submission snl "$SOLVE_BOARDS" class/ann
    gives_no_mark "programs may not run in $WORK/disk: set TMPDIR" \
        mounted noexec disk env TMPDIR="$WORK/disk" SNL=class/ann grader grade
    exits 2 mounted noexec disk env TMPDIR="$WORK/disk" SNL=class grader gradebook
    [ ! -e gradebook/ann ]
}

@test "a disk that is full from the start, or fills in a build or a run" {
    needs_mounts
    grade=(env TMPDIR="$WORK/disk" SNL='their work' grader grade)
    submission snl "$SOLVE_BOARDS"
    gives_no_mark 'is too full' mounted size=5m disk "${grade[@]}"
    fill='for n in 1 2 3; do head -c 20000000 /dev/zero >$n; done'
    submission snl "$fill 2>/dev/null"
    gives_no_mark 'is too full' mounted size=50m disk "${grade[@]}"
    put 'their work/Makefile' "all: ; ${fill//$/\$\$}; rm 1 2 3; false"
    gives_no_mark 'is too full' mounted size=50m disk "${grade[@]}"
}

@test "on a small disk, an endless log costs only its own student marks" {
    needs_mounts
    put cases/inputs/snl/a.txt '1 5 0 0'
    submission snl 'head -c 200000000 /dev/zero >log; while :; do :; done' class/ann
    submission snl "head -c 60000000 /dev/zero >log; $SOLVE_BOARDS" class/bob
    exits 0 mounted size=100m disk env TMPDIR="$WORK/disk" SNL=class CASES=cases JOBS=2 TIMEOUT=1 grader gradebook
    sed 1d gradebook/grades.csv >rows
    holds rows 'ann,0,0,endless output' 'bob,100,10,'
}

@test "a missing xz, unless the marks do not need it" {
    needs tar xz
    submission snl "$SOLVE_BOARDS" up
    tar -cJf up.tar.xz up
    scores 100 SNL=up.tar.xz
    mkdir -m 755 bin
    for tool in bash bwrap cp chmod tar; do ln -s "$(command -v $tool)" bin; done
    gives_no_mark 'this submission needs bsdtar: install it' \
        env PATH="$WORK/bin:$WORK/tools/bin" SNL=up.tar.xz "$ROOT/tests/bin/grader" grade
    mv up.tar.xz up/notes.tar.xz
    exits 0 env PATH="$WORK/bin:$WORK/tools/bin" SNL=up "$ROOT/tests/bin/grader" grade
    mentions stdout 'Score: 100/100'
}

@test "a missing Boost, though a misspelt header or library is the student's fault" {
    needs_mounts
    [ -d /usr/include/boost/graph ] || skip "needs Boost's graph library"
    put maze.cpp '#include <boost/graph/graph_selectors.hpp>' "$(solver_source maze)"
    scores 100 MAZE=maze.cpp
    gives_no_mark 'this submission needs Boost: install it' mounted ro /usr/include/boost env MAZE=maze.cpp grader grade
    put maze.cpp '#include <boost/grpah.hpp>' "$(solver_source maze)"
    scores 0 MAZE=maze.cpp
    put up/maze.cpp 'int main() {}'
    put up/Makefile 'all: ; g++ maze.cpp -lboost_grpah'
    scores 0 MAZE=up
    gives_no_mark 'this submission needs Boost: install it' mounted ro /usr/include/boost env MAZE=up grader grade
}

@test "a run that something else kills, as the kernel does when memory runs out" {
    submission snl 'kill -KILL $$'
    gives_no_mark 'a step was killed within its caps' env SNL='their work' grader grade
}

@test "nothing that a solver prints or returns is a fault of the machine, or a cap" {
    one_case
    for ending in 'echo bwrap: hello >&2; exit 1' 'echo No space left on device >&2' 'exit 137' 'exit 152' \
        'echo Disk quota exceeded, Killed signal terminated program >&2; exit 3'; do
        for confine in yes no; do
            submission snl "$SOLVE_BOARDS; $ending"
            scores 100 SNL='their work' CASES=cases CONFINE=$confine
            submission snl "$ending"
            scores 0 SNL='their work' CASES=cases CONFINE=$confine
            omits hang stdout
        done
    done
}

@test "nor is what a build prints, on a disk that has room" {
    needs_mounts
    put up/Makefile 'all: ; @echo bwrap: No space left on device, Killed signal terminated program >&2; false'
    exits 0 mounted size=3g disk env TMPDIR="$WORK/disk" SNL=up grader grade
    mentions stdout '0/10: build failed'
}

@test "a signal is still named, and an exit with its number is not taken for one" {
    one_case
    submission snl 'kill -SEGV $$'
    scores 0 SNL='their work' CASES=cases
    mentions stdout 'crash: exit status 139 (Segmentation fault)'
    submission snl 'exit 139'
    scores 0 SNL='their work' CASES=cases
    grep -q 'crash: exit status 139$' stdout
}

@test "a compiler whose child the kernel kills for lack of memory" {
    needs_mounts
    install -m 666 /dev/null counts
    put up/Makefile "all: ; @echo oom_kill 1 >'$WORK/counts'; echo Killed signal terminated program >&2; false"
    gives_no_mark 'a step was killed within its caps' \
        unshare -m sh -c 'mount --bind counts /proc/vmstat && SNL=up CONFINE=no grader grade'
}

@test "a compiler whose programs need the marker's LD_LIBRARY_PATH" {
    needs g++
    compiler=$(command -v g++)
    mkdir -m 755 modules
    echo 'int module() { return 0; }' | g++ -shared -x c++ - -o modules/libmodule.so
    cp modules/libmodule.so "$LENT"
    put tools/bin/g++ '#!/bin/sh' "exec $compiler \"\$@\" -L'$LENT' -Wl,--no-as-needed -lmodule"
    chmod 755 tools/bin/g++
    put maze.cpp "$(solver_source maze)"
    scores 100 MAZE=maze.cpp LD_LIBRARY_PATH="/absent:$WORK/modules/:"
    gives_no_mark 'libmodule.so: cannot open shared object file' env MAZE=maze.cpp grader grade
}

@test "a Java that cannot start" {
    needs javac
    put up/Maze.java "$(<"$ROOT/extras/grader/tests/java/school/Maze.java")"
    put tools/bin/java '#!/bin/sh' 'echo Could not reserve enough space >&2; exit 1'
    chmod 755 tools/bin/java
    gives_no_mark 'Could not reserve enough space' env MAZE=up grader grade
}

@test "a container that masks a part of /proc" {
    needs_mounts
    submission snl "$SOLVE_BOARDS"
    gives_no_mark 'systempaths=unconfined' \
        unshare -m sh -c 'mount --bind /dev/null /proc/uptime && SNL="their work" grader grade'
    mentions stderr 'bubblewrap is installed, but was refused'
}

@test "under root, what a submission that is not confined leaves in /tmp is removed" {
    [ "$(id -u)" = 0 ] || skip "needs root"
    submission snl "echo \"\$1\" >$NOTES && ./reference snl <$NOTES"
    scores 100 SNL='their work' CONFINE=no
    [ ! -e "$NOTES" ]
}

# in_tmp FOLDER SCRIPT: its Makefile keeps what it makes from the script in the folder $objects.
in_tmp() {
    submission snl "$2" "$1"
    put "$1/Makefile" "OBJECTS = $objects" 'snl: $(OBJECTS)/main.o ; cp $< snl && chmod +x snl' \
        '$(OBJECTS)/main.o: script ; mkdir -p $(OBJECTS) && cp script $@'
}

@test "no build takes what another has left in /tmp, with or without root" {
    as_user=()
    if [ "$(id -u)" = 0 ]; then
        needs setpriv
        as_user=(setpriv --reuid=39999 --regid=39999 --clear-groups)
    fi
    mkdir -p copy/tests/bin
    cp -R "$ROOT"/{snl,inputs} copy
    cp "$ROOT/tests/bin/grader" copy/tests/bin
    mkdir -m 777 marks
    objects=/tmp/objects-$RANDOM$RANDOM/snl
    in_tmp class/ann "$SOLVE_BOARDS"
    in_tmp class/bob true
    in_tmp class/cy/draft true
    in_tmp class/cy/final "$SOLVE_BOARDS"
    exits 0 "${as_user[@]}" env SEED=1 SNL=class JOBS=3 REPORTS=marks/user copy/tests/bin/grader gradebook
    exits 0 env SEED=1 SNL=class JOBS=3 REPORTS=marks/own grader gradebook
    for marks in marks/*; do
        cut -d , -f 2 "$marks/grades.csv" >column
        holds column score 100 0 100
    done
    [ ! -e "${objects%/*}" ]
}

@test "a root that may not change user is told the remedy" {
    [ "$(id -u)" = 0 ] || skip "needs root"
    needs setpriv
    submission snl "$SOLVE_BOARDS"
    for right in chown setuid setgid; do
        gives_no_mark 'run as an ordinary user' setpriv --bounding-set=-$right --inh-caps=-all env SNL='their work' grader grade
    done
}

@test "a variable that was never set holds the same in every run" {
    needs g++ setarch
    setarch "$(uname -m)" -R true 2>/dev/null || skip "needs to switch off random addresses"
    put up/snl.cpp '#include <cstdio>' 'int main() { int on_stack; std::printf("%p %p\n", &on_stack, new int); }'
    put up/Makefile 'snl: snl.cpp'
    scores 0 SNL=up REPORTS=first
    scores 0 SNL=up REPORTS=second
    mentions first/up/case-2/answer.txt 0x
    cmp first/up/case-2/answer.txt second/up/case-2/answer.txt
}

@test "a full disk for the reports leaves no part of a file, and no feedback without its row" {
    needs_mounts
    mkdir -p class/{ann,bob}
    exits 2 mounted size=4k disk \
        sh -c 'SNL=class REPORTS=disk grader gradebook; status=$?; ls -A disk >left; exit $status'
    mentions stderr 'No space left on device'
    holds left
}
