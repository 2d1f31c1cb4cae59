#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image. It needs one of Gradescope's Ubuntu base images.
set -eu
unset CDPATH

cd "${AUTOGRADER:-/autograder}/source"
# shellcheck source=/dev/null
. ./settings
if ! command -v apt-get >/dev/null; then
    echo "This autograder needs one of Gradescope's Ubuntu base images: choose one, and upload it again." >&2
    exit 2
fi
[ "$(id -u)" != 0 ] || apt-get update
# An image's default JDK may be too old for what students write.
newest_jdk=$(apt-cache search --names-only '^openjdk-[0-9]+-jdk-headless$' | cut -d ' ' -f 1 | sort -V | tail -n 1)
packages=(g++ make unzip libarchive-tools "$newest_jdk")
[ "$PUZZLE" != MAZE ] || packages+=(libboost-graph-dev)
dpkg -s "${packages[@]}" >/dev/null 2>&1 || DEBIAN_FRONTEND=noninteractive apt-get install -y "${packages[@]}"
make "$PROGRAM" tests/bin/grader
