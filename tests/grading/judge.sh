# Runs the solver in $command on the case in $work/in, and judges its answer with --check.

# set_case: takes a puzzle on stdin. The courses' mazes have a space after each row, and some solvers rely on it.
set_case() {
    if [ "$puzzle" = maze ]; then sed '2,$s/$/ /'; else cat; fi >"$work/in"
}

# run_solver CALL: leaves the answer in $work/answer. It runs in $home, or under CALL=fixed in $box/run.
run_solver() {
    local folder=$home in=$box/run/puzzle.txt out=$box/run/answer.txt stdin=/dev/null arguments=() text
    [ "$1" != fixed ] || folder=$box/run in=$box/run/input.txt out=$box/run/output.txt
    chmod u+rwx "$box/run" && rm -rf "$in" "$out" && install -m 644 "$work/in" "$in"
    IFS= read -rd '' text <"$work/in" # Unlike $(cat), this keeps the last newline.
    case $puzzle-$1 in
    snl-text) arguments=("$text") ;;
    snl-file) arguments=("$in") ;;
    maze-text | maze-file) arguments=("$in" "$out") ;;
    *-stdin) stdin=$in ;;
    esac
    confine "$seconds" "$folder" "$stdin" "$work/answer" "${command[@]}" ${arguments[@]+"${arguments[@]}"}
    rm -rf "$in"
    # A maze solver's stdout is chatter. A link could lead to a file that only the runner may read.
    [[ $puzzle = snl || $1 = stdin ]] || : >"$work/answer"
    if [[ -f $out && ! -L $out ]]; then cp "$out" "$work/answer"; fi
    (($(wc -c <"$work/answer") < max_file_kib * 1024)) || stopped=$endless # A JVM writes on, and ignores the signal.
}

# The answer as it would be byte for byte.
tidy_answer() {
    [ "$puzzle" = maze ] || "$root/snl" "$work/in"
    [ "$puzzle" = snl ] || grep -aoE '[1-9][0-9]*[NESW]+' "$work/answer" | paste -sd ' ' -
}

# Status 1 may stand for "No path", or come after any answer that a solver gave without complaint.
has_crashed() {
    ((status == 1)) || return $((status == 0))
    [[ ! -s $work/answer || -s $work/errors ]] && ! grep -qa 'No path' "$work/answer"
}

# try CALL: sets $points out of 10, $cause unless all is right, and $details.
try() {
    local verdict boards halves
    run_solver "$1"
    points=0 cause=$stopped details=''
    [ -z "$cause" ] || return 0
    if verdict=$("$root/$program" --check "$work/in" "$work/answer" 2>&1); then
        points=10
        tidy_answer | cmp -s - "$work/answer" ||
            details='remark: right, but not byte for byte; check the spaces and line ends'
        return
    fi
    # Two halves for each board that is right, and one for another tie-break. An extra board costs two.
    boards=$(grep -c '^board' <<<"$verdict")
    halves=$(awk '/^board [0-9]+: right/ { n += 2 } /^board [0-9]+: wrong: shortest/ { n++ } /^wrong/ { n -= 2 }
        END { print (n > 0 ? n : 0) }' <<<"$verdict")
    points=$((boards ? 5 * halves / boards : 0)) cause='wrong answer'
    details=$(grep -v -m 1 '^board [0-9]*: right' <<<"$verdict")
    if grep -qaE 'bad_alloc|OutOfMemoryError' "$work/errors"; then
        cause='out of memory'
    elif has_crashed; then
        cause="crash: exit status $status"
    fi
    [ "$cause" = 'wrong answer' ] || details=$(head -c 1000 "$work/errors" | plain | head -n 5 && echo "$details")
}

# After the sample has earned nothing: prints another way of calling under which it earns more, if there is one.
suggest_call() (
    local other
    for other in text file stdin fixed; do
        [[ $other != "$call" && $puzzle-$other != maze-text && $puzzle-$other-$call != maze-file-text ]] || continue
        try $other
        ((points > 0)) || continue
        echo "The sample fares better when the solver is called another way: try CALL=$other."
        break
    done
)

# Someone else's bytes as whole lines of printable ASCII.
plain() {
    LC_ALL=C sed $'s/\xe2\x80[\x98\x99]/\'/g' | LC_ALL=C tr '\t' ' ' | LC_ALL=C tr -c '\n -~' '?' | awk 1
}
