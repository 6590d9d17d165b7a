# shellcheck shell=sh
# How many pieces the Othello hint loses against Zebra's choice. The estimate was
# fitted to the odd lines, so the even lines are the fair test.

# shellcheck source=tests/lib/grade.sh
. "${root:?}/tests/lib/grade.sh"

for half in even odd; do
    result 'Othello midgames, %s lines: %s' $half "$(
        awk -v half=$half 'NR % 2 == (half == "odd")' "$root/tests/data/othello-midgames.txt" | grade_midgames ./computer
    )"
done
