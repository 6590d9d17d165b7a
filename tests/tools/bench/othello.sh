# shellcheck shell=sh
# How often the Othello hint is a best move, and proves the margin or the winner.

# shellcheck source=tests/lib/grade.sh
. "${root:?}/tests/lib/grade.sh"
endgames=$root/tests/data/othello-endgames.txt

for empty in 12 14 16 18 20; do
    result 'Othello, %s empty: %s' $empty "$(grep " $empty " "$endgames" | grade_othello hint ./computer | tally)"
done

# Two moves before those with 20 there are no labels, so verdicts are only counted.
result 'Othello, 22 empty: the winner is named in %s of 50' "$(
    sed -n 's/.... 20 .*/ 22 none/p' "$endgames" | ask_othello hint ./computer | grep -c 'best play'
)"
