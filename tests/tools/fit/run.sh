#!/bin/sh
# Fits the weights of computer.c, and prints their tables. With the argument
# "tournament" or "assignment" it fits only those for these rules. "errors" measures the
# weights as they are, and "margin" compares margins of the late move reduction.
# GAMES is the number in the smallest round of self-play, and the others grow with it.
# ROUNDS is the most that a phase may have.

root=$(cd "$(dirname "$0")/../../.." && pwd)
# shellcheck source=tests/lib/build.sh
. "$root/tests/lib/build.sh"

# run SOURCE [PART]: with the computer.c of this folder, and its terms' names.
run() {
    names=$(awk -F '[ ,]+' '/^enum/ { names = "" } $2 == "TERMS" { print names; exit }
        { names = names (/^    [A-Z_]+,/ ? "\"" $2 "\"," : "") }' computer.c)
    run_compiler -I. -DTERM_NAMES="$names" -DGAMES="${GAMES:-500}" -DROUNDS="${ROUNDS:-99}" \
        -o program "$root/tests/tools/fit/$1.c" &&
        ./program "${2-}" <"$root/tests/data/othello-valued.txt"
}

case $* in
'' | tournament | assignment | errors)
    sed '/^static const .*WEIGHTS\[/s/const //' "$root/computer.c" >computer.c && run fit "$@"
    ;;
margin)
    for pieces in 0 1 2 3 4 6 9 64; do
        edited "$root/computer.c" "computer,MARGIN=($pieces*PIECE)" >computer.c && run margin || exit 1
    done
    ;;
*)
    echo "$* is not one of: tournament assignment errors margin" >&2
    exit 2
    ;;
esac
