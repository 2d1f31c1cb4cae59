# Runs one step of someone else's code under caps on time, memory and output, and leaves no process behind.

max_mib=512 max_file_kib=20000 endless='endless output: more than 20 MB'
student=''     # The user id that steps run as, if not the runner's own.
as_student=()  # The words that go before a step's command.
running='' watchdog=''
work=$(mktemp -d) # The runner's own files.
box=$(mktemp -d /tmp/step.XXXXXX)
hidden='' # A folder that is closed to other users until the end.
trap 'end_step; chmod -R u+rwX "$box"; rm -rf "$work" "$box"; [ -z "$hidden" ] || chmod o+x "$hidden"' EXIT

# Prints the id and resident KiB of each process of the step: by its group, its user, or the mark in its environment.
processes() {
    local marked
    marked=$(grep -slF "STEP=$box" /proc/[0-9]*/environ | tr '\n' ' ')
    cat /proc/[0-9]*/status | awk -v group="$running" -v user="$student" -v marked="$marked" '
        $1 == "Pid:" { pid = $2; ours = index(marked, "/" pid "/") }
        $1 == "Uid:" && $2 == user || $1 == "NSpgid:" && $2 == group { ours = 1 }
        $1 == "VmRSS:" && ours { print pid, $2 }'
} 2>/dev/null

# Memory is measured, not limited by ulimit: a JVM or a sanitizer reserves far more than it touches.
watch() {
    (sleep "$1" && : >"$work/late" && kill -KILL -- "-$running") &
    while sleep 0.05; do
        processes | awk -v most=$((max_mib * 1024)) '{ sum += $2 } END { exit sum <= most }' || continue
        : >"$work/greedy"
        kill -KILL -- "-$running"
    done
}

end_step() {
    local job left
    for job in $watchdog $running; do
        kill -KILL -- "-$job"
        wait "$job" # By name, or bash may announce its death later.
    done
    [ -z "$student" ] || setpriv "--reuid=$student" bash -c 'kill -KILL -1' # All at once, against a fork bomb.
    while read -ra left <<<"$(processes | awk '{ printf "%s ", $1 }')" && ((${#left[@]})); do
        kill -KILL "${left[@]}" || break
    done
    running='' watchdog=''
} 2>/dev/null

# confine SECONDS FOLDER STDIN STDOUT COMMAND...: sets $status, and $stopped to the cap that was hit, if any.
confine() {
    rm -f "$work/late" "$work/greedy"
    (umask 0 && : >"$4" 2>"$work/errors") # Or another user could not open /dev/stdout.
    set -m
    (cd "$2" && ulimit -c 0 -f $max_file_kib ${student:+-u 512} &&
        STEP=$box exec ${as_student[@]+"${as_student[@]}"} "${@:5}") <"$3" >"$4" 2>"$work/errors" 3>&- &
    running=$!
    watch "$1" </dev/null >/dev/null 3>&- &
    watchdog=$!
    set +m
    wait "$running"
    status=$? stopped=''
    end_step
    [ ! -e "$work/late" ] || stopped="hang: no answer within $1 s"
    [ ! -e "$work/greedy" ] || stopped="out of memory: more than $max_mib MiB in use"
    ((status != 153)) || stopped=$endless
} 2>/dev/null
