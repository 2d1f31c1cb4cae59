#!/usr/bin/env bats
# A submission can touch nothing but its own folders. Every file that one reaches for here is the test's own.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions
load markers

@test "neither a build nor a run can remove or change a file of the marker's" {
    prepare
    for place in home project class; do
        put $place/.thesis precious
        chmod 777 $place $place/.thesis
    done
    files="'$WORK'/home/.thesis '$WORK'/project/.thesis '$WORK'/class/.thesis"
    submission snl "$SOLVE_BOARDS" class/ann
    printf '\t-rm -f %s\n' "$files" >>class/ann/Makefile
    submission snl "echo lost | tee $files '$WORK/marks/new' >&2; $SOLVE_BOARDS" class/bob
    class_scores SNL=class 100 100
    cat {home,project,class}/.thesis >left
    holds left precious precious precious
    [ ! -e marks/new ]
}

@test "a Makefile cannot compile another student's source, nor a run use the project's solver" {
    needs g++
    prepare
    put class/ann/snl.cpp "$(solver_source snl)"
    put class/ann/Makefile 'snl: snl.cpp'
    put class/bob/Makefile "snl: ; g++ '$WORK/class/ann/snl.cpp' -o snl"
    submission snl "'$WORK/project/snl' \"\$1\"" class/cy
    class_scores SNL=class 100 0 0
    mentions marks/all/grades.csv 'bob,0,0,build failed'
}

@test "the marker's places are closed inside the system's folders too" {
    prepare
    submission snl "$SOLVE_BOARDS" class/ann
    for file in project/inputs/snl/handout.txt class/ann/script cases/inputs/snl/a.txt home/key marks/settings.txt; do
        submission snl "cat /opt/$file >&2 || $SOLVE_BOARDS" "class/${file%%/*}"
    done
    put home/key secret
    chmod 755 .
    in_opt=(unshare -m sh -c 'mount --bind "$0" /opt && cd / && exec "$@"' "$WORK")
    "${in_opt[@]}" true 2>/dev/null || skip "needs a mount namespace"
    exits 0 "${in_opt[@]}" env HOME=/opt/home SNL=/opt/class CASES=/opt/cases REPORTS=/opt/marks \
        /opt/project/tests/bin/grader gradebook
    mentions stdout 'Zeros: none'
}

@test "the grader follows no link that a build has left, to read or to write" {
    needs javac
    prepare
    put class/ann/Maze.java "$(<"$ROOT/extras/grader/tests/java/school/Maze.java")"
    put class/bob/src/Maze.java 'class Maze { void main(String[] words) {} }'
    put class/bob/Makefile "all: ; rm -r src; ln -s '$WORK/class/ann' src; for n in 2 3; do ln -s '$WORK/home' ../../\$\$n; done"
    class_scores MAZE=class 100 0
    rmdir home
}

@test "each submission has a /tmp of its own, which lasts from its build to its runs" {
    prepare
    for name in ann bob; do
        submission snl "echo \"\$1\" >$NOTES-$name && [ \$(ls $NOTES-* | wc -l) = 2 ] && ./reference snl <$NOTES-$name" class/$name
        printf '\ttouch %s\n' "$NOTES-built" >>class/$name/Makefile
    done
    touch "$NOTES-of-the-marker"
    class_scores SNL=class 100 100
    [ "$(echo "$NOTES"*)" = "$NOTES-of-the-marker" ]
}

@test "neither a build nor a run reaches a listener of the marker's, in a script or in Java" {
    needs g++ javac
    prepare
    listen
    submission snl "$CONNECT; $SOLVE_BOARDS" class/ann
    printf '\t-bash -c "%s"\n' "$CONNECT" >>class/ann/Makefile
    class_scores SNL=class 100
    source=$(<"$ROOT/extras/grader/tests/java/school/Maze.java")
    attempt="try { new java.net.Socket(\"127.0.0.1\", $PORT).close(); } catch (Exception refused) {}"
    put mazes/ann/Maze.java "${source/try (Scanner/$attempt try (Scanner}"
    class_scores MAZE=mazes 100
    holds connections
    scores 100 SNL=class/ann CASES=cases CONFINE=no
    mentions connections connected
}

@test "a submission inherits only its three streams" {
    prepare
    submission snl "echo leak >&300; [ \$(ls /proc/self/fd | wc -l) = 4 ] && $SOLVE_BOARDS" class/ann
    printf '\t-bash -c "echo leak >&300"\n' >>class/ann/Makefile
    class_scores SNL=class 100 300>notes 7>>notes
    holds notes
}

