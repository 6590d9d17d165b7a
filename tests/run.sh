#!/bin/sh
# Runs the suites whose names start with the arguments, or all of tests/suites.
# "programs" stands for all but those of the tools: referee, marker and fit.

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/lib/build.sh
. "$root/tests/lib/build.sh"
# shellcheck source=tests/lib/assert.sh
. "$root/tests/lib/assert.sh"

# A program that loops forever fails its test after two minutes.
# shellcheck disable=SC3045 # not every shell can
ulimit -t 120 2>/dev/null

# The helpers in lib call this. Only the benchmark shows anything.
progress() {
    :
}

# run_suites LANE SUITE...: runs those that the other lane has not taken, in a
# folder of its own, and leaves the counts in the file LANE.counts.
run_suites() {
    mkdir "$1" && cd "$1" && build proj5 && build othello && build computer || exit 1
    lane=$1
    shift
    for suite; do
        mkdir "../$suite.taken" 2>/dev/null || continue
        echo "$suite"
        # shellcheck source=/dev/null
        . "$root/tests/suites/$suite.sh" 2>complaints
        # Where a tool fails, two empty outputs would otherwise pass as the same.
        same "$suite: standard error" '' "$(cat complaints)"
    done
    echo "$passed $failed $skipped" >"../$lane.counts"
}

# suites_for NAME
suites_for() {
    (cd "$root/tests/suites" && printf '%s\n' *.sh) | sed 's/\.sh$//' | case $1 in
    programs) grep -v -e '^referee' -e '^marker' -e '^fit' ;;
    *) grep "^$1" ;;
    esac
}

[ $# -gt 0 ] || set -- ''
suites=
for name; do
    suites="$suites $(suites_for "$(basename "$name" .sh)")" || { echo "no suite starts with \"$name\"" >&2 && exit 2; }
done
# shellcheck disable=SC2086 # the names are single words
set -- $suites

# Two lanes work from both ends of the list, which halves the time on two processors.
build proj5 && build othello && build computer || exit 1
(run_suites left "$@") &
backward=
for suite; do
    backward="$suite $backward"
done
# shellcheck disable=SC2086 # several words
(run_suites right $backward)
wait
for lane in left right; do
    counts=$(cat $lane.counts 2>/dev/null) || counts='0 1 0'
    # shellcheck disable=SC2086 # three numbers
    set -- $counts
    passed=$((passed + $1)) failed=$((failed + $2)) skipped=$((skipped + $3))
done
report
