# shellcheck shell=sh
# How often the Connect-4 hint is a best move, and proves the outcome.

# shellcheck source=tests/lib/grade.sh
. "${root:?}/tests/lib/grade.sh"

for stage in late middle early played; do
    result 'Connect-4 %s: %s' $stage "$(
        grade_connect4 hint ./proj5 <"$root/tests/data/connect4-$stage.txt" | tally
    )"
done
