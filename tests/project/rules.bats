#!/usr/bin/env bats
# A student who changes a rule as the comments say gets a right solver. The reference gets the same change.

load ../helpers

copy_project() {
    [ ! -d tests ] || return 0
    cp -R "$ROOT"/{Makefile,snl.cpp,graph_traversal.cpp,common.hpp} .
    mkdir tests
    cp -R "$ROOT"/tests/{generate,reference} tests
}

# edit FILE OLD NEW: in a copy of the project.
edit() {
    local text
    copy_project
    text=$(<"$1")
    mentions "$1" "$2"
    printf '%s\n' "${text%%"$2"*}$3${text#*"$2"}" >"$1"
}

build() {
    exits 0 plain_make -B -j2 CXXFLAGS=-O0 "$1" tests/bin/reference
}

boards_agree() {
    local shape words
    build snl
    for shape in 'local 200 jumps=2' 'local 17-60 boards=100 jumps=0-40' 'wild 1-12 boards=1000 jumps=0-40'; do
        read -ra words <<<"$shape"
        generate snl "${words[@]}" >in
        for rule in count free stop; do
            tests/bin/reference snl $rule <in >expected
            { ./snl --chains=$rule in || [ $? = 1 ]; } | cmp - expected
        done
    done
    exits 1 cmp expected <(reference snl stop <in)
}

@test "another die is one edit" {
    old=6
    for die in 2 8; do
        edit snl.cpp "die = $old;" "die = $die;"
        edit tests/reference/reference.hpp "roll = $old;" "roll = $die;"
        boards_agree
        old=$die
    done
}

@test "a die that is too large for the largest board is refused with the remedy" {
    edit snl.cpp 'die = 6;' 'die = 20;'
    exits 2 plain_make snl
    mentions stderr 'for this die, lower max_side'
    edit snl.cpp "max_side = 10'000" 'max_side = 1000'
    edit tests/reference/reference.hpp 'roll = 6;' 'roll = 20;'
    boards_agree
}

@test "the smallest roll first takes the edits that queue() names" {
    edit snl.cpp 'search_.push_group(trail, rest, rolls);' \
        'for (int roll : {1, 2, 3, 4, 5, 6, 0}) if (rolls & bit(roll)) search_.push({trail, rest + roll});'
    edit snl.cpp 'return onto_jumps | farthest_plain;' 'return legal;'
    edit snl.cpp 'return board_.side > 16;' 'return false;'
    edit tests/reference/reference.hpp 'roll = 6; roll >= 1 && !forced; --roll' 'roll = 1; roll <= 6 && !forced; ++roll'
    boards_agree
}

@test "another default for chains is one edit, and the help tells it" {
    edit snl.cpp 'chains = Chains::count;' 'chains = Chains::free;'
    build snl
    exits 0 ./snl '1 10 2 0 7 30 30 90'
    holds stdout 'Board Game #1:' 3 '1 7+30+90 96 100'
    exits 0 ./snl --help
    mentions stdout 'the default is free'
}

@test "no ladder as the first move is one edit" {
    edit snl.cpp 'may_jump_first() const { return has_jump(start); }' 'may_jump_first() const { return false; }'
    edit tests/reference/reference.hpp 'forced || (state == 0 && board.jump[1] != 0)' forced
    boards_agree
}

@test "the farthest stop first is one edit" {
    edit graph_traversal.cpp 'for (const Stop stop : find_stops(from, arrow)) {' \
        'const List<Stop>& stops = find_stops(from, arrow); for (int i = stops.size(); i--;) { Stop stop = stops[i];'
    edit tests/reference/reference.hpp 'for (int steps = 1;; ++steps)' 'for (int steps = rows + columns; steps; --steps)'
    edit tests/reference/reference.hpp 'column >= columns) return;' 'column >= columns) continue;'
    build GraphTraversal
    bash -s <<'SCRIPT'
    for seed in {1..300}; do
        generate maze random 5-25 5-25 seed=$seed >in
        ./GraphTraversal in - >>actual 2>/dev/null
        tests/bin/reference maze <in >>expected
        reference maze <in >>nearest
    done
SCRIPT
    cmp actual expected
    exits 1 cmp expected nearest
}

# order_directions NAME...
order_directions() {
    local name
    copy_project
    for name; do grep "^    {\"$name\", " "$ROOT/graph_traversal.cpp"; done >table
    sed -e '/> directions{{$/r table' -e '/^    {"[NESW]*", /d' "$ROOT/graph_traversal.cpp" >graph_traversal.cpp
}

@test "the directions in another order give right routes, or the compiler says what order they need" {
    order_directions E S SE SW W N NW NE
    build GraphTraversal
    bash -s <<'SCRIPT'
    for seed in {1..100}; do
        generate maze wild 5-25 5-25 seed=$seed >in
        ./GraphTraversal in - >>actual 2>/dev/null
        reference maze <in >>expected
    done
SCRIPT
    cmp actual expected
    for order in 'N NE E SE S SW W NW' 'E SE S SW NE N NW W'; do
        read -ra names <<<"$order"
        order_directions "${names[@]}"
        exits 2 plain_make -B CXXFLAGS=-O0 GraphTraversal
        mentions stderr 'list the directions that run forward through the rows, and then their opposites'
    done
}
