#!/usr/bin/env bats
# Right work in Java scores 100.

load ../../helpers
load submissions

# java_solver FILE [STATEMENT]: the solver of tests/grader/tests/java, which runs that statement first. It gets one small case.
java_solver() {
    needs javac
    local source
    source=$(<"$ROOT/tests/grader/tests/java/school/Maze.java")
    put "$1" "${source/try (Scanner/${2:-} try (Scanner}"
    put cases/inputs/maze/small.txt '2 2 R-E B-S R-N O'
}

@test "the visible cases pick among the mains that were compiled, past a source that needs a library" {
    java_solver up/src/school/Maze.java
    put up/src/school/Graph.java 'package school;' '// static void main' 'class Graph { long big = 1L << 40; }'
    put up/src/school/Main.java 'package school;' 'public class Main { static public void' 'main(String... s) {} }'
    scores 100 MAZE=up CASES=cases
    mentions stdout 'The grader picked class school.Maze over class school.Main,'
    rm up/src/school/Main.java
    put up/test/MazeTest.java 'import org.junit.Test;' 'class MazeTest {}'
    scores 100 MAZE=up CASES=cases
}

@test "sources may be saved as UTF-8, with or without a byte order mark, or on Windows" {
    java_solver up/Maze.java "char arrow = '→';"
    { printf '\357\273\277' && cat up/Maze.java; } >Maze.java
    scores 100 MAZE=Maze.java CASES=cases
    java_solver up/Maze.java $'char accent = \'\351\'; // \223quoted\224\r\n'
    scores 100 MAZE=up CASES=cases
}

@test "a lone source that a course system has renamed" {
    java_solver doejo_12_34_Maze-1.java
    scores 100 MAZE=doejo_12_34_Maze-1.java CASES=cases
}

@test "a Makefile may make classes, and a class that came with the upload is not marked" {
    java_solver up/Maze.java
    put up/Makefile 'all: ; javac -d out Maze.java'
    scores 100 MAZE=up CASES=cases
    [ "$(wc -l <stdout)" -eq 2 ]
    javac -d up up/Maze.java
    rm up/Maze.java up/Makefile
    scores 0 MAZE=up CASES=cases
}

@test "Java has nearly as much heap as C++ has memory, and a deep stack" {
    java_solver up/Maze.java 'byte[] heap = new byte[450 << 20];'
    scores 100 MAZE=up CASES=cases TIMEOUT=25
    java_solver up/Maze.java 'class Deep { int go(int n) { return n == 0 ? 0 : 1 + go(n - 1); } } new Deep().go(4000000);'
    scores 100 MAZE=up CASES=cases TIMEOUT=25
}

@test "an exception is a crash, shown in the program's own words" {
    java_solver up/Maze.java 'if (true) throw new Error("mine");'
    scores 0 MAZE=up CASES=cases
    mentions stdout 'crash: exit status 1'
    [ "$(sed -n 2p stdout)" = '    Exception in thread "main" java.lang.Error: mine' ]
}

@test "from Java 25 on, a main need not be public or static" {
    [ -z "${NEW_JDK:-}" ] || PATH=$NEW_JDK/bin:$PATH
    put up/Solver.java 'record Files(String in, String out) {}' 'void main(String[] words) throws Exception {' \
        '    Files files = new Files(words[0], words[1]);' \
        "    new ProcessBuilder(\"$WORK/plain-maze\", files.in(), files.out()).start().waitFor();" '}'
    javac --release 25 --version >/dev/null 2>&1 || skip "needs a JDK 25, on PATH or in NEW_JDK"
    lend plain-maze
    scores 100 MAZE=up
}

@test "a draft and a final version of one class are told apart" {
    java_solver up/draft/Maze.java 'if (true) return;'
    java_solver up/final/Maze.java
    scores 100 MAZE=up CASES=cases
    mentions stdout 'The grader picked class school.Maze of final/Maze.java over draft/Maze.java,'
}

@test "the limit on Java mains is told when it is met" {
    java_solver up/Maze.java
    for n in {1..8}; do put "up/Z$n.java" "class Z$n { void main() { missing(); } }"; done
    scores 100 MAZE=up CASES=cases
    mentions stdout 'only the likeliest 8 Java mains were tried'
}
