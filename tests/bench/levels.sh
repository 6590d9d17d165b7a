# shellcheck shell=sh
# Each level against the one below, with the colors changing and a new seed for
# each game. A win is one point and a tie a half.

# match GAME STRONGER WEAKER COUNT
match() {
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
    result '%s, %s against %s: %d%% in %d games' "$1" "$2" "$3" $((50 * halves / $4)) "$4"
}

for game in ./proj5 ./computer './computer --standard'; do
    case $game in
    ./proj5) match "$game" easy random 200 ;;
    *) match "$game" easy greedy 200 ;;
    esac
    match "$game" medium easy 200
    match "$game" hard medium "${GAMES:-20}"
done
