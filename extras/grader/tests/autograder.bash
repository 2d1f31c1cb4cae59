# For tests that run an autograder as Gradescope does.

# unpack PUZZLE SETTING...: into the folder "grader", with the programs that setup.sh would build.
unpack() {
    needs zip unzip jq
    exits 0 env "${@:2}" bash "$ROOT/tests/autograder.sh"
    mkdir grader
    unzip -q "autograder-$1.zip" -d grader/source
    find grader -type f -exec chmod a-x {} +
    mkdir grader/source/tests/bin
    cp "$ROOT/snl" "$ROOT/GraphTraversal" grader/source
    cp "$ROOT/tests/bin/grader" grader/source/tests/bin
    cp grader/source/run_autograder grader
    chmod 755 .
}
