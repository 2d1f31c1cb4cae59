# Saves a clean maze again, in the way that the variable "seed" picks. Most seeds keep to one habit throughout, and some
# change it now and then.

function below(count) {
    state = (state * 16807) % 2147483647
    return state % count
}

function pick_habit() {
    gap = gaps[1 + below(gap_count)]
    line_end = line_ends[1 + below(line_end_count)]
    letter_case = below(3)
}

function spelled(cell,    cut) {
    if (letter_case == 0) return cell
    if (letter_case == 1) return tolower(cell)
    cut = below(4)
    return substr(cell, 1, cut) tolower(substr(cell, cut + 1, 1)) substr(cell, cut + 2)
}

BEGIN {
    state = seed * 7919
    gap_count = split(" /\t/,/;/|/, / | /||/  /\302\240/\302\240 /\v/\f", gaps, "/")
    line_end_count = split("\n/\r\n/\r/ \n/,\r\n/\n\n/\n  ", line_ends, "/")
    pick_habit()
    layout = below(6)  # 0 is a cell to a line, 1 is all on one line, and the others are a row to a line.
    fickle = below(3) == 0
}

NR == 1 {
    printf "%s%s%s%s", $1, gap, $2, line_end
    next
}

{
    for (column = 1; column <= NF; column++) {
        if (fickle && below(20) == 0) pick_habit()
        ends_line = layout == 0 || (layout > 1 && column == NF)
        printf "%s%s", spelled($column), ends_line ? line_end : gap
    }
}
