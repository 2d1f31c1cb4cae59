# For tests that mark a class twice: as whoever runs them, and as an ordinary user.

# A copy of the grader in the folder "project", and a home, both open to all.
prepare() {
    mkdir -p project/tests/bin
    cp -R "$ROOT"/{snl,GraphTraversal,inputs} project
    cp "$ROOT/tests/bin/grader" project/tests/bin
    mkdir -m 777 home marks
    put cases/inputs/snl/a.txt '1 5 0 0'
    put cases/inputs/maze/a.txt '2 2 R-E B-S R-N O'
    markers=(env)
    if [ "$(id -u)" = 0 ]; then
        needs setpriv
        markers+=(unprivileged)
    fi
}

# class_scores SETTING SCORE...: the gradebook's scores, for whoever runs the tests and for an ordinary user.
# A student who is not marked has an empty one.
class_scores() {
    local marker score status=0
    for score in "${@:2}"; do [ -n "$score" ] || status=2; done
    for marker in "${markers[@]}"; do
        rm -rf marks/all
        exits $status "$marker" env HOME="$WORK/home" CASES=cases REPORTS=marks/all JOBS=3 "$1" \
            project/tests/bin/grader gradebook
        cut -d , -f 2 marks/all/grades.csv >column
        holds column score "${@:2}"
    done
}
