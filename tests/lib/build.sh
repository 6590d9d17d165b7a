# shellcheck shell=sh
# Builds programs in a scratch folder, which becomes the current one. The caller
# sets $root. CC and CFLAGS choose the compiler, and EMULATOR runs its output.

: "${root:?}" "${CC:=cc}" "${CFLAGS=-ansi -O2}" "${EMULATOR=}"
LC_ALL=C
export LC_ALL

scratch=${TMPDIR:-/tmp}/games.$$
mkdir "$scratch" && cd "$scratch" || exit 1
trap 'cd / && rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

# compile NAME, where NAME is proj5, or proj5,N=4,F=3 for a copy with those
# #define lines edited, or a file of tests/unit in the same forms. Two lanes may
# compile at once, so the program gets its place in one step.
compile() (
    folder=$PWD/src/$1
    mkdir -p "$folder" "$scratch/built" && cd "$folder" || exit 1
    edits=$(echo "$1" | tr , '\n' |
        sed -n 's|\(.*\)=\(.*\)|s/^#define \1 .*/#define \1 \2/|p')
    for file in proj5.c othello.c computer.c; do
        sed "$edits" "$root/$file" >$file
    done
    cp "$root"/tests/unit/*.c "$root"/tests/lib/*.c .
    # shellcheck disable=SC2086 # each may hold several words
    $CC $CFLAGS -o program "${1%%,*}.c" 2>&1 && mv program "$scratch/built/$1"
)

# runnable PROGRAM NAME: makes ./NAME run the program, under the emulator if any.
runnable() {
    if [ -n "$EMULATOR" ]; then
        printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$EMULATOR" "$1" >"$2"
        chmod +x "$2"
    else
        ln -s "$1" "$2"
    fi
}

# build NAME: makes ./NAME, unless it is there already.
build() {
    [ -f "$1" ] && return
    { [ -f "$scratch/built/$1" ] || compile "$1"; } && runnable "$scratch/built/$1" "$1"
}

# build_for COMMAND: builds each ./NAME that the command line mentions.
build_for() {
    while case $1 in *./[a-z]*) true ;; *) false ;; esac do
        set -- "${1#*./}"
        case $1 in [a-z]*) build "${1%%[!A-Za-z0-9_,=]*}" || return ;; esac
    done
}

# referee ARGUMENT...: TEST_SHELL chooses the shell that runs it.
referee() {
    ${TEST_SHELL:-sh} "$root/tests/referee.sh" "$@"
}
