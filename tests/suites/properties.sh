# shellcheck shell=sh
# What must hold in every game, tried on seeded random ones.

last_board() {
    awk '/^ |^$/ { board = board $0 "\n"; next }
         board != "" { last = board; board = "" }
         END { printf "%s", (board != "" ? board : last) }'
}

without_color() {
    sed -e "s/$(printf '\033')\\[[0-9;]*m//g" -e 's/ *$//'
}

# check_game SELF_PLAYER TWO_HUMANS SEED
check_game() {
    $1 -x random -o random --seed "$3" >whole
    moves_in <whole >moves
    count=$(($3 * 7 % ($(wc -l <moves) - 2) + 1))
    start=$(head -n $count moves)
    next=$(sed -n "$((count + 1))p" moves)
    name="$2, seed $3"

    same "$name: typed" "$(tail -n 12 whole | last_board)" "$($2 --echo <moves | tail -n 12 | last_board)"
    same "$name: --from keeps the computer's choices" "$(sed "1,${count}d" moves)" \
        "$($1 -x random -o random --seed "$3" --from "$start" | moves_in)"
    echo "$start" | $2 --echo >stopped
    same "$name: resumed" "$(last_board <stopped)" \
        "$(eval "${2%% *} $(tail -n 1 stopped)" </dev/null | last_board)"
    echo "$next undo" | $2 --echo --from "$start" >undone
    same "$name: undone" "$(last_board <stopped; tail -n 1 stopped)" "$(last_board <undone; tail -n 1 undone)"
    same "$name: color adds only escapes" "$($2 --echo <moves)" "$($2 --echo --color <moves | without_color)"
}

for seed in 1 2 3 4 5 6; do
    check_game ./proj5 './proj5 -o human' $seed
    check_game ./computer ./othello $seed
    check_game './computer --standard' './othello --standard' $seed
    check_game './computer --standard' './computer -o human --standard' $((seed + 6))
done

# check_replies GAME MOVE: commands do not disturb the computer.
check_replies() {
    build_for "$1"
    for player in random easy medium; do
        set -- "$1" "$2" "$1 -o $player --seed 9"
        same "$3: undo and hint change nothing" "$(echo "$2" | $3 | tail -n 1)" \
            "$(echo "$2 undo hint $2 undo $2" | $3 | tail -n 1)"
    done
}

check_replies ./proj5,N=4 1
check_replies ./computer,BOARD_SIZE=4 '2 0'
