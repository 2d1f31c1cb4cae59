#!/usr/bin/env bats
# A build that hangs. It waits for minutes, so it has a file of its own, which can run beside the others.

load ../../tests/helpers
load submissions

@test "a draft whose Makefile hangs leaves time for the final version, within Gradescope's" {
    put up/draft/Makefile 'all: ; sleep 1000'
    submission snl "$SOLVE_BOARDS" up/final
    exits 0 env SNL=up grader grade results.json 560
    mentions stdout 'The build of draft/Makefile gave no program (build failed: hang: not finished within 150 s)'
    mentions stdout 'Score: 100/100'
}
