# shellcheck shell=sh
# How much analyze proves, and what --review finds and how long it takes.

# shellcheck source=tests/lib/grade.sh
. "${root:?}/tests/lib/grade.sh"
data=$root/tests/data

for stage in late middle; do
    result 'analyze, Connect-4 %s: %s' $stage "$(grade_connect4 analyze ./proj5 <"$data/connect4-$stage.txt" | tally)"
done
for empty in 16 20; do
    result 'analyze, Othello with %s empty: %s' $empty "$(
        grep " $empty " "$data/othello-endgames.txt" | grade_othello analyze ./computer | tally
    )"
done

# timed_review GAME MOVES: prints the review, and adds its seconds to "seconds".
timed_review() {
    start=$(date +%s)
    $1 --seed 1 --review --from "$2" </dev/null
    echo $(($(date +%s) - start)) >>seconds
    progress
}

: >seconds
while read -r moves losses; do
    echo "losses $losses"
    timed_review './computer --standard' "$moves"
done <"$data/othello-mistakes.txt" >reviews
result 'review, Othello: %s; at most %s s' "$(awk '
    /^losses/ { for (i = split($2, loss, ","); i > 0; i--) large += loss[i] >= 12 }
    /^move [0-9]/ { named++; found += loss[$2 + 0] >= 12; small += loss[$2 + 0] <= 2 }
    END { printf "names %d of %d losses of 12 or more; %d of the %d that it names lost 2 or less",
                 found, large, small, named }' reviews)" "$(sort -n seconds | tail -n 1)"

count_reasons() {
    echo "$(grep '^  it ' reviews | grep -c -v 'ends the game') of $(grep -c '^move [0-9]' reviews)"
}

result 'review, Othello: a reason under %s mistakes' "$(count_reasons)"
for seed in 1 2 3; do
    timed_review ./computer "$(./computer -x easy -o medium --seed $seed | referee ./computer --moves)"
done >reviews
result "review, the assignment's rules: a reason under %s mistakes" "$(count_reasons)"

: >seconds
for seed in 1 2 3 4 5 6; do
    timed_review ./proj5 "$(./proj5 -x medium -o medium --seed $seed | referee ./proj5 --moves)"
done >reviews
result 'review, Connect-4: %s proved and %s likely mistakes in 6 games of medium; at most %s s' \
    "$(grep -c turned reviews)" "$(grep -c probably reviews)" "$(sort -n seconds | tail -n 1)"
