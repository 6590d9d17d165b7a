# shellcheck shell=sh
# Plays two players against each other, with the colors changing and a new seed
# for each game. A win is one point and a tie a half.

# points GAME STRONGER WEAKER COUNT: prints the stronger one's share in percent,
# and calls the caller's "progress" after each game.
points() {
    halves=0 seed=1
    while [ $seed -le "$4" ]; do
        if [ $((seed % 2)) -eq 1 ]; then
            side=X players="-x $2 -o $3"
        else
            side=O players="-x $3 -o $2"
        fi
        # shellcheck disable=SC2086 # both hold several words
        case $($1 $players --seed $seed) in
        *"$side wins!"*) halves=$((halves + 2)) ;;
        *' a tie'*) halves=$((halves + 1)) ;;
        esac
        seed=$((seed + 1))
        progress
    done
    echo $((50 * halves / $4))
}
