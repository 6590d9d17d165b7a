#!/bin/sh
# Checks anyone's solutions against the handouts; tests/tools/marker/README.md is the
# manual. This builds the driver in a scratch folder, and hands both over to it.

MARKER=$(cd "$(dirname "$0")/tools/marker" && pwd) || exit 1
SCRATCH=${TMPDIR:-/tmp}/marker.$$
case $SCRATCH in /*) ;; *) SCRATCH=$PWD/$SCRATCH ;; esac
export MARKER SCRATCH CC="${CC:-gcc}" LC_ALL=C TMPDIR="$SCRATCH"

stop() {
    echo "mark: $1" >&2
    exit 1
}

command -v "${CC%% *}" >/dev/null || stop "the compiler \"${CC%% *}\" was not found; CC names another"
(umask 077 && mkdir "$SCRATCH") || stop 'the scratch folder could not be made; TMPDIR says where'
trap 'rm -rf "$SCRATCH"' EXIT
trap 'exit 1' HUP INT PIPE QUIT TERM

# It is compiled, since "pcc -E" succeeds in spite of an #error. With -S a full disk does no harm.
# shellcheck disable=SC2086 # CC may hold several words
$CC -S -o /dev/null -x c "$MARKER/shim/system.h" >/dev/null 2>&1 ||
    stop "it needs gcc or clang with the GNU C library, which \"$CC\" here is not"

# Before version 6, gcc lacks this option and has no need of it.
# shellcheck disable=SC2086
if $CC -no-pie -E -x c /dev/null >/dev/null 2>&1; then NO_PIE=-no-pie; else NO_PIE=; fi
export NO_PIE

# build_marker: in the background, since a shell heeds a signal at once only while it waits.
build_marker() {
    # shellcheck disable=SC2086
    $CC -D_GNU_SOURCE -c -o "$SCRATCH/shim.o" "$MARKER/shim/shim.c" >"$SCRATCH/shim.log" 2>&1 &
    shim=$!
    sh "$MARKER/build.sh" "$SCRATCH/driver" main.c >"$SCRATCH/driver.log" 2>&1 &
    wait $! && wait $shim && return
    cat "$SCRATCH"/*.log >&2
    stop "the marker itself could not be built with \"$CC\"; is the disk full?"
}

# The tests start the marker a hundred times, so they name a folder in which its build is kept.
if [ -z "${MARKER_BUILD-}" ]; then
    build_marker
elif [ -f "$MARKER_BUILD/driver" ]; then
    cp "$MARKER_BUILD/driver" "$MARKER_BUILD/shim.o" "$SCRATCH" || stop 'its build could not be copied'
else
    build_marker
    for file in shim.o driver; do
        cp "$SCRATCH/$file" "$MARKER_BUILD/$file.$$" && mv "$MARKER_BUILD/$file.$$" "$MARKER_BUILD/$file"
    done
fi
exec "$SCRATCH/driver" "$@"
