#!/usr/bin/env bats
# Right work in C++ scores 100, however it is laid out, packed and built. Work that does not build is told why.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

TAB=$'\t'

# project FOLDER snl|maze: a right solver with a usual Makefile.
project() {
    needs g++
    put "$1/main.cpp" "$(solver_source "$2")"
    put "$1/Makefile" "${2/maze/GraphTraversal}: main.cpp" "${TAB}g++ main.cpp -o \$@"
}

@test "a header on the compiler's command line makes a large precompiled header, and that is allowed" {
    project up snl
    put up/board.h '#include <iostream>' '#include <vector>' '#include <map>'
    put up/Makefile 'snl: main.cpp board.h' "${TAB}g++ \$^ -o snl"
    scores 100 SNL=up
}

@test "a Makefile gets plain make, in a folder as it was handed in" {
    project up snl
    mkdir up/obj
    put up/build.sh '#!/bin/sh' 'g++ obj/main.o -o snl'
    put up/Makefile 'snl: main.cpp | obj' "${TAB}g++ -c \$(PWD)/main.cpp -o obj/main.o && ./build.sh" 'obj: ; mkdir obj'
    scores 100 SNL=up
    mkdir moodle
    mv up 'moodle/Jo Doe (1)'
    scores 100 SNL=moodle
}

@test "if plain make gives no program, the program's name is the goal" {
    project up snl
    put up/Makefile 'snl.o: main.cpp ; g++ -c main.cpp -o $@' 'snl: snl.o ; g++ snl.o -o snl'
    scores 100 SNL=up
    put up/Makefile 'clean: ; rm snl' 'snl: ; g++ main.cpp -o snl'
    scores 100 SNL=up
}

@test "a Makefile may fail after it has made the program, or on removing an earlier build" {
    project up snl
    put up/Makefile 'all: ; g++ main.cpp -o snl && false'
    scores 100 SNL=up
    put up/main.o stale
    put up/Makefile 'all:' "${TAB}rm main.o" "${TAB}g++ main.cpp -o snl"
    scores 100 SNL=up
}

@test "what works on Windows and macOS works here: any case in names, CRLF, and a compiler with its version" {
    project up snl
    rm up/Makefile
    put up/MakeFile $'snl: main.cpp\r' $'\tg++-19 main.cpp -o snl\r'
    mv up/main.cpp up/solver.h
    put up/main.cpp '#include "Solver.h"'
    scores 100 SNL=up
}

@test "only an #include that needs it gets a file under another spelling" {
    project up snl
    put up/a.h ''
    { printf '%s\n' '#include "a.h"  // Used by Main.cpp' '// #include "MAIN.cpp"' && solver_source snl; } >up/main.cpp
    put up/old/test.cpp '#include "Main.cpp"'
    put up/Makefile 'snl: ; g++ *.cpp -o snl'
    scores 100 SNL=up
    mv up/main.cpp up/solver.cc
    put up/main.cpp ' # include "Solver.cc"'
    scores 100 SNL=up
}

@test "the project is found beside a report, in a tar, and in an archive inside the upload" {
    needs zip unzip tar gzip
    project up/code snl
    put up/report.pdf '%PDF'
    put up/report/Makefile 'all: ; false'
    scores 100 SNL=up
    tar -czf up.tar.gz up
    scores 100 SNL=up.tar.gz
    cp up.tar.gz 'misnamed.zip'
    scores 100 SNL=misnamed.zip
    zip -q outer.zip up.tar.gz maze.txt
    scores 100 SNL=outer.zip
}

@test "a lone source file is a maze submission" {
    needs g++
    put 'my maze.cpp' "$(solver_source maze)"
    scores 100 MAZE='my maze.cpp'
    scores 0 SNL='my maze.cpp'
    mentions stdout 'build failed: there is no Makefile'
}

@test "a maze Makefile may make any program, and of several the visible cases pick" {
    project up maze
    put up/aaa.cpp 'int main() {}'
    put up/Makefile 'all: ; mkdir bin && g++ main.cpp -o bin/p3 && g++ aaa.cpp -o aaa'
    scores 100 MAZE=up
    mentions stdout 'The grader picked bin/p3 over aaa,'
}

@test "a maze's sources are built if its Makefile gives nothing, and the report says so" {
    project up maze
    put up/Makefile 'all: ; g++ absent.cpp'
    scores 100 MAZE=up
    mentions stdout 'The build of Makefile gave no program (build failed), so main.cpp was used.'
    mentions stdout 'absent.cpp'
}

@test "a program or object that came with the upload is never what gets marked" {
    project up snl
    (cd up && g++ -c main.cpp && g++ main.o -o snl && cp snl prebuilt)
    put up/main.cpp 'int main() {}'
    for rule in 'snl: main.o ; g++ main.o -o snl' 'snl: ; g++ main.cpp -o snl' 'all: ; cp prebuilt snl' 'all:'; do
        put up/Makefile "$rule"
        scores 0 SNL=up
    done
}

