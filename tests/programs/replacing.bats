#!/usr/bin/env bats
# A plain file is replaced whole or not at all.

load ../helpers

# A maze in "in" whose answer, in "whole", is over 1,024 bytes, and an old answer in a folder of its own.
prepare() {
    generate maze stairs 300 300 >in
    reference maze <in >whole
    mkdir folder
    echo precious >folder/out
}

# folder_holds NAME...
folder_holds() {
    ls -A folder >names
    holds names "$@"
}

cramped() (
    ulimit -f 1
    "$@"
)

# injecting FAULT COMMAND...: runs it with a fault in a call to the system, in strace's words. A sanitized build
# cannot look for leaks while it is traced.
injecting() {
    env --default-signal LSAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e "inject=$1" "${@:2}"
}

needs_injection() {
    needs_default_signals
    injecting rename:error=EIO true 2>/dev/null || skip "needs a strace that may inject faults"
}

# As a user who can reach the program and its input.
solve_unprivileged() {
    [ "$(id -u)" != 0 ] || needs setpriv
    install -m 755 "$ROOT/GraphTraversal" .
    chmod 755 .
    chmod 644 in
    exits "$1" unprivileged ./GraphTraversal in folder/out
}

@test "a failed write leaves the old file or none, and nothing beside it" {
    prepare
    for name in out new; do
        refuses "GraphTraversal: folder/$name: cannot write: File too large" cramped GraphTraversal in folder/$name
        holds folder/out precious
        folder_holds out
    done
}

@test "a name of the greatest length is replaced whole too" {
    prepare
    name=folder/$(repeat 255 x)
    mv folder/out "$name"
    refuses "GraphTraversal: $name: cannot write: File too large" cramped GraphTraversal in "$name"
    holds "$name" precious
    exits 0 GraphTraversal in "$name"
    cmp "$name" whole
    folder_holds "${name#*/}"
}

@test "a failed rename loses nothing, and only a refusal leads to writing in place" {
    needs_injection
    prepare
    for fault in 'ENOSPC:No space left on device' 'EIO:Input/output error'; do
        refuses "GraphTraversal: folder/out: cannot write: ${fault#*:}" \
            injecting "/^rename:error=${fault%:*}" GraphTraversal in folder/out
        holds folder/out precious
        folder_holds out
    done
    for refusal in EACCES EPERM EROFS EBUSY; do
        echo precious >folder/out
        exits 0 injecting "/^rename:error=$refusal" GraphTraversal in folder/out
        cmp folder/out whole
        folder_holds out
    done
}

@test "a signal in the middle of a write leaves a whole file and nothing beside it, and still ends the program" {
    needs_injection
    prepare
    for signal in INT:130 TERM:143; do
        echo precious >folder/out
        exits "${signal#*:}" injecting "write:signal=${signal%:*}:error=EINTR:when=1" GraphTraversal in folder/out
        cmp -s folder/out whole || holds folder/out precious
        folder_holds out
    done
}

@test "a file keeps its mode, and a new one gets the usual mode" {
    prepare
    umask 022
    chmod 701 folder/out
    for name in out new; do
        exits 0 GraphTraversal in folder/$name
        cmp folder/$name whole
    done
    { find folder/new -perm 644 && find folder/out -perm 701; } >modes
    holds modes folder/new folder/out
    folder_holds new out
}

@test "a file whose group was given rights stays the same file, unless its mode is that of any new file" {
    prepare
    for trial in 022:660:same 022:640:same 022:664:same 022:654:same 022:645:new 022:600:new 007:660:new 002:664:new; do
        IFS=: read -r mask mode _ <<<"$trial"
        umask "$mask"
        echo precious >folder/out
        chmod "$mode" folder/out
        before=$(ls -i folder/out)
        exits 0 GraphTraversal in folder/out
        cmp folder/out whole
        if [ "$(ls -i folder/out)" = "$before" ]; then found=same; else found=new; fi
        [ "$mask:$mode:$found" = "$trial" ]
        folder_holds out
    done
}

@test "a link stays a link" {
    prepare
    for link in 'ln -s' ln; do
        echo precious >folder/out
        $link folder/out link
        exits 0 GraphTraversal in link
        cmp folder/out whole
        rm link
    done
}

@test "a file that may be written is written, whatever its folder allows" {
    prepare
    chmod 666 folder/out
    for mode in 555 1777; do
        echo precious >folder/out
        chmod $mode folder
        solve_unprivileged 0
        chmod 755 folder
        cmp folder/out whole
        folder_holds out
    done
}

@test "a file that may not be written is not replaced either" {
    prepare
    chmod 444 folder/out
    chmod 777 folder
    solve_unprivileged 2
    holds stderr 'GraphTraversal: folder/out: cannot open: Permission denied'
    holds folder/out precious
}
