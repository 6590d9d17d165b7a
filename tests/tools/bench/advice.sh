# shellcheck shell=sh
# Does the advice of Connect-4's review stand? For each move that it calls better, a new run
# with another seed analyzes the position. GAMES is the number of games.

# judge_advice MOVES NUMBER COLUMN: "refuted" if that column is proved to lose, and another is not.
judge_advice() {
    echo analyze | ./proj5 --seed 2 -o human --before "$2" --from "$1" |
        awk -v column="$3" -v loss="$([ $(($2 % 2)) -eq 1 ] && echo O || echo X) wins" '
            sub(/^.*Column /, "") { if (!index($0, loss)) holds++; else if ($1 == column) loses = 1 }
            END { print loses && holds ? "refuted" : "stands" }'
}

seed=0
while [ $((seed += 1)) -le "${GAMES:-50}" ]; do
    moves=$(./proj5 -x easy -o medium --seed $seed | moves_in | tr '\n' ' ')
    ./proj5 --seed 1 --review --from "$moves" |
        sed -n 's/^Move \([0-9]*\) : \(.*\); \([0-9]*\) was better.*/\1 \3 \2/p' |
        while read -r number column words; do
            echo "$(judge_advice "$moves" "$number" "$column") $words"
        done
    progress
done >verdicts
result 'advice of the review, Connect-4: analyze refutes %d of %d moves, and %d of the %d doubtful ones' \
    "$(grep -c ^refuted verdicts)" "$(grep -c . verdicts)" \
    "$(grep -c '^refuted.*probably' verdicts)" "$(grep -c probably verdicts)"
