#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image. It needs one of Gradescope's Ubuntu base images.
set -eu

cd "${AUTOGRADER:-/autograder}/source"
# shellcheck source=/dev/null
. ./settings
if ! command -v apt-get >/dev/null; then
    echo "This autograder needs one of Gradescope's Ubuntu base images: choose one, and upload it again." >&2
    exit 2
fi
packages=()
for tool in g++ make unzip; do
    command -v $tool >/dev/null || packages+=("$tool")
done
command -v javac >/dev/null || packages+=(default-jdk-headless)
if ((${#packages[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "${packages[@]}"
fi
make "$PROGRAM" tests/bin/grader
