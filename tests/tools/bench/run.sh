#!/bin/sh
# Runs the parts of the benchmark that are named, or all. Figures go to standard
# output, and a dot for each position or game to standard error.

root=$(cd "$(dirname "$0")/../../.." && pwd)
CFLAGS='-ansi -O2'
# shellcheck source=tests/lib/build.sh
. "$root/tests/lib/build.sh"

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

# After a game's run that failed, with its output in the files "screen" and
# "errors". One that only ran out of input has printed a screen.
stop_unless_input_ended() {
    if [ ! -s screen ]; then
        cat errors >&2
        exit 1
    fi
}

parts=$(cd "$root/tests/tools/bench" && for file in *.sh; do [ "$file" = run.sh ] || printf '%s ' "${file%.sh}"; done)
# shellcheck disable=SC2086 # several words
[ $# -gt 0 ] || set -- $parts
for part; do
    case " $parts" in
    *" $part "*) ;;
    *)
        echo "$part is not one of: $parts" >&2
        exit 2
        ;;
    esac
done

build proj5 && build computer || exit 1
for part; do
    # shellcheck source=/dev/null
    . "$root/tests/tools/bench/$part.sh"
done
