#!/usr/bin/env bats
# Every pair in inputs/ and expected/, or in the folder named by CASES.

setup() {
    cases=${CASES:-$BATS_TEST_DIRNAME/../..}
}

@test "the folder holds samples" {
    compgen -G "$cases/inputs/snl/*.txt" || compgen -G "$cases/inputs/maze/*.txt"
}

@test "snl samples, given as files" {
    bash "$BATS_TEST_DIRNAME/diff_samples.sh" "$cases" snl
}

@test "snl samples, given as the argument's text" {
    bash "$BATS_TEST_DIRNAME/diff_samples.sh" "$cases" snl-text
}

@test "maze samples" {
    bash "$BATS_TEST_DIRNAME/diff_samples.sh" "$cases" maze
}
