#!/usr/bin/env bash
# make autograder, with the grader's own exit status.
exec "$(dirname "$0")/bin/grader" autograder "$@"