@test "a source may be included by another, and leftovers are no part of the project" {
    needs g++
    put up/graph.cpp "$(solver_source maze solve)"
    put up/main.cpp '#include "graph.cpp"' 'int main(int c, char** v) { return solve(c, v); }'
    put up/cmake-build-debug/CMakeFiles/CMakeCXXCompilerId.cpp 'int main() {}'
    put up/Makefile '# CMAKE generated file: DO NOT EDIT!' 'all: ; /Applications/cmake'
    put up/._main.cpp junk
    scores 100 MAZE=up
    [ "$(wc -l <stdout)" -eq 11 ]
    put wrong/main.cpp 'int main() {}'
    put wrong/.history/main.cpp "$(solver_source maze)"
    scores 0 MAZE=wrong
}

@test "each main is linked with what it needs, past other mains, old copies and files that do not compile" {
    needs g++
    put up/include/solve.h 'int solve(int, char**);'
    put up/src/solve.cpp "$(solver_source maze solve)"
    put up/src/run.cpp '#include <solve.h>' 'int main(int c, char** v) { return solve(c, v); }'
    put up/main.cpp 'int main() {}'
    put up/a/solve.cpp 'int solve(int, char**) { return 0; }'
    put up/unit.cpp '#include <gtest/absent.h>'
    scores 100 MAZE=up
    mentions stdout 'The grader picked src/run.cpp over main.cpp'
}

@test "a stale copy of a header in another folder does no harm" {
    needs g++
    put up/src/main.cpp '#include "solve.h"' 'int main(int c, char** v) { return solve(c, v); }'
    put up/include/solve.h "$(solver_source maze solve)"
    for folder in backup old; do
        put up/$folder/solve.h 'int draft();'
        scores 100 MAZE=up
        rm -r "up/${folder:?}"
    done
}

@test "older C++ builds, and so does code that works only unoptimised" {
    needs g++
    for line in 'void old() throw(int) {}' 'int no_return() {}'; do
        put up/main.cpp "$line" "$(solver_source maze)"
        scores 100 MAZE=up
    done
    put up/main.cpp "$(solver_source maze)" '#ifdef __OPTIMIZE__' 'int quit = (_exit(0), 0);' '#endif'
    scores 100 MAZE=up
    mentions stdout 'picked main.cpp (not optimised) over main.cpp,'
    # A missing return may hang when it is optimised, so that is not even tried.
    echo 'int no_return() {}' >>up/main.cpp
    scores 100 MAZE=up
    omits picked stdout
}

@test "so does C++20" {
    needs g++
    g++ -std=gnu++2a -x c++ -fsyntax-only /dev/null || skip "needs a g++ with C++20"
    put up/main.cpp 'static_assert(__cplusplus > 201703L);' "$(solver_source maze)"
    scores 100 MAZE=up
}

@test "a failed link shows the linker's own words" {
    project up snl
    put up/main.cpp 'int absent();' 'int main() { return absent(); }'
    scores 0 SNL=up
    mentions stdout "undefined reference to \`absent()'"
    rm up/Makefile
    put up/twice.h 'int twice() { return 0; }'
    put up/main.cpp '#include "twice.h"' 'int other();' 'int main() { return other(); }'
    put up/other.cpp '#include "twice.h"' 'int other() { return 0; }'
    scores 0 MAZE=up
    mentions stdout "multiple definition of \`twice()'"
}

@test "a failed build shows what the tools said, in whatever words, from their start to their end" {
    project up snl
    put up/Makefile 'snl: ; @g++ main.cpp -Wl,--stack,20000000 -o snl'
    scores 0 SNL=up
    mentions stdout "unrecognized option '--stack'"
    put up/Makefile 'snl: ; @echo first >&2; seq 500 >&2; echo last >&2; false'
    scores 0 SNL=up
    mentions stdout '    first'
    mentions stdout '    last'
    (($(wc -l <stdout) < 100))
    put up/Makefile 'snl: ; -@echo ignored >&2; false'
    scores 0 SNL=up
    mentions stdout '    ignored'
}

@test "a main that does not compile is the cause, though a test program does" {
    needs g++
    put up/main.cpp 'int main() { return missing; }'
    put up/test.cpp 'int main() {}'
    scores 0 MAZE=up
    mentions stdout "Case 1, the handout's sample: 0/10: build failed"
    mentions stdout "main.cpp:1:21: error: 'missing'"
}

@test "a missing program says what the build made, and an upload with nothing to build what it holds" {
    project up snl
    put up/Makefile 'all: ; g++ -c main.cpp && g++ main.o -o snakes'
    scores 0 SNL=up
    mentions stdout 'missing program: the build made no snl'
    mentions stdout 'It made main.o, snakes.'
    put solve.py 'print(1)'
    scores 0 MAZE=solve.py
    mentions stdout 'build failed: there is no Makefile, and no C++ or Java source'
    mentions stdout 'The upload holds solve.py.'
}

@test "a torn archive is named" {
    needs unzip
    printf 'PK\003\004 torn' >up.zip
    scores 0 SNL=up.zip
    mentions stdout 'up.zip cannot be unpacked'
}

