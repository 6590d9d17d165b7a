#!/bin/sh
# build.sh PROGRAM MAIN.c: builds a main file with all other parts of the marker, and
# leaves some objects beside it. Each group of parts is compiled as one text, so that
# it reads each header only once, and the groups are compiled side by side.

parts=$(cd "$(dirname "$0")" && pwd) program=$1 main=$2
cd "$parts" || exit 1

# compile NAME FILE...
compile() {
    object=$program.$1.o
    shift
    # shellcheck disable=SC2086 # CC may hold several words
    printf '#include "%s"\n' "$@" | ${CC:-gcc} -std=gnu11 -D_GNU_SOURCE -pipe -iquote . -c -o "$object" -x c -
}

compile observing base/*.c run/*.c observe/*.c games/*.c games/*/*.c &
compile judging judge/*.c report/*.c marking/*.c class/*.c "$main"
status=$?
wait $! && [ $status -eq 0 ] && ${CC:-gcc} -o "$program" "$program".*.o
