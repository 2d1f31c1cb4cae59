#!/usr/bin/env bash
# Fuzzes the four readers, two at a time, for FUZZ_SECONDS each. Needs clang++ with libFuzzer.
# The corpus, the log and any finding of each stay in tests/bin/fuzz/NAME.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
# Every run rewrites a few files, which is far quicker in memory than on a disk.
work=$(mktemp -d /dev/shm/fuzz.XXXXXX 2>/dev/null || mktemp -d)
trap 'rm -rf "$work"' EXIT

# fuzz snl|maze puzzles|answers SEED_FOLDER [COMPILER_FLAG]
fuzz() {
    local home=$root/tests/bin/fuzz/$1-$2
    mkdir -p "$home/corpus" "$work/$1-$2"
    cd "$work/$1-$2"
    ln -s "$root" project
    # Tracing comparisons would take half the time, and the seeds already hold every keyword.
    clang++ -std=c++17 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS \
        -fno-sanitize-coverage=trace-cmp -iquote "$root" -iquote "$root/tests" "${@:4}" \
        "$root/tests/fuzz/$1.cpp" -o "$home/target"
    if "$home/target" -max_total_time="${FUZZ_SECONDS:-300}" -max_len=2048 -timeout=10 -close_fd_mask=2 \
        -artifact_prefix="$home/" "$home/corpus" "$root/$3/$1" 2>"$home/log"; then
        echo "$1 $2: $(tail -n 1 "$home/log")"
    else
        tail -n 40 "$home/log"
        exit 1
    fi
}

status=0
for puzzle in snl maze; do
    fuzz $puzzle puzzles inputs &
    puzzles=$!
    fuzz $puzzle answers expected -DFUZZ_ANSWERS &
    wait $! || status=1
    wait $puzzles || status=1
done
exit $status
