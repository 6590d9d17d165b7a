# shellcheck shell=sh
# Which lessons a study opens at, against the labels of the beginners' games. Connect-4's plain
# mistakes need no budget. The benchmark has all of Othello's games, at the full budget.

# shellcheck source=tests/lib/lessons.sh
. "${root:?}/tests/lib/lessons.sh"

connect4=proj5,BUDGET=5000,TABLE_SIZE=5003
othello=computer,BUDGET=500000,TABLE_SIZE=5003
build $connect4 && build $othello
same "Connect-4's lessons" \
    '48 of 48 open at the plainest, 59 of 59 plain mistakes are called so, 60 of 60 first screens fit and keep the answer' \
    "$(grade_connect4_lessons ./$connect4 <"$root/tests/data/connect4-beginners.txt")"
like "Othello's lessons" \
    'of 6, [56] open at a loss of 6 or more, 6 give a reason, 6 first screens fit and keep the answer; [56] of 6 *' \
    "$(head -n 6 "$root/tests/data/othello-beginners.txt" | grade_othello_lessons ./$othello)"