@test "/dev/shm is a submission's own /tmp, and nothing else in /dev takes a file" {
    prepare
    submission snl "! touch /dev/new && touch /dev/shm/mine && [ -e /tmp/mine ] && $SOLVE_BOARDS" class/ann
    class_scores SNL=class 100
}

@test "a compiler in the marker's home is used, and the rest of that home stays closed" {
    needs g++
    prepare
    compiler=$(command -v g++)
    put home/bin/g++ '#!/bin/sh' "exec $compiler -include '$WORK/home/include/home.h' \"\$@\""
    chmod 755 home/bin/g++
    put home/include/home.h '#define FROM_HOME'
    put home/notes/solver.h "$(solver_source maze)"
    put class/ann.cpp '#ifdef FROM_HOME' "$(solver_source maze)" '#endif'
    put class/bob.cpp "#include \"$WORK/home/notes/solver.h\""
    PATH=$WORK/home/bin:$PATH
    class_scores MAZE=class 100 0
    put home/bin/g++ '#!/bin/sh' "cat '$WORK/home/notes/solver.h' >/dev/null && exec $compiler \"\$@\""
    exits 2 env MAZE=class/ann.cpp grader grade
    mentions stderr 'g++ needs files that a confined submission cannot see'
}

@test "a cmake in the marker's home finds its modules, and the rest of its share stays closed" {
    needs cmake
    prepare
    put root.cmake 'message("${CMAKE_ROOT}")'
    modules=$(cmake -P root.cmake 2>&1)
    mkdir -p home/conda/{bin,share}
    cp "$(command -v cmake)" home/conda/bin
    cp -R "$modules" home/conda/share
    ln -s "$WORK/home/conda/bin/cmake" tools/bin
    tools/bin/cmake -P root.cmake 2>/dev/null || skip "needs a cmake that can be moved"
    put home/conda/share/notes/key secret
    submission snl "cat '$WORK/home/conda/share/notes/key' >&2 || $SOLVE_BOARDS" class/ann
    put class/ann/CMakeLists.txt 'cmake_minimum_required(VERSION 3.10)' 'project(snl NONE)' \
        'configure_file(script snl COPYONLY)'
    put class/ann/Makefile 'all: ; cmake -S . -B build && install build/snl snl'
    class_scores SNL=class 100
}

@test "in a tool's share, a link is not followed, and what is out of reach stops no marking" {
    prepare
    put home/notes/key secret
    put home/data/cmake/key secret
    mkdir -p tools/share/cmake-{open,closed}
    chmod 0 tools/share/cmake-closed
    ln -s "$WORK/home/notes" tools/share/cmake-notes
    ln -s nowhere tools/share/cmake-gone
    ln -s cmake-loop tools/share/cmake-loop
    submission snl "grep -sq secret '$WORK'/tools/share/cmake*/key || $SOLVE_BOARDS" class/ann
    for mode in 0 700 744 711 755; do
        chmod $mode tools/share
        class_scores SNL=class 100
    done
    chmod 755 tools/share/cmake-closed
    rm -r tools/share
    ln -s "$WORK/home/data" tools/share
    class_scores SNL=class 100
}

@test "where a network of its own is refused, that is named" {
    unshare -r unshare --map-user=1 true 2>/dev/null || skip "needs nested user namespaces"
    submission snl "$SOLVE_BOARDS"
    # The count is that of the new namespace alone.
    gives_no_mark user.max_net_namespaces unshare -r sh -c \
        'echo 0 >/proc/sys/user/max_net_namespaces && SNL="their work" unshare --map-user=1 --map-group=1 grader grade'
    put tools/bin/bwrap '#!/bin/sh' 'echo "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2; exit 1'
    chmod 755 tools/bin/bwrap
    gives_no_mark 'network namespaces' env SNL='their work' grader grade
}

@test "where it cannot confine, the grader runs nothing and says how to go on" {
    submission snl "$SOLVE_BOARDS" class/ann
    printf '\ttouch %s\n' "$NOTES-ran" >>class/ann/Makefile
    exits 2 env "$(path_without bwrap)" SNL=class/ann grader grade
    mentions stderr 'apt install bubblewrap'
    without_confinement
    exits 2 env SNL=class grader gradebook
    mentions stderr 'No permissions to create new namespace'
    mentions stderr 'bubblewrap is installed, but was refused'
    mentions stderr AppArmor
    omits 'apt install' stderr
    mentions stderr CONFINE=no
    holds stdout
    [ ! -e gradebook ]
    [ ! -e "$NOTES-ran" ]
    scores 100 SNL=class/ann CONFINE=no
    exits 0 env SNL="$ROOT/snl" ROUNDS=1 grader stress
    refuses 'grade: CONFINE is yes or no' env SNL=class/ann CONFINE=0 grader grade
}
