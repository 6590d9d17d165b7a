# shellcheck shell=sh
# Pipes and failing output.

# wait_for COUNT TEXT: until the file "out" has the text on so many lines.
wait_for() {
    tries=0
    until [ "$(grep -c "$2" out)" -ge "$1" ]; do
        tries=$((tries + 1))
        [ $tries -lt 130 ] || return 1
        [ $tries -lt 100 ] || sleep 1
    done
}

# converse GAME PROMPT MOVE: answers only once the prompt has arrived.
converse() {
    : >out
    { wait_for 1 "$2" && printf '%s\r' "$3" && wait_for 2 "$2" && echo quit; } | $1 >out
    same "$1 prompts before it reads, and never reads ahead" 0 $?
}

converse ./proj5 'make a move' 3
converse ./othello 'moves: ' '4 2'
converse './computer --standard' 'X moves: ' f5

for game in ./proj5 ./othello ./computer './proj5 --help' './computer -x random'; do
    like "$game with nowhere to write" '*: the output could not be written 1' \
        "$(yes '' 2>/dev/null | $game 2>&1 >&- | tr '\n' ' '; yes '' 2>/dev/null | $game 2>/dev/null >&-; echo $?)"
done
