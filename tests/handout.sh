#!/bin/sh
# sh tests/handout.sh write|clean PROGRAM...: for make handout and make clean.
# Students edit the files in handout/, so only a file that make wrote, and that is still
# as it was written, is replaced or removed. .handout.sums has their checksums.
set -eu

sums=.handout.sums
action=$1
shift

assignment() {
    sed -f tests/handout.sed "$1.c"
}

# is_edited PROGRAM
is_edited() {
    [ -e "handout/$1.c" ] || return 1
    ! { cat $sums 2>/dev/null || :; assignment "$1" | cksum; } | grep -q -x "$(cksum <"handout/$1.c")"
}

for program; do
    if is_edited "$program"; then
        echo "handout/$program.c was edited, and stays as it is. For a fresh one, move it away and run make handout." >&2
    elif [ "$action" = write ]; then
        mkdir -p handout
        assignment "$program" >"handout/$program.c"
        cksum <"handout/$program.c" >>$sums
    else
        rm -f "handout/$program.c"
    fi
done

if [ "$action" = clean ]; then
    rm -f $sums handout/a.out
    [ ! -d handout ] || rmdir handout 2>/dev/null || echo 'handout/ stays, since it holds files that make did not write.' >&2
fi
