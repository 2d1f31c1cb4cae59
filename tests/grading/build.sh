# Builds a copy of the submission in $box/run, and sets $command to run it, or else $cause and $details.

build_seconds=150

# Where the runner is root, steps run as a user id that nobody else has. Either way they get a bare environment.
prepare_student() {
    local user=$((40000 + $$ % 20000))
    as_student=(env -i "PATH=$PATH" "HOME=$box/run" "TMPDIR=$box/run" "STEP=$box" LC_ALL=C.UTF-8)
    [ "$(id -u)" = 0 ] || return 0
    while id $user &>/dev/null || [ -n "$(student=$user processes)" ]; do user=$((user + 1)); done
    as_student+=(setpriv "--reuid=$user" "--regid=$user" --clear-groups --no-new-privs)
    "${as_student[@]}" true || refuse "cannot give up root's rights with setpriv"
    student=$user
    chmod 711 "$box"
    # The project holds the solvers and the answers.
    if "${as_student[@]}" test -x "$root"; then chmod o-x "$root" && hidden=$root; fi
}

# step SECONDS COMMAND...
step() {
    confine "$1" "$box/run" /dev/null "$work/log" "${@:2}"
    ((status == 0)) && return
    cause="build failed${stopped:+: $stopped}"
    details=$(cat "$work/errors" "$work/log" | head -c 100000 | plain | awk '/rror/ { on = 1 } on && n++ < 15')
    details=${details:-$(head -c 1000 "$work/errors" | plain)}
    return 1
}

unpack() {
    local inside=$box/run entries
    mkdir "$box/run"
    if [ -d "$target" ]; then cp -RP -- "$target/." "$inside"; else cp -- "$target" "$inside/.upload.zip"; fi ||
        refuse "cannot copy $target"
    chown -hR "${student:-$(id -u)}" "$box/run" && chmod -R u+rwX "$box/run"
    [ -d "$target" ] || step 20 sh -c 'unzip -qo .upload.zip; [ $? -le 1 ] && chmod -R u+rwX .' || return
    find "$box/run" \( -name __MACOSX -o -name '._*' \) -prune -exec rm -rf {} +
    while entries=("$inside"/*) && [[ ${#entries[@]} = 1 && -d ${entries[0]} && ! -L ${entries[0]} ]]; do
        inside=${entries[0]}
    done
    mv "$inside" "$box/inner" && rm -rf "$box/run" && mv "$box/inner" "$box/run"
}

# A Java program starts in the class that has a main, GraphTraversal for choice.
find_java() {
    local source class package
    source=$(grep -rlE --include='*.java' 'static +(public +)?void +main' . |
        awk '/\/GraphTraversal.java$/ || !found { found = $0 } END { print found }')
    [ -n "$source" ] || return
    package=$(sed -n 's/^ *package  *\([A-Za-z0-9_.]*\) *;.*/\1./p' "$source" | head -n 1)
    class=$package$(basename "$source" .java)
    source=$(find "$PWD" -path "*/${class//.//}.class" | head -n 1)
    [ -n "$source" ] && command=(java -Xmx320m -Xss64m -XX:+UseSerialGC -cp "${source%/"${class//.//}".class}" "$class")
}

build() {
    local file cpp=() java=()
    unpack && cd "$box/run" || return
    while IFS= read -rd '' file; do
        case $file in *.cpp | *.cc | *.cxx) cpp+=("$file") ;; *.java) java+=("$file") ;; esac
    done < <(find . -type f -print0)
    if [[ -f Makefile || -f makefile || -f GNUmakefile ]]; then
        step $build_seconds make -B || return # -B, since a program that came with the upload may be stale.
    elif [[ $puzzle = maze && ${#cpp[@]} != 0 ]]; then
        step $build_seconds g++ -std=c++17 -O2 -I. "${cpp[@]}" -o "$program" || return
    elif [[ $puzzle = maze && ${#java[@]} != 0 ]]; then
        rm -rf "$program" && step $build_seconds javac -J-Xmx256m -encoding ISO-8859-1 -d . "${java[@]}" || return
    else
        cause="build failed: there is no Makefile$([ "$puzzle" = snl ] || echo ', and no C++ or Java source')"
        return 1
    fi
    command=("$box/run/$program")
    [[ -f $program && -x $program ]] || { [ "$puzzle" = maze ] && find_java; } && return
    cause="missing program: the build made no $program"
    return 1
}
