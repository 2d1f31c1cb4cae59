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

# Lets any user reach the program and its input.
share_program() {
    [ "$(id -u)" != 0 ] || needs setpriv
    install -m 755 "$ROOT/GraphTraversal" .
    chmod 755 .
    chmod 644 in
}

# solve_unprivileged STATUS [OUT]
solve_unprivileged() {
    share_program
    exits "$1" unprivileged ./GraphTraversal in "${2:-folder/out}"
}

# What a rename cannot stand in for: three modes that favour the group, two links, and a folder that takes no draft.
IN_PLACE='664 660 640 symbolic hard closed'

# place KIND: makes folder/out hold the text of "old", and be of that kind. OUT is the name to reach it by.
place() {
    umask 022
    chmod 777 folder
    rm -f out folder/out
    cp old folder/out
    chmod 666 folder/out
    OUT=folder/out
    case $1 in
    symbolic) ln -s folder/out out && OUT=out ;;
    hard) ln folder/out out && OUT=out ;;
    closed) chmod 555 folder ;;
    *) chmod "$1" folder/out ;;
    esac
    [ "$(id -u)" != 0 ] || chown 65534 folder/out
}

# under_limit KIB: solves into OUT. The message goes through a pipe, which no limit binds.
under_limit() {
    (ulimit -f "$1" && unprivileged ./GraphTraversal in "$OUT" 2>&1) | cat >&2
}

teardown() {
    chmod -R u+rwx "$WORK"
    rm -rf "$WORK"
}

@test "a failed write leaves the old file or none, and nothing beside it" {
    prepare
    for name in out new; do
        refuses "GraphTraversal: folder/$name: cannot write: File too large" cramped GraphTraversal in folder/$name
        holds folder/out precious
        folder_holds out
    done
}

@test "a file that is written in place gets the whole text if that fits, and else keeps its own, of any length" {
    prepare
    share_program
    enough=$((($(wc -c <whole) + 1023) / 1024))
    for kind in $IN_PLACE; do
        for length in 0 1 4 1024 "$(wc -c <whole)" 9000; do
            repeat "$length" x >old
            place "$kind"
            before=$(ls -i folder/out)
            for limit in 0 $((enough - 1)); do
                refuses "GraphTraversal: $OUT: cannot write: File too large" under_limit $limit
                cmp folder/out old
            done
            exits 0 under_limit "$enough"
            cmp folder/out whole
            [ "$(ls -i folder/out)" = "$before" ]
            folder_holds out
        done
    done
}

@test "a file that may be written but not read is kept, or written, too" {
    prepare
    share_program
    for length in 0 1 2 1024 "$(wc -c <whole)" 9000; do
        repeat "$length" x >old
        for trial in 1:2:old 20:0:whole; do
            IFS=: read -r limit status text <<<"$trial"
            place 220
            exits "$status" under_limit "$limit"
            chmod u+r folder/out
            cmp folder/out "$text"
        done
    done
}

@test "on a full disk, a file in place keeps its text, and takes a new one that needs no more room" {
    unshare -rm mount -t tmpfs none . 2>/dev/null || skip "needs a mount of its own"
    generate maze stairs 2000 2000 >in
    mkdir disk
    # shellcheck disable=SC2016
    exits 0 unshare -rm bash -ec 'mount -t tmpfs -o size=256k none disk
        echo precious >disk/short
        head -c 70000 in >disk/long
        dd if=/dev/null of=disk/holes bs=1 seek=70000 2>/dev/null
        cat /dev/zero >disk/filler 2>/dev/null || true
        for name in short holes long; do
            ln -s disk/$name $name
            cp $name $name.before
            GraphTraversal in $name || cmp $name $name.before
        done
        GraphTraversal in - | cmp - long'
    holds stderr 'GraphTraversal: '{short,holes}': cannot write: No space left on device'
}

@test "a name of the greatest length is replaced whole too, whatever it holds" {
    prepare
    for name in "folder/$(repeat 255 x)" "folder/$(repeat 250 x)\\a"; do
        rm folder/*
        echo precious >"$name"
        refuses "GraphTraversal: $name: cannot write: File too large" cramped GraphTraversal in "$name"
        holds "$name" precious
        exits 0 GraphTraversal in "$name"
        cmp "$name" whole
        folder_holds "${name#*/}"
    done
}

@test "the draft is made in the file's own folder, which may be the only one that can be written" {
    prepare
    share_program
    mkdir -p folder/a/b
    chmod 555 folder folder/a
    chmod 777 folder/a/b
    for name in folder/a/b/out "$PWD/folder/a/b/far" folder/a/../a/b//round; do
        solve_unprivileged 0 "$name"
        before=$(ls -i "$name")
        solve_unprivileged 0 "$name"
        [ "$(ls -i "$name")" != "$before" ]
        cmp "$name" whole
    done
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

@test "after a kill or an I/O error at any step of the write, the usual file holds the old text or the new" {
    needs_injection
    mkdir folder
    generate maze stairs 2000 2000 >in
    reference maze <in >whole
    steps='/^(p?write|rename|f?truncate|f?chmod|close)'
    for length in 9 99000; do
        repeat "$length" x >old
        cp old folder/out
        LSAN_OPTIONS=detect_leaks=0 strace -y -o trace -e "trace=$steps" GraphTraversal in folder/out
        # Each call that concerns the folder, with its turn as strace counts it.
        awk -F '(' '{ ++count[$1] } /folder\// { print $1, count[$1] }' trace >calls
        [ "$(grep -c '^write ' calls)" -ge 2 ]
        while read -r call turn; do
            for fault in error=EIO:signal=KILL error=EIO; do
                cp old folder/out
                if injecting "$call:$fault:when=$turn" GraphTraversal in folder/out; then text=whole; else text=old; fi
                cmp folder/out "$text"
            done
        done <calls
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
        ln -sf folder/out link
        repeat 9000 x >folder/out
        exits "${signal#*:}" injecting "write:signal=${signal%:*}:when=2" GraphTraversal in link
        cmp folder/out whole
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
