#!/bin/sh
# What depends on the compiler holds with each compiler, and what depends on the
# shell or awk with each of those. A missing tool is left out, but in CI it is a
# failure.

root=$(cd "$(dirname "$0")/../.." && pwd)

if [ "${1-}" = games ]; then
    # shellcheck source=tests/lib/build.sh
    . "$root/tests/lib/build.sh"
    quick=proj5,BUDGET=100000,TABLE_SIZE=5003
    large=computer,BUDGET=500000,TABLE_SIZE=5003
    build $quick && build $large || exit 1
    for player in random easy medium hard; do
        ./$quick --seed 3000000000 -x easy -o $player || exit 1
    done
    ./$quick --seed 3000000000 -x random -o easy --review || exit 1
    echo why 3 why mistake 2 | ./$quick --seed 7 -x random -o easy --study || exit 1
    for rules in --echo --standard; do
        for player in random greedy easy medium; do
            ./$large $rules --seed 3000000000 -x easy -o $player --color || exit 1
        done
    done
    # On 9 by 9 a set of squares has several words on every machine.
    wide=computer,BOARD_SIZE=9,BUDGET=500000,TABLE_SIZE=5003
    build $wide && ./$wide --seed 7 -x easy -o medium && ./$wide --standard --seed 7 -x medium -o hard || exit 1
    # Each move of hard is slow under emulation, so its Othello board is small.
    small=computer,BOARD_SIZE=5,BUDGET=500000,TABLE_SIZE=5003
    build $small && echo why mistake why | ./$small --seed 7 -x easy -o hard --study &&
        ./$small --standard --seed 7 -x hard -o easy &&
        echo hint quit | ./$large --standard --seed 7 --from f5d6c3d3c4
    exit
fi

status=0
reference=

# have TOOL...
have() {
    for tool; do
        command -v "$tool" >/dev/null && continue
        echo "$tool is missing"
        [ -z "${CI-}" ] || status=1
        return 1
    done
}

tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
PATH=$tools:$PATH

# try_compiler SUITES COMPILER FLAGS [EMULATOR]: seeded games give the same bytes.
try_compiler() {
    echo "== $2 $3"
    # shellcheck disable=SC2086 # the emulator may be absent
    have "$2" ${4-} || return
    export CC="$2" CFLAGS="$3" EMULATOR="${4-}"
    # shellcheck disable=SC2086 # several words
    [ -z "$1" ] || sh "$root/tests/run.sh" $1 || status=1
    games=$(sh "$root/tests/checks/portability.sh" games) || status=1
    games=$(echo "$games" | cksum)
    echo "seeded games: $games"
    [ "$games" = "${reference:=$games}" ] || { echo "FAILED: they should be $reference" && status=1; }
}

# try_shell SHELL AWK: it runs the tests as well as the referee.
try_shell() {
    echo "== $1 and $2"
    have "${1%% *}" "$2" || return
    ln -sf "$(command -v "$2")" "$tools/awk"
    CC=cc CFLAGS=-ansi EMULATOR='' TEST_SHELL=$1 $1 "$root/tests/run.sh" referee color style || status=1
}

# make test, make coverage and make sanitize run the suites with the first three.
try_compiler '' gcc '-ansi -O2'
try_compiler '' gcc '-ansi -O0'
try_compiler '' clang '-ansi -O2'
try_compiler 'programs fit' tcc ''
# Another C library can touch only input, output and memory, and not the search.
try_compiler 'assignment cases color forms memory streams' musl-gcc '-ansi -O2'
try_compiler programs pcc '-O -Wl,-z,noexecstack'
try_compiler programs powerpc-linux-gnu-gcc '-ansi -static' qemu-ppc

# make test has the system's own, which on Debian are dash and gawk.
try_shell bash mawk
try_shell ksh original-awk
# BusyBox comes last, since it also brings its own sed, tr and the rest.
busybox=$(command -v busybox) && "$busybox" --install -s "$tools" 2>/dev/null
try_shell 'busybox sh' busybox
exit $status
