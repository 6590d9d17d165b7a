# shellcheck shell=sh
# The computer does not play the same game again and again.

# count_openings COMMAND [seeded]: how many different ones do eight runs give?
count_openings() {
    for seed in 1 2 3 4 5 6 7 8; do
        $1 ${2:+--seed $seed} | moves_in | sed -n 1,30p | cksum
    done | sort -u | wc -l
}

for game in './proj5 -x random' './computer -x random'; do
    like "$game: runs without a seed differ" '*[4-8]' "$(count_openings "$game")"
done

# No winning line can be replayed forever: the seed matters well before the end.
for player in easy medium hard; do
    game="./proj5,BUDGET=50000,TABLE_SIZE=5003 -x $player -o $player"
    build_for "$game"
    like "$game: seeds differ" '*[4-8]' "$(count_openings "$game" seeded)"
done

# Othello has four equal first moves, so there greedy starts. After some openings every best
# move is so clear that chance seldom changes it. So the games also start from the three
# standard openings, and half of all runs must differ.
for player in easy medium hard; do
    game="./computer,BUDGET=900000,TABLE_SIZE=1009 --standard -x greedy -o $player"
    build_for "$game"
    count=$(count_openings "$game" seeded)
    for opening in f5d6 f5f6 f5f4; do
        count=$((count + $(count_openings "$game --from $opening" seeded)))
    done
    same "$game: of 32 runs, 16 differ" 16 $((count < 16 ? count : 16))
done
