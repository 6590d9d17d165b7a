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

# unedited_sums PROGRAM: those of the files that make wrote, and of the one that it would write now.
unedited_sums() {
    if [ -f $sums ]; then
        cat $sums
    fi
    assignment "$1" | cksum
}

# is_edited PROGRAM
is_edited() {
    [ -e "handout/$1.c" ] || return 1
    sum=$(cksum <"handout/$1.c")
    ! unedited_sums "$1" | grep -q -x "$sum"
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
