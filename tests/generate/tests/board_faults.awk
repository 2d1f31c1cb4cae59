# Prints each way in which a board falls short of the shape "puzzle". It searches forwards and measures with real
# numbers, and shares nothing with the generator's scoring.
function fewest(with_snakes,    at, reached, moves, square, roll) {
    at[1] = 0
    for (moves = 0; moves < goal; moves++) {
        if (goal in at) return at[goal]
        for (square = 1; square < goal; square++) {
            if (!(square in at) || at[square] != moves) continue
            for (roll = 1; roll <= 6 && square + roll <= goal; roll++) {
                reached = end[square + roll]
                if ((with_snakes || reached >= square + roll) && !(reached in at)) at[reached] = moves + 1
            }
        }
    }
    return goal
}
function greedy(    square, farthest, moves, roll) {
    for (square = 1; square != goal && moves < goal; moves++) {
        farthest = 0
        for (roll = 1; roll <= 6 && square + roll <= goal; roll++) if (end[square + roll] > farthest) farthest = end[square + roll]
        square = farthest
    }
    return moves
}
function y(square) { return int((square - 1) / side) }
function x(square) { return y(square) % 2 ? side - 1 - (square - 1) % side : (square - 1) % side }
# Whether some point of the jump lies inside that square's cell.
function covers(from, to, square,    t) {
    for (t = 0; t <= 1; t += 0.02) {
        if ((x(from) + t * (x(to) - x(from)) - x(square)) ^ 2 < 0.25 && (y(from) + t * (y(to) - y(from)) - y(square)) ^ 2 < 0.25) return 1
    }
}
function judge(    from, other, best) {
    best = fewest(1)
    if (best < 6 || best == goal) print "the best route has " best " moves"
    if (fewest(0) <= best) print "no snake is needed"
    if (greedy() <= best) print "going as far as one can is best"
    if (jumps != side) print jumps " jumps"
    for (from in starts) {
        if (y(from) == y(end[from])) print "a jump lies along a row"
        for (other in starts) {
            if (other != from && (covers(from, end[from], other) || covers(from, end[from], end[other]))) print "an end is covered"
        }
    }
}
NR % 3 == 2 {
    side = $1; goal = side * side; jumps = $2 + $3
    split("", starts); split("", used)
    for (i = 1; i <= goal; i++) end[i] = i
    next
}
NR > 1 {
    for (i = 1; i <= NF; i++) if (used[$i]++) print "a square is used twice"
    for (i = 1; i < NF; i += 2) { end[$i] = $(i + 1); starts[$i] }
    if (NR % 3 == 1) judge()
}
