#!/bin/sh
# From a fresh clone and from the tarball, in a folder whose name has a space:
# the README's commands work, the installed games play, and nothing is left over.

root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/lib/build.sh
. "$root/tests/lib/build.sh"
# shellcheck source=tests/lib/assert.sh
. "$root/tests/lib/assert.sh"
unset CC CFLAGS MAKEFLAGS MAKELEVEL MFLAGS

# try_copy FOLDER MAKE
try_copy() {
    echo "$2 in \"$1\""
    stage="$scratch/staging area"
    like "$1: play" '*make a move*Goodbye*' "$(cd "$1" && $2 && echo 3 quit | ./proj5)"
    like "$1: handout" '*drops a token*' "$(cd "$1" && $2 handout && cd handout && gcc -ansi proj5.c && echo 3 | ./a.out)"
    (cd "$1" && $2 install DESTDIR="$stage" PREFIX='/my games' >/dev/null)
    like "$1: installed proj5" '*The final board*' "$("$stage/my games/bin/proj5" -x easy)"
    like "$1: installed othello" '*score: X 4, O 1*' "$(echo 4 2 score | "$stage/my games/bin/othello")"
    like "$1: installed computer" '*final score*' "$("$stage/my games/bin/computer" -x easy)"
    (cd "$1" && $2 uninstall DESTDIR="$stage" PREFIX='/my games' >/dev/null)
    same "$1: uninstall" '' "$(find "$stage" -type f)"
}

git clone -q "$root" 'fresh clone' || exit 1
try_copy 'fresh clone' make
(cd 'fresh clone' && make dist >/dev/null)
same 'git status' '' "$(git -C 'fresh clone' status --porcelain)"

mkdir 'un packed' && (cd 'un packed' && tar xzf ../fresh*/*.tar.gz)
same 'the tarball holds one folder' connect4-othello "$(ls -A 'un packed')"
same 'the tarball holds the project' "$(git -C 'fresh clone' ls-files | sort)" \
    "$(cd un*/connect4-othello && find . -type f | cut -c 3- | sort)"
try_copy 'un packed/connect4-othello' bmake
like 'the tests run in the tarball' '* passed, 0 failed' "$(cd un*/connect4-othello && bmake test SUITES='screens style')"

(cd 'fresh clone' && make clean >/dev/null)
same 'make clean' '' "$(git -C 'fresh clone' status --porcelain --ignored)"
report
