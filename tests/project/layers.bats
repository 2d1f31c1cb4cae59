#!/usr/bin/env bats
# The tools' folders use one another in the order of the map in tests/grader/main.cpp.
# shellcheck disable=SC2016

load ../helpers

# misplaced FOLDER: names each source in it that is off the map, or includes one that comes later. The booklet comes
# before the grader's own folders.
misplaced() (
    cd "$1" || exit
    find lib reference generate booklet grader -name tests -prune -o -name '*.[ch]pp' -print | sort | xargs awk '
        function folder(path) { sub(/[^\/]*$/, "", path); return path }
        BEGIN {
            while ((getline <"grader/main.cpp") > 0) {
                if ($1 != "//" || $2 !~ /\/$/) continue
                if ($2 ~ /^grader/ && !("booklet/" in rank)) rank["booklet/"] = ++count
                rank[$2] = ++count
            }
        }
        FNR == 1 && !(folder(FILENAME) in rank) { print FILENAME " is off the map" }
        /^#include "/ && $2 != "\"common.hpp\"" {
            header = substr($2, 2, length($2) - 2)
            known = folder(header) in rank
            if (!known || rank[folder(header)] > rank[folder(FILENAME)]) print FILENAME " includes " header
        }'
)

@test "every folder is on the map, and none includes a later one" {
    misplaced "$ROOT/tests" >faults
    holds faults
}

@test "an include against the order is named, and so is a folder off the map" {
    cp -R "$ROOT"/tests/{lib,reference,generate,booklet,grader} .
    echo '#include "grader/report/feedback.hpp"' | tee -a grader/cases/judge.hpp >>booklet/page.hpp
    mkdir grader/attic
    echo '#pragma once' >grader/attic/old.hpp
    misplaced . >faults
    holds faults 'booklet/page.hpp includes grader/report/feedback.hpp' 'grader/attic/old.hpp is off the map' \
        'grader/cases/judge.hpp includes grader/report/feedback.hpp'
}

@test "a tool is built again after a change to any of its headers" {
    while read -r header; do
        plain_make -n -C "$ROOT" -W "$header" tests/bin/grader >plan
        mentions plan tests/grader/main.cpp
    done < <(cd "$ROOT" && find tests/{lib,reference,generate,grader} -name '*.hpp')
}
