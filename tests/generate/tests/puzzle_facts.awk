# Prints four facts about a maze: the moves of its shortest route, how many such routes there are, how many arrows
# have no move, and how many cells are within reach. It counts walks of each length, and shares nothing with the
# generator's scoring.
NR == 1 { rows = $1; columns = $2; next }
{ for (c = 1; c <= NF; c++) cell[NR - 1, c] = $c }
END {
    for (r = 1; r <= rows; r++) for (c = 1; c <= columns; c++) {
        if (cell[r, c] == "O") { goal = r SUBSEP c; continue }
        down = (cell[r, c] ~ /S/) - (cell[r, c] ~ /N/)
        right = (cell[r, c] ~ /E/) - (cell[r, c] ~ /W/)
        before = edges
        for (k = 1; (r + k * down, c + k * right) in cell; k++) {
            if (substr(cell[r + k * down, c + k * right], 1, 1) == substr(cell[r, c], 1, 1)) continue
            tail[++edges] = r SUBSEP c
            head[edges] = (r + k * down) SUBSEP (c + k * right)
        }
        dead += edges == before
    }
    walks[0, 1, 1] = seen[1, 1] = reached = 1
    for (moves = 1; reached > known; moves++) {
        known = reached
        for (e = 1; e <= edges; e++) {
            if (!((moves - 1, tail[e]) in walks)) continue
            walks[moves, head[e]] += walks[moves - 1, tail[e]]
            reached += !seen[head[e]]++
        }
        if (!shortest && (moves, goal) in walks) shortest = moves
    }
    print shortest + 0, walks[shortest, goal] + 0, dead + 0, reached
}
