#!/bin/sh
# sh tests/handout.sh write|clean FILE...: for make handout and make clean.
# Students edit the files in handout/, so only a file that make wrote, and that is still
# as it was written, is replaced or removed. .handout.sums has their checksums.
set -eu

sums=.handout.sums
action=$1
shift

# assignment FILE: a program without its appendices, or the report without its section on them.
assignment() {
    case $1 in
    *.c) sed -f tests/handout.sed "$1" ;;
    *) sed '/^4\. Beyond the assignment/,$d' "$1" ;;
    esac
}

# unedited_sums FILE: those of the files that make wrote, and of the one that it would write now.
unedited_sums() {
    if [ -f $sums ]; then
        cat $sums
    fi
    assignment "$1" | cksum
}

# is_edited FILE
is_edited() {
    [ -e "handout/$1" ] || return 1
    sum=$(cksum <"handout/$1")
    ! unedited_sums "$1" | grep -q -x "$sum"
}

for file; do
    if is_edited "$file"; then
        echo "handout/$file was edited, and stays as it is. For a fresh one, move it away and run make handout." >&2
    elif [ "$action" = write ]; then
        mkdir -p handout
        assignment "$file" >"handout/$file"
        cksum <"handout/$file" >>$sums
    else
        rm -f "handout/$file"
    fi
done

if [ "$action" = clean ]; then
    rm -f $sums handout/a.out
    [ ! -d handout ] || rmdir handout 2>/dev/null || echo 'handout/ stays, since it holds files that make did not write.' >&2
fi
