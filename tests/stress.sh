#!/usr/bin/env bash
# make stress, with the grader's own exit status.
exec "$(dirname "$0")/bin/grader" stress "$@"
