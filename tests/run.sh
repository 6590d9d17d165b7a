#!/bin/sh
# Runs the suites that are named, or all of tests/suites.

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/build.sh
. "$root/tests/build.sh"
# shellcheck source=tests/assert.sh
. "$root/tests/assert.sh"

# A program that loops forever fails its test after two minutes.
# shellcheck disable=SC3045 # not every shell can
ulimit -t 120 2>/dev/null

# grade.sh and match.sh call this. Only the benchmark shows anything.
progress() {
    :
}

build proj5 && build othello && build computer || exit 1
[ $# -gt 0 ] || set -- "$root"/tests/suites/*.sh
for suite; do
    suite=$(basename "$suite" .sh)
    echo "$suite"
    # shellcheck source=/dev/null
    . "$root/tests/suites/$suite.sh" 2>complaints
    # Where a tool fails, two empty outputs would otherwise pass as the same.
    same "$suite: standard error" '' "$(cat complaints)"
done
report
