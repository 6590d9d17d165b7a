#!/bin/sh
# Checks anyone's solutions against the handouts. It builds the driver in
# tests/tools/marker, which does the work, in a scratch folder.

MARKER=$(cd "$(dirname "$0")/tools/marker" && pwd) || exit 1
SCRATCH=${TMPDIR:-/tmp}/marker.$$
case $SCRATCH in /*) ;; *) SCRATCH=$PWD/$SCRATCH ;; esac
export MARKER SCRATCH CC="${CC:-gcc}" LC_ALL=C

if ! command -v "${CC%% *}" >/dev/null; then
    echo "mark: the compiler \"${CC%% *}\" was not found; CC names another" >&2
    exit 1
fi
# shellcheck disable=SC2086 # CC may hold several words
if ! $CC -E "$MARKER/shim/system.h" >/dev/null 2>&1; then
    echo "mark: it needs gcc or clang with the GNU C library, which \"$CC\" here is not" >&2
    exit 1
fi
(umask 077 && mkdir "$SCRATCH") || exit 1
trap 'chmod -R u+rwx "$SCRATCH"; rm -rf "$SCRATCH"' EXIT
trap 'exit 1' HUP INT PIPE TERM

# shellcheck disable=SC2086 # CC may hold several words
if ! $CC -c -o "$SCRATCH/shim.o" "$MARKER/shim/shim.c" ||
    ! $CC -I"$MARKER/../../lib" -o "$SCRATCH/driver" "$MARKER"/*.c "$MARKER/../../lib/rules.c"; then
    echo "mark: the marker itself could not be built with \"$CC\"" >&2
    exit 1
fi
"$SCRATCH/driver" "$@"
