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
# Othello has four equal first moves, so there greedy starts.
for player in easy medium hard; do
    for game in "./proj5,BUDGET=50000,TABLE_SIZE=5003 -x $player" \
        './computer,BUDGET=900000,TABLE_SIZE=1009 --standard -x greedy'; do
        build_for "$game"
        like "$game -o $player: seeds differ" '*[4-8]' "$(count_openings "$game -o $player" seeded)"
    done
done
