# shellcheck shell=sh
# The referee's time and memory for PGN and both kinds of sheet, and for ten times the games.
# Needs GNU time.

# save_games FORM COUNT
save_games() {
    awk -v form="$1" -v count="$2" '!/^#/ { game[n++] = $1 }
        END {
            if (form != "pgn") print (form == "lists" ? "game,moves" : "game,move,square")
            for (i = 0; i < count; i++) {
                moves = game[i % n]
                if (form == "lists") print i + 1 "," moves
                for (j = 0; form == "rows" && 2 * j < length(moves); j++)
                    print i + 1 "," j + 1 "," substr(moves, 2 * j + 1, 2)
                if (form == "pgn") printf "\n[Event \"Round %d\"]\n[Black \"A\"]\n[White \"B\"]\n\n", i
                for (j = 0; form == "pgn" && 4 * j < length(moves); j++)
                    print j + 1 ".", substr(moves, 4 * j + 1, 2), substr(moves, 4 * j + 3, 2)
            }
        }' "${root:?}/tests/data/othello-games.txt"
}

build othello || exit 1
for form in pgn lists rows; do
    for count in 2000 20000; do
        save_games $form $count >games
        env time -q -o spent -f '%e s, %M kB' sh "$root/tests/referee.sh" ./othello --standard games >lines
        result 'the referee, %s: %s of %s games in %s' $form "$(grep -c -e ' wins ' -e ' a tie ' lines)" $count "$(cat spent)"
    done
done
