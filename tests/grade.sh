#!/usr/bin/env bash
# make grade, with the grader's own exit status.
exec "$(dirname "$0")/bin/grader" grade "$@"
