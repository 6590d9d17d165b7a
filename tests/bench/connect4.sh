# shellcheck shell=sh
# How often the Connect-4 hint is a best move, and proves the outcome.

# shellcheck source=tests/grade.sh
. "${root:?}/tests/grade.sh"

for stage in late middle early; do
    result 'Connect-4 %s: %s' $stage "$(
        grade_connect4 ./proj5 <"$root/tests/data/connect4-$stage.txt" | tally
    )"
done
