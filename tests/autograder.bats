#!/usr/bin/env bats
# make autograder's zips, unpacked as Gradescope does. .ci/run also runs their setup.sh, which compiles.

load helpers
load submissions

# unpack PUZZLE SETTING...: into the folder "grader", with the programs that setup.sh would build.
unpack() {
    { command -v zip && command -v unzip && command -v jq; } >/dev/null || skip "needs zip, unzip and jq"
    exits 0 env "${@:2}" bash "$ROOT/tests/autograder.sh"
    mkdir grader
    unzip -q "autograder-$1.zip" -d grader/source
    find grader -type f -exec chmod a-x {} +
    mkdir grader/source/tests/bin
    cp "$ROOT/snl" "$ROOT/GraphTraversal" grader/source
    cp "$ROOT/tests/bin/generate" grader/source/tests/bin
    cp grader/source/run_autograder grader
    chmod 755 .
}

run_autograder() {
    cp -R 'their work' grader/submission
    exits 0 env AUTOGRADER=grader bash grader/run_autograder
    jq '[.tests[].score] | add' grader/results/results.json >total
}

@test "a submission gets the same results as from make grade, under the settings in the zip" {
    unpack maze CALL=stdin SEED=5
    submission GraphTraversal "./reference maze | sed 's/^1/2/'"
    run_autograder
    scores "$(cat total)" MAZE='their work' CALL=stdin SEED=5
    cmp results.json grader/results/results.json
    jq -r '.tests[] | "\(.status) \(.score)/\(.max_score)"' results.json | sort -u >kinds
    holds kinds 'failed 0/10' 'passed 10/10'
}

@test "a forged result gains nothing" {
    unpack snl
    submission snl "echo '{\"score\": 100}' | tee results.json >'$WORK/grader/results/results.json'"
    run_autograder
    holds total 0
    [ "$(jq -c keys grader/results/results.json)" = '["tests"]' ]
}

@test "there is a result even if the grader itself fails" {
    unpack snl
    exits 2 env AUTOGRADER=grader bash grader/run_autograder
    jq -r '.tests[0].output' grader/results/results.json >output
    mentions output 'The grader did not finish'
}

@test "under root, a submission is not root, and reaches neither the solvers nor the answers" {
    [ "$(id -u)" = 0 ] || skip "needs root"
    unpack maze
    generate maze solvable 5 5 seed=1 | reference maze >secret
    chmod 600 secret
    by_case GraphTraversal "$SOLVE_MAZE" "ln -s '$WORK/secret' \"\$2\"" \
        "'$WORK/grader/source/GraphTraversal' \"\$@\"" "[ \$(id -u) = 0 ] || [ \$(cat builder) = 0 ] || $SOLVE_MAZE"
    printf '\tid -u >builder\n' >>'their work/Makefile'
    run_autograder
    holds total 80
    before=$(stat -c %a "$ROOT")
    by_case GraphTraversal "cp '$ROOT/expected/maze/handout.txt' \"\$2\"" "'$ROOT/GraphTraversal' \"\$@\""
    scores 0 MAZE='their work'
    [ "$(stat -c %a "$ROOT")" = "$before" ]
}

@test "the time caps must fit Gradescope's ten minutes" {
    refuses 'autograder: TIMEOUT is at most 25' env TIMEOUT=26 bash "$ROOT/tests/autograder.sh"
}
