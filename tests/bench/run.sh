#!/bin/sh
# Runs the parts of the benchmark that are named, or all. Figures go to standard
# output, and a dot for each position or game to standard error.

root=$(cd "$(dirname "$0")/../.." && pwd)
CFLAGS='-ansi -O2'
# shellcheck source=tests/build.sh
. "$root/tests/build.sh"

progress() {
    printf . >&2
}

# result FORMAT VALUE...: a line of figures, after the dots.
result() {
    echo >&2
    # shellcheck disable=SC2059 # the caller's format
    printf "$@"
    echo
}

[ $# -gt 0 ] || set -- connect4 othello speed levels grhino
for part; do
    case $part in
    connect4 | othello | speed | levels | grhino) ;;
    *)
        echo "$part is not one of: connect4 othello speed levels grhino" >&2
        exit 2
        ;;
    esac
done

build proj5 && build computer || exit 1
for part; do
    # shellcheck source=/dev/null
    . "$root/tests/bench/$part.sh"
done
