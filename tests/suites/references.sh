# shellcheck shell=sh
# Whole games and labelled positions from tests/data. The benchmark has the rest.

# shellcheck source=tests/lib/grade.sh
. "${root:?}/tests/lib/grade.sh"
data=$root/tests/data

for program in ./othello ./computer; do
    rows "$data/othello-games.txt"
    while read -r moves x o; do
        like "$program replays $moves" "*final score: X $x, O $o?player*" \
            "$($program --standard --from "$moves" | sed 's/^the game is a tie/player none/')"
    done <rows
done

same 'late Connect-4 positions' '30 answers, 30 best moves, 30 proved, 0 bounded, 0 open, 0 false' \
    "$(head -n 30 "$data/connect4-late.txt" | grade_connect4 hint ./proj5 | tally)"
same 'middle Connect-4 positions' '10 answers, 10 best moves, 10 proved, 0 bounded, 0 open, 0 false' \
    "$(head -n 10 "$data/connect4-middle.txt" | grade_connect4 hint ./proj5 | tally)"
same 'Othello with 14 empty squares' '15 answers, 15 best moves, 15 proved, 0 bounded, 0 open, 0 false' \
    "$(grep ' 14 ' "$data/othello-endgames.txt" | head -n 15 | grade_othello hint ./computer | tally)"

# cut_short NAME GRADES: a small budget proves many, and none falsely.
cut_short() {
    like "$1" '40 answers, *, [1-4][0-9] proved, *, 0 false' "$2"
}

connect4=proj5,BUDGET=50000,TABLE_SIZE=5003
othello=computer,BUDGET=500000,TABLE_SIZE=5003
build $connect4 && build $othello
cut_short 'Connect-4 searches cut short' \
    "$(head -n 40 "$data/connect4-middle.txt" | grade_connect4 hint ./$connect4 | tally)"
cut_short 'Othello searches cut short' \
    "$(grep ' 14 ' "$data/othello-endgames.txt" | head -n 40 | grade_othello hint ./$othello | tally)"

like 'analyze in late Connect-4 positions' '[1-9]*, 0 open, 0 false' \
    "$(head -n 20 "$data/connect4-late.txt" | grade_connect4 analyze ./proj5 | tally)"
like 'analyze with 12 empty squares' '[1-9]* 0 bounded, 0 open, 0 false' \
    "$(grep ' 12 ' "$data/othello-endgames.txt" | head -n 10 | grade_othello analyze ./computer | tally)"

# A move at random loses about 10 pieces against Zebra's choice.
like 'the estimate picks fair moves' '30 positions, * mean loss [01].*' \
    "$(head -n 30 "$data/othello-midgames.txt" | grade_midgames ./$othello)"
