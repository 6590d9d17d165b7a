# shellcheck shell=sh
# How long the referee takes for a PGN file, and for one of ten times the games.

build othello || exit 1
for count in 2000 20000; do
    awk -v count=$count '!/^#/ { game[n++] = $1 }
        END { for (i = 0; i < count; i++) {
            printf "[Event \"Round %d\"]\n[Black \"A\"]\n[White \"B\"]\n\n", i
            for (j = 0; 4 * j < length(game[i % n]); j++)
                print j + 1 ".", substr(game[i % n], 4 * j + 1, 2), substr(game[i % n], 4 * j + 3, 2)
            print "" } }' "${root:?}/tests/data/othello-games.txt" >games.pgn
    start=$(date +%s)
    judged=$(referee ./othello --standard games.pgn | grep -c -e ' wins ' -e ' a tie ')
    result 'the referee: %s of %s games in %s s' "$judged" $count $(($(date +%s) - start))
done
