# shellcheck shell=sh
# Each quick level takes 75% of the points from the one below. The benchmark
# plays more games, and hard as well.

# shellcheck source=tests/lib/match.sh
. "${root:?}/tests/lib/match.sh"

# beats GAME STRONGER WEAKER
beats() {
    build_for "$1"
    share=$(points "$1" "$2" "$3" 40)
    same "$1: $2 takes $share% from $3" 1 $((share >= 75))
}

beats ./proj5,TABLE_SIZE=1009 easy random
beats ./proj5,TABLE_SIZE=1009 medium easy
beats './computer,TABLE_SIZE=1009 --standard' easy greedy
beats './computer,TABLE_SIZE=1009 --standard' medium easy
