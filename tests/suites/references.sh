# shellcheck shell=sh
# Whole games and labelled positions from tests/data. The benchmark has the rest.

# shellcheck source=tests/grade.sh
. "${root:?}/tests/grade.sh"
data=$root/tests/data

for program in ./othello ./computer; do
    same "$program replays the games" '6 passed, 0 failed' "$(sh "$root/tests/replay.sh" "$data/othello-games.txt" $program)"
done
printf 'f5f4e3f2f3f6e6d6c4b3b4a4 0 6\nf5a1 0 0' >bad_games
like 'replay.sh notices a wrong score and a bad move' 'line 1:*O 64*line 2:*move 2*0 passed, 2 failed' \
    "$(sh "$root/tests/replay.sh" bad_games)"

same 'late Connect-4 positions' '30 positions, 30 best moves, 30 proved, 0 false' \
    "$(head -n 30 "$data/connect4-late.txt" | grade_connect4 ./proj5 | tally)"
same 'middle Connect-4 positions' '10 positions, 10 best moves, 10 proved, 0 false' \
    "$(head -n 10 "$data/connect4-middle.txt" | grade_connect4 ./proj5 | tally)"
same 'Othello with 14 empty squares' '15 positions, 15 best moves, 15 proved, 0 false' \
    "$(grep ' 14 ' "$data/othello-endgames.txt" | head -n 15 | grade_othello ./computer | tally)"

build proj5,BUDGET=50000 && build computer,BUDGET=500000
like 'Connect-4 searches cut short' '40 positions, *, 0 false' \
    "$(head -n 40 "$data/connect4-middle.txt" | grade_connect4 ./proj5,BUDGET=50000 | tally)"
like 'Othello searches cut short' '40 positions, *, 0 false' \
    "$(grep ' 14 ' "$data/othello-endgames.txt" | head -n 40 | grade_othello ./computer,BUDGET=500000 | tally)"
