# shellcheck shell=sh
# The marker on each style and fault of the tables ../cases/*.edits.

needs 'the marker on styles and faults' marker || return 0
# shellcheck source=tests/tools/marker/cases/edits.sh
. "${root:?}/tests/tools/marker/cases/edits.sh"

for table in "$root"/tests/tools/marker/cases/*.edits; do
    rows "$table"
    case $table in */slow.edits) seconds=0.1 ;; *) seconds=1 ;; esac
    (export MARKER_SECONDS=$seconds && check_edits rows)
done
