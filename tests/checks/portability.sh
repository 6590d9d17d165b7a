#!/bin/sh
# The tests pass, and seeded games give the same bytes, with each compiler,
# shell and awk. A missing tool is left out, but in CI it is a failure.

root=$(cd "$(dirname "$0")/../.." && pwd)

if [ "${1-}" = games ]; then
    # shellcheck source=tests/lib/build.sh
    . "$root/tests/lib/build.sh"
    build proj5 && build computer || exit 1
    for player in random easy medium hard; do
        ./proj5 --seed 3000000000 -x easy -o $player || exit 1
    done
    for rules in --echo --standard; do
        for player in random greedy easy medium; do
            ./computer $rules --seed 3000000000 -x easy -o $player --color || exit 1
        done
    done
    # Each move of hard is slow under emulation, so its Othello board is small.
    small=computer,BOARD_SIZE=5
    build $small && ./$small --seed 7 -x easy -o hard --review &&
        ./$small --standard --seed 7 -x hard -o easy &&
        echo hint quit | ./computer --standard --seed 7 --from f5d6c3d3c4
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

# try SHELL AWK COMPILER FLAGS [EMULATOR]
try() {
    echo "== $*"
    # shellcheck disable=SC2086 # the emulator may be absent
    have "${1%% *}" "$2" "$3" ${5-} || return
    ln -sf "$(command -v "$2")" "$tools/awk"
    export TEST_SHELL="$1" CC="$3" CFLAGS="$4" EMULATOR="${5-}"
    $1 "$root/tests/run.sh" || status=1
    games=$($1 "$root/tests/checks/portability.sh" games) || status=1
    games=$(echo "$games" | cksum)
    echo "seeded games: $games"
    [ "$games" = "${reference:=$games}" ] || { echo "FAILED: they should be $reference" && status=1; }
}

try dash mawk gcc '-ansi -O2'
try bash gawk gcc '-ansi -O0'
try ksh original-awk tcc ''
try sh mawk pcc '-O -Wl,-z,noexecstack'
try sh mawk powerpc-linux-gnu-gcc '-ansi -O2 -static' qemu-ppc

# BusyBox comes last, since it also brings its own sed, tr and the rest.
busybox=$(command -v busybox) && "$busybox" --install -s "$tools" 2>/dev/null
try 'busybox sh' busybox clang '-ansi -O2'
exit $status
