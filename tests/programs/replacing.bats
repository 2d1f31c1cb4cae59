#!/usr/bin/env bats
# Writing a plain file changes only its text, and a lack of room changes nothing.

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
    injecting write:error=EIO true 2>/dev/null || skip "needs a strace that may inject faults"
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

# A file by its own name, by either kind of link, and in a folder that takes no new file.
KINDS='666 symbolic hard closed'

# place KIND: gives folder/out the text and date of "old", and makes it of that kind. OUT is the name to reach it by.
place() {
    umask 022
    chmod 777 folder
    rm -f out folder/out
    touch -t 200102030405 old
    cp -p old folder/out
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

has_old_date() {
    [ ! folder/out -nt old ] && [ ! folder/out -ot old ]
}

# changes_only_text COMMAND...: what it prints of folder/out is the same after that file is written.
changes_only_text() {
    "$@" folder/out >before
    exits 0 GraphTraversal in folder/out
    cmp folder/out whole
    "$@" folder/out | diff before -
    echo precious >folder/out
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

@test "a failed write through a link that led to no file leaves the link as it was" {
    prepare
    ln -s folder/new link
    refuses 'GraphTraversal: link: cannot write: File too large' cramped GraphTraversal in link
    folder_holds out
    exits 0 GraphTraversal in link
    cmp folder/new whole
}

@test "a file gets the whole text if that fits, and else keeps its own, of any length, and its date" {
    prepare
    share_program
    enough=$((($(wc -c <whole) + 1023) / 1024))
    for kind in $KINDS; do
        for length in 0 1 4 1024 "$(wc -c <whole)" 9000; do
            repeat "$length" x >old
            place "$kind"
            before=$(ls -i folder/out)
            for limit in 0 $((enough - 1)); do
                refuses "GraphTraversal: $OUT: cannot write: File too large" under_limit $limit
                cmp folder/out old
                has_old_date
            done
            exits 0 under_limit "$enough"
            cmp folder/out whole
            [ folder/out -nt old ]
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
            [ "$text" = whole ] || has_old_date
        done
    done
}

@test "a date that cannot be read or set stops no write, and hides no failure" {
    prepare
    share_program
    OUT=folder/out
    chmod 666 $OUT
    touch -t 230001010000 $OUT # Past the end of the standard library's clock.
    refuses "GraphTraversal: $OUT: cannot write: File too large" cramped GraphTraversal in $OUT
    [ ! $OUT -ot in ]
    touch -t 230001010000 $OUT
    exits 0 GraphTraversal in $OUT
    cmp $OUT whole
    echo precious >$OUT
    refuses "GraphTraversal: $OUT: cannot write: File too large" under_limit 1
    holds $OUT precious
}

@test "on a full disk, a file keeps its text, and takes a new one that needs no more room" {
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

@test "an I/O error in the trial or in the write is status 2, and leaves the old date or no file" {
    needs_injection
    prepare
    for trial in out:1 out:2 new:1; do
        name=folder/${trial%:*}
        repeat 9000 x >old
        place 666
        refuses "GraphTraversal: $name: cannot write: Input/output error" \
            injecting "write:error=EIO:when=${trial#*:}" GraphTraversal in "$name"
        has_old_date
        folder_holds out
    done
}

@test "on a disk that fails to cut a file short, even in silence, a file still gets just the new text" {
    needs_injection
    prepare
    for fault in error=EIO retval=0; do
        for length in 9 9000; do
            repeat "$length" x >folder/out
            exits 0 injecting "/truncate:$fault" GraphTraversal in folder/out
            cmp folder/out whole
        done
    done
}

@test "a signal in the middle of a write waits for the whole text, and still ends the program" {
    needs_injection
    prepare
    ulimit -c 0
    for signal in HUP:129 INT:130 QUIT:131 TERM:143; do
        repeat 9000 x >folder/out
        exits "${signal#*:}" injecting "write:signal=${signal%:*}:when=2" GraphTraversal in folder/out
        cmp folder/out whole
        exits "${signal#*:}" injecting "write:signal=${signal%:*}:error=EINTR:when=1" GraphTraversal in folder/new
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

@test "a file keeps its owner and its group, under any mode and umask" {
    [ "$(id -u)" = 0 ] || skip "needs root"
    prepare
    chown 65534:4242 folder/out
    for mask in 022 002 007 077; do
        umask $mask
        for mode in 644 664 660 600; do
            chmod $mode folder/out
            changes_only_text stat -c '%u %g %a'
        done
    done
}

@test "a file keeps its access list and its attributes" {
    needs setfacl getfacl setfattr getfattr
    prepare
    umask 022
    chmod 644 folder/out
    setfacl -m u:65534:--- folder/out || skip "needs access lists"
    changes_only_text getfacl
    setfattr -n user.course -v 130 folder/out || skip "needs attributes"
    changes_only_text getfattr -d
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

@test "a file that may not be written is left as it is" {
    prepare
    chmod 444 folder/out
    chmod 777 folder
    solve_unprivileged 2
    holds stderr 'GraphTraversal: folder/out: cannot open: Permission denied'
    holds folder/out precious
}
