#!/usr/bin/env bats
# Wrong work loses marks: each mistake of the plain solvers in extras/grader/tests/plain is caught, whatever the seed.

load ../../tests/helpers
load submissions

# catches_all snl|maze SETTING: marks a class with a student for each mistake, and one who makes none.
catches_all() {
    local mistake seed
    for mistake in none $("plain-$1"); do mistaken "$1" "$mistake" "class/$mistake"; done
    [ "$("plain-$1" | wc -l)" -ge 12 ]
    for ((seed = 1; seed <= 20; seed++)); do
        exits 0 env "$2=class" SEED=$seed REPORTS=marks grader gradebook
        # Who has full marks on the seeded cases, and so would be caught by the sample at best.
        awk -F , 'NR > 1 && $2 - $3 == 90 { print $1, $2 }' marks/grades.csv >uncaught
        echo "SEED=$seed"
        holds uncaught 'none 100'
        rm -r marks
    done
}

@test "each mistake on boards loses marks under 20 seeds, and the plain solver none" {
    catches_all snl SNL
}

@test "each mistake on mazes loses marks under 20 seeds, and the plain solver none" {
    catches_all maze MAZE
}

@test "a route printed backwards earns nothing" {
    mistaken maze printed-backwards
    scores 0 MAZE='their work'
}

@test "graded boards keep the handout's promises, and turn on no open rule" {
    submission snl true
    scores 0 SNL='their work' REPORTS=marks SEED=7
    for input in marks/*/case-{2,3,4,5,6,7,8,9,10}/input.txt; do
        snl "$input" >answer
        snl --chains=stop "$input" | cmp - answer
        awk 'NR == 1 { next }
            NR % 3 == 2 { goal = $1 * $1; split("", used); bad += $1 < 5 || $1 > 100 || !$2 || !$3 }
            NR % 3 != 2 { for (i = 1; i <= NF; i++) bad += used[$i]++ || (i % 2 && ($i == 1 || $i == goal)) }
            END { exit bad }' "$input"
    done
    [ "$(snl marks/*/case-10/input.txt | sed -n 8p)" -ge 2490 ]
}
