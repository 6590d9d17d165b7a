# shellcheck shell=sh
# Times and memory. Needs GNU date and GNU time, and an otherwise idle machine.

now() {
    echo $(($(date +%s%N) / 1000))
}

# slowest_move NAME GAME PLAYER MOST [FROM]: times up to MOST moves of one seeded
# game of the player against itself. Each move is a run of its own, start
# included. The last move, and two moves around a pass, are not timed.
slowest_move() {
    record=${5-} slowest=0 count=0
    while [ $count -lt "$4" ]; do
        for players in "-x $3 -o human" "-x human -o $3"; do
            start=$(now)
            # shellcheck disable=SC2086 # several words
            $2 $players --seed 1 --from "$record" </dev/null >screen 2>errors && break 2
            stop_unless_input_ended
            time=$(($(now) - start))
            moves=$(grep -c -e 'moves: [0-9a-z]' -e 'drops' screen)
            [ "$moves" -gt 1 ] || [ $time -le $slowest ] || slowest=$time
            record=$(sed -n '$s/.*--from "\(.*\)"/\1/p' screen)
            count=$((count + 1))
            progress
        done
    done
    result 'slowest move of %s, %s: %d ms' "$3" "$1" $((slowest / 1000))
}

# peak_memory NAME COMMAND...: passes on its standard input.
peak_memory() {
    name=$1
    shift
    env time -q -o memory -f %M "$@" >screen
    result 'peak memory, %s: %d kB' "$name" "$(cat memory)"
}

# whole_game PROGRAM INPUT: against an empty C program, in turns of 100 runs.
whole_game() {
    : >timings
    for round in 1 2 3 4 5 6 7 8 9 10; do
        for program in ./empty "$1"; do
            start=$(now) count=0
            while [ $((count += 1)) -le 100 ]; do
                $program <"$2" >/dev/null
            done
            echo "$round $(($(now) - start))" >>timings
        done
        progress
    done
    result 'a whole piped game of %s: %s' "$1" "$(awk '{ sum[NR % 2] += $2 }
        END { printf "%.2f times an empty program", sum[0] / sum[1] }' timings)"
}

if ! env time -q -o memory -f %M true 2>/dev/null || date +%N | grep -q N; then
    echo 'speed: skipped, since GNU time or GNU date is missing'
    return
fi

cc=${CC:?}
$cc -ansi -o plain_proj5 "${root:?}/proj5.c" && $cc -ansi -o plain_computer "$root/computer.c" &&
    build othello && build proj5,N=26 && build computer,BOARD_SIZE=26 || exit 1
for game in proj5 computer 'computer --standard'; do
    for player in easy medium hard; do
        slowest_move "$game" "./$game" $player 60
    done
    slowest_move "$game, unoptimized" "./plain_$game" hard 60
done
slowest_move proj5,N=26 ./proj5,N=26 hard 60
for game in proj5,N=100 proj5,N=400 proj5,N=1000; do
    build $game || exit 1
    start=$(now)
    echo hint | ./$game --seed 1 -o human --from '40 41 40 42' >screen
    result 'a hint of %s: %d ms' $game $((($(now) - start) / 1000))
done
for game in computer,BOARD_SIZE=26 'computer,BOARD_SIZE=26 --standard'; do
    slowest_move "$game, the start" "./$game" hard 12
    # shellcheck disable=SC2086 # several words
    ending=$(./$game -x easy -o easy --seed 1 | moves_in | head -n 645)
    slowest_move "$game, the end" "./$game" hard 60 "$ending"
done

./proj5 -x random --seed 1 | sed -n 's/^X drops a token in column \(.\).*/\1/p' >proj5.in
./computer -x random --seed 1 | moves_in >othello.in
awk 'NR % 2' othello.in >computer.in
echo hint | peak_memory 'proj5, hard' ./proj5
echo hint | peak_memory 'computer, hard' ./computer
echo 'int main(void) { return 0; }' >empty.c && $cc -O2 -o empty empty.c
for game in 'proj5 --seed 1' othello computer; do
    # shellcheck disable=SC2086 # several words
    {
        peak_memory "$game, default players" ./$game <"${game%% *}.in"
        dd if=/dev/zero bs=1000000 count=150 2>/dev/null | peak_memory "$game, a line of 150 MB" ./$game
    }
    whole_game "./$game" "${game%% *}.in"
done
