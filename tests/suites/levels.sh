# shellcheck shell=sh
# Each quick level takes 75% of the points from the one below. The benchmark
# plays more games, and hard as well.

# shellcheck source=tests/lib/match.sh
. "${root:?}/tests/lib/match.sh"

# beats GAME STRONGER WEAKER
beats() {
    share=$(points "$1" "$2" "$3" 40)
    same "$1: $2 takes $share% from $3" 1 $((share >= 75))
}

beats ./proj5 easy random
beats ./proj5 medium easy
beats './computer --standard' easy greedy
beats './computer --standard' medium easy
