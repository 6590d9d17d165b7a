# shellcheck shell=sh
# How often the Othello hint is a best move, and proves the exact margin.

# shellcheck source=tests/grade.sh
. "${root:?}/tests/grade.sh"

for empty in 12 14 16 18 20; do
    result 'Othello, %s empty: %s' $empty "$(
        grep " $empty " "$root/tests/data/othello-endgames.txt" | grade_othello ./computer | tally
    )"
done
