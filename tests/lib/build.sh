# shellcheck shell=sh
# Builds programs in a scratch folder, which becomes the current one. The caller
# sets $root. CC and make's four kinds of flags choose the compiler, and EMULATOR runs
# its output.

: "${root:?}" "${CC:=cc}" "${CFLAGS=-ansi -O2}" "${CPPFLAGS=}" "${LDFLAGS=}" "${LDLIBS=}" "${EMULATOR=}"
LC_ALL=C
export LC_ALL CC CFLAGS

scratch=${TMPDIR:-/tmp}/games.$$
mkdir "$scratch" && cd "$scratch" || exit 1
trap 'cd / && rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

# edited FILE NAME: prints the source with the #define lines edited as a name
# such as proj5,N=4,F=3 asks. It fails if the source lacks one of them.
edited() (
    script=
    for edit in $(echo "$2," | cut -d , -f 2- | tr , ' '); do
        grep -q "^#define ${edit%%=*} " "$1" || {
            echo "$2: ${1##*/} has no #define ${edit%%=*}" >&2
            exit 1
        }
        script="${script}s/^#define ${edit%%=*} .*/#define ${edit%%=*} ${edit#*=}/;"
    done
    sed "$script" "$1"
)

# run_compiler ARGUMENT...: as in make, the shell reads the flags, with any quotes in them.
run_compiler() {
    eval "$CC $CPPFLAGS $CFLAGS $LDFLAGS \"\$@\" $LDLIBS"
}

# compile NAME, where NAME is a program or a file of tests/unit, with any edits.
# Two suites may compile at once, so the program gets its place in one step.
compile() (
    folder=$PWD/src/$1
    mkdir -p "$folder" "$scratch/built" && cd "$folder" || exit 1
    case $1 in
    connect4_*) file=proj5.c ;;
    othello_*) file=computer.c ;;
    *) file=${1%%,*}.c ;;
    esac
    edited "$root/$file" "$1" >"$file" || exit 1
    cp "$root"/tests/unit/*.c "$root"/tests/lib/*.[ch] .
    run_compiler -o program "${1%%,*}.c" 2>&1 && mv program "$scratch/built/$1"
)

# runnable PROGRAM NAME: makes ./NAME run the program, under the emulator if any. With
# qemu's -0, the program knows itself by that name.
runnable() {
    if [ -n "$EMULATOR" ]; then
        # shellcheck disable=SC2016 # the script's own $
        printf '#!/bin/sh\nexec %s -0 "$0" "%s" "$@"\n' "$EMULATOR" "$1" >"$2"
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

# moves_in: the moves that a screen announces, one to a line.
moves_in() {
    sed -n -e 's/^player . moves: //p' -e 's/.* drops a token in column \(.*\)\./\1/p'
}

# referee ARGUMENT...: TEST_SHELL chooses the shell that runs it.
referee() {
    ${TEST_SHELL:-sh} "$root/tests/referee.sh" "$@"
}

mark() {
    sh "$root/tests/mark.sh" "$@"
}
