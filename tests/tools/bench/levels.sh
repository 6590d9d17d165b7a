# shellcheck shell=sh
# Each level against the one below.

# shellcheck source=tests/lib/match.sh
. "${root:?}/tests/lib/match.sh"

# match GAME STRONGER WEAKER COUNT
match() {
    result '%s, %s against %s: %d%% in %d games' "$1" "$2" "$3" "$(points "$@")" "$4"
}

for game in ./proj5 ./computer './computer --standard'; do
    case $game in
    ./proj5) match "$game" easy random 200 ;;
    *) match "$game" easy greedy 200 ;;
    esac
    match "$game" medium easy 200
    match "$game" hard medium "${GAMES:-6}"
done
