#!/bin/sh
# Runs the suites whose names start with the arguments. The programs' suites are in
# tests/suites, and "programs" stands for those. "tools" stands for the others, in each
# tool's folder: tests/tools/referee/suites/files.sh is called referee_files. "all" stands
# for both. With no argument it runs the programs' suites and a quick one for each tool.

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/lib/build.sh
. "$root/tests/lib/build.sh"
# shellcheck source=tests/lib/assert.sh
. "$root/tests/lib/assert.sh"
# shellcheck source=tests/lib/needs.sh
. "$root/tests/lib/needs.sh"

# A program that loops forever fails its test after ten minutes.
# shellcheck disable=SC3045 # not every shell can
ulimit -t 600 2>/dev/null

# The helpers in lib call this. Only the benchmark shows anything.
progress() {
    :
}

# list_suites: a line NAME GROUP FILE for each, where the file is below tests.
# The longest comes first, so that the others run beside it. A suite that comes twice runs once.
list_suites() (
    cd "$root/tests" || exit 1
    for file in suites/units.sh suites/*.sh; do
        echo "$(basename "$file" .sh) programs $file"
    done
    for file in tools/*/suites/*.sh; do
        tool=$(echo "$file" | cut -d / -f 2)
        echo "${tool}_$(basename "$file" .sh) tools $file"
    done
)

# run_suite NAME FILE: in a subshell and in the folder NAME, with the three programs.
run_suite() (
    cd "$1" || exit 1
    (
        build proj5 && build othello && build computer || exit 1
        # shellcheck source=/dev/null
        . "$root/tests/$2"
        echo yes >suite.ended
    ) </dev/null 2>suite.complaints
    same "$1 runs to its end" yes "$(cat suite.ended 2>/dev/null)"
    # Where a tool fails, two empty outputs would otherwise pass as the same.
    same "$1: standard error" '' "$(cat suite.complaints)"
)

# run_lane: runs each chosen suite that no other lane has taken by making its folder.
run_lane() {
    while read -r name _ file; do
        [ -z "${FAIL_FAST-}" ] || [ "$(count_of failed)" -eq 0 ] || break
        mkdir "$name" 2>/dev/null || continue
        suite=$name
        run_suite "$name" "$file" >"$name.log"
        echo "$name: $(report)" >>"$name.log"
        cat "$name.log"
    done <chosen
}

[ $# -gt 0 ] || set -- programs referee_screens marker_screens
for name; do
    [ "$name" != all ] || name=
    if ! list_suites | grep -e "^$(basename "$name" .sh)" -e " $name " >>chosen; then
        echo "no suite starts with \"$name\"" >&2
        exit 2
    fi
done

mkdir marker.built
export MARKER_BUILD="$PWD/marker.built"
compile proj5 && compile othello && compile computer || exit 1
lanes=$(getconf _NPROCESSORS_ONLN 2>/dev/null) || lanes=1
while [ "$lanes" -gt 0 ]; do
    run_lane &
    lanes=$((lanes - 1))
done
wait
report