@test "a build that hogs memory is stopped" {
    put up/Makefile 'all: ; head -c 2000000000 /dev/zero | tail -n 1 | sleep 60'
    scores 0 SNL=up
    mentions stdout 'build failed: out of memory: more than 700 MiB in use'
}

@test "a compiler that the machine lacks is the grader's failure, and no score" {
    put up/Maze.java 'class Maze {}'
    exits 2 env "$(path_without javac)" MAZE=up grader grade
    holds stderr 'grade: this submission needs javac: install it'
    holds stdout
}

@test "a Makefile that asks for several jobs gets one at a time" {
    submission snl "$SOLVE_BOARDS"
    put 'their work/Makefile' 'MAKEFLAGS += -j4' 'HERE := $(firstword $(MAKEFILE_LIST))' \
        'all: a b c d ; test $(HERE) = Makefile && cp script snl && chmod +x snl' \
        'a b c d: ; mkdir busy && sleep 0.1 && rmdir busy'
    scores 100 SNL='their work'
}

@test "a zip may have an entry named /, or a damaged report" {
    needs zip unzip
    submission snl "$SOLVE_BOARDS" up
    mkdir Q
    zip -qry dropbox.zip Q up
    LC_ALL=C sed -i 's|Q/|//|g' dropbox.zip
    unzip -Z1 dropbox.zip | grep -x //
    paths=("PATH=$PATH" "$(path_without bsdtar)")
    for path in "${paths[@]}"; do
        scores 100 "$path" SNL=dropbox.zip
        omits 'cannot be unpacked' stdout
    done
    put up/report.pdf 'the whole report'
    zip -0 -qry torn.zip up
    LC_ALL=C sed -i 's/whole report/other report/' torn.zip
    for path in "${paths[@]}"; do
        scores 100 "$path" SNL=torn.zip
        mentions stdout 'torn.zip cannot be unpacked whole'
    done
    LC_ALL=C sed -i 's/cp script/cp scrapt/' torn.zip
    scores 0 SNL=torn.zip REPORTS=marks
    mentions marks/grades.csv 'unreadable archive'
}

@test "any archive that bsdtar or unzip opens is marked, and one that needs a missing bsdtar gets no zero" {
    needs bsdtar unzip 7z
    mistaken snl none up
    rm up/reference
    lines 200 '# It has to be worth compressing.' >>up/Makefile
    7z a up.7z up
    for method in LZMA Deflate64; do 7z a -mm=$method $method.zip up; done
    for upload in up.7z LZMA.zip Deflate64.zip; do scores 100 SNL=$upload; done
    scores 100 "$(path_without bsdtar)" SNL=Deflate64.zip
    for upload in up.7z LZMA.zip; do
        refuses 'grade: this submission needs bsdtar: install it' env "$(path_without bsdtar)" SNL=$upload grader grade
    done
    7z a -psecret locked.zip up
    scores 0 SNL=locked.zip
    mentions stdout 'locked.zip cannot be unpacked whole'
}

@test "no entry of an archive is written outside its folder" {
    needs bsdtar tar
    mistaken snl none up
    mkdir -m 777 outside
    ln -s "$WORK/outside" up/link
    touch a b
    bsdtar -cPf up.tar -s ",^a\$,../../../../../../../..$WORK/outside/a," -s ',^b$,up/link/b,' up a b
    scores 100 SNL=up.tar
    scores 100 "$(path_without bsdtar)" SNL=up.tar
    exits 2 env SNL=up.tar grader gradebook
    rmdir outside
}

@test "the true cause is named: UTF-16, and a compiler's error beside rm" {
    project up snl
    printf '\377\376i\0n\0t\0' >up/main.cpp
    for puzzle in SNL MAZE; do
        scores 0 $puzzle=up
        mentions stdout 'build failed: main.cpp is saved as UTF-16: save it as UTF-8'
    done
    put up/main.cpp 'int main() { return missing; }'
    put up/Makefile 'all:' "${TAB}rm snl" "${TAB}g++ main.cpp -o snl"
    scores 0 SNL=up
    mentions stdout "Case 1, the handout's sample: 0/10: build failed"
    mentions stdout "error: 'missing'"
}

@test "a tar is an archive under each compression that bsdtar opens, alone or inside an upload" {
    needs bsdtar
    one_case
    submission snl "$SOLVE_BOARDS" up
    put inside/report.pdf 'A report'
    for name in pa.tar.{zst,lz4,lz,lzma,Z} pa.{tzst,txz,tbz2}; do
        bsdtar -caf "inside/$name" up
        scores 100 SNL=inside CASES=cases
        mv "inside/$name" unnamed
        scores 100 SNL=unnamed CASES=cases
    done
    bsdtar -caf pa.tar.lz4 up
    gives_no_mark 'needs bsdtar' env "$(path_without bsdtar)" SNL=pa.tar.lz4 CASES=cases grader grade
    printf '\x89LZO\0\r\n\x1A\n%040d' 0 >pa.tar.lzo
    gives_no_mark 'needs lzop' env "$(path_without lzop)" SNL=pa.tar.lzo CASES=cases grader grade
}
