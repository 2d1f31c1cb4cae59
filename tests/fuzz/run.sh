#!/usr/bin/env bash
# run.sh PUZZLE-READER.cpp...: runs those fuzz targets, two at a time, for FUZZ_SECONDS each. Needs clang++ with libFuzzer.
# The corpus, the log and any finding of each stay in tests/bin/fuzz/NAME.
set -eu
unset CDPATH

root=$(cd "$(dirname "$0")/../.." && pwd)
# Every run rewrites a few files, which is far quicker in memory than on a disk.
work=$(mktemp -d /dev/shm/fuzz.XXXXXX 2>/dev/null || mktemp -d)
trap 'rm -rf "$work"' EXIT

# fuzz SOURCE: the puzzle's samples and their answers are its seeds.
fuzz() {
    local name
    name=$(basename "$1" .cpp)
    local home=$root/tests/bin/fuzz/$name puzzle=${name%-*}
    mkdir -p "$home/corpus" "$work/$name"
    cd "$work/$name"
    ln -s "$root" project
    # Tracing comparisons would take half the time, and the seeds already hold every keyword.
    clang++ -std=c++17 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS \
        -fno-sanitize-coverage=trace-cmp -iquote "$root" -iquote "$root/tests" "$root/$1" -o "$home/target"
    if "$home/target" -max_total_time="${FUZZ_SECONDS:-300}" -max_len=2048 -timeout=10 -close_fd_mask=2 \
        -artifact_prefix="$home/" "$home/corpus" "$root"/{inputs,expected}/"$puzzle" 2>"$home/log"; then
        echo "${name/-/ }: $(tail -n 1 "$home/log")"
    else
        tail -n 40 "$home/log"
        exit 1
    fi
}

status=0
while (($# > 0)); do
    fuzz "$1" &
    first=$!
    if (($# > 1)); then
        fuzz "$2" &
        wait $! || status=1
    fi
    wait $first || status=1
    shift $(($# > 1 ? 2 : 1))
done
exit $status
