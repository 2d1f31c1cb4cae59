#!/usr/bin/env bats
# Right work in Java scores 100.
# shellcheck disable=SC2016

load ../../tests/helpers
load submissions

# java_solver FILE [STATEMENT]: the solver of extras/grader/tests/java, which runs that statement first. It gets one small case.
java_solver() {
    needs javac
    local source
    source=$(<"$ROOT/extras/grader/tests/java/school/Maze.java")
    put "$1" "${source/try (Scanner/${2:-} try (Scanner}"
    put cases/inputs/maze/small.txt '2 2 R-E B-S R-N O'
}

@test "each main is tried" {
    java_solver up/src/school/Maze.java
    put up/src/school/Graph.java 'package school;' '// static void main' 'class Graph { long big = 1L << 40; }'
    put up/src/school/Main.java 'package school;' 'public class Main { static public void' 'main(String... s) {} }'
    scores 100 MAZE=up CASES=cases
    mentions stdout 'The grader picked Maze.java over Main.java,'
}

# with_helper FOLDER: a right solver whose main needs a class in a second file.
with_helper() {
    java_solver "$1/Maze.java" 'if (!new Graph().isRight()) return;'
    put "$1/Parts.java" 'package school;' 'class Graph { boolean isRight() { return true; } }'
}

@test "a source that the main does not need cannot spoil its build" {
    while IFS='|' read -r file text; do
        rm -rf up
        with_helper up
        put "up/$file" "$text"
        scores 100 MAZE=up CASES=cases
    done <<'END'
MazeTest.java|package school; import org.junit.Test; class MazeTest { @Test void runs() {} }
module-info.java|module school { requires junit; }
Notes.java|class Notes { half a thought
old/Graph.java|package school; class Graph { boolean isRight() { return false; } }
Maze copy.java|package school; public class Maze { int old = "draft"; }
END
}

@test "a module that would hide the library from a source is left out" {
    with_helper up
    put up/Parts.java 'package school;' 'class Graph { java.awt.Point at; boolean isRight() { return true; } }'
    put up/module-info.java 'module school {}'
    scores 100 MAZE=up CASES=cases
}

@test "nor can an old folder, with a class that hides the library's or a stale copy of one that is needed" {
    java_solver up/Maze.java 'if (Math.abs(1) != 1) return;'
    put up/old/Math.java 'package school;' 'class Math {}'
    scores 100 MAZE=up CASES=cases
    rm -r up
    java_solver up/Maze.java 'if (!new Graph().isRight()) return;'
    put up/backup/Graph.java 'package school;' 'class Graph { boolean isRight() { return false; } }'
    put up/graph/Graph.java 'package school;' 'class Graph { boolean isRight() { return true; } }'
    scores 100 MAZE=up CASES=cases
    mentions stdout 'The grader picked Maze.java with graph/Graph.java over Maze.java,'
}

@test "each version of a class is tried, and an error in one that is needed is told" {
    java_solver up/Maze.java 'if (!new Graph().isRight()) return;'
    put 'up/Graph (1).java' 'package school;' 'public class Graph { boolean isRight() { return false; } }'
    put up/Graph.java 'package school;' 'public class Graph { boolean isRight() { return true; } }'
    scores 100 MAZE=up CASES=cases
    rm 'up/Graph (1).java'
    put up/Graph.java 'package school;' 'public class Graph { boolean isRight() { return true } }'
    scores 0 MAZE=up CASES=cases
    mentions stdout "Graph.java:2: error: ';' expected"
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
        "    new ProcessBuilder(\"$LENT/plain-maze\", files.in(), files.out()).start().waitFor();" '}'
    javac --release 25 --version >/dev/null 2>&1 || skip "needs a JDK 25, on PATH or in NEW_JDK"
    lend plain-maze
    scores 100 MAZE=up
}

@test "a draft and a final version of one class are told apart" {
    java_solver up/draft/Maze.java 'if (true) return;'
    java_solver up/final/Maze.java
    scores 100 MAZE=up CASES=cases
    mentions stdout 'The grader picked final/Maze.java over draft/Maze.java,'
}

@test "a folder whose name is not UTF-8, as in a zip from Windows, gets a plain one" {
    needs zip
    java_solver up/Xbung3/Maze.java
    put up/report.pdf '%PDF'
    put up/_bung3/notes.txt 'This name is taken.'
    (cd up && zip -qr ../up.zip .)
    LC_ALL=C sed -i 's/Xbung3/\x9Abung3/g' up.zip
    scores 100 MAZE=up.zip CASES=cases
    scores 100 MAZE=up.zip CASES=cases "$(path_without bsdtar)"
}

@test "a jar is a library, but no class in it stands in for a source" {
    needs jar
    with_helper up
    put up/Maze.java "$(sed 's/new Graph().isRight()/& || !new library.Graph().isRight()/' up/Maze.java)"
    put Graph.java 'package library;' 'public class Graph { public boolean isRight() { return true; } }'
    javac -d classes Graph.java up/*.java
    mkdir up/dist
    jar cf up/dist/Maze.jar -C classes .
    scores 100 MAZE=up CASES=cases
    put up/Parts.java 'package school;' 'class Graph { half a thought'
    scores 0 MAZE=up CASES=cases
    mentions stdout '0/10: build failed'
}

@test "a jar that the Makefile makes is made again" {
    needs jar
    java_solver up/Maze.java
    put up/Makefile 'run: Maze.jar ; echo java -cp Maze.jar school.Maze \"\$$@\" >run && chmod +x run' \
        'Maze.jar: Maze.java ; javac -d .classes Maze.java && jar cf $@ -C .classes .'
    plain_make -s -C up Maze.jar
    scores 100 MAZE=up CASES=cases
    omits picked stdout
    echo 'half a thought' >>up/Maze.java
    scores 0 MAZE=up CASES=cases
}
