#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image.
set -eu

cd "${AUTOGRADER:-/autograder}/source"
# shellcheck source=/dev/null
. ./settings
packages=()
command -v g++ >/dev/null && command -v make >/dev/null || packages+=(g++ make)
command -v setpriv >/dev/null || packages+=(setpriv) # A package of its own on Ubuntu 18.04.
[ "$PUZZLE" = SNL ] || command -v javac >/dev/null || packages+=(default-jdk-headless)
if ((${#packages[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "${packages[@]}"
fi
make "$PROGRAM"
mkdir -p tests/bin
g++ -std=c++17 -O2 tests/tools/generate.cpp -o tests/bin/generate
