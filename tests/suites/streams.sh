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
converse ./othello 'moves: ' "$(printf '4\r2')"
: >out
{ echo 4 && wait_for 1 'row: ' && echo quit; } | ./othello >out
same 'the row is asked for before it is read' 0 $?
converse './computer --standard' 'X moves: ' f5

for game in ./proj5 ./othello ./computer './proj5 --help' './computer -x random'; do
    like "$game with nowhere to write" '*: the output could not be written 1' \
        "$(yes '' 2>/dev/null | $game 2>&1 >&- | tr '\n' ' '; yes '' 2>/dev/null | $game 2>/dev/null >&-; echo $?)"
done

# With so large a budget the search cannot end before the start of its line is seen.
endless=proj5,BUDGET=500000000L,N=12
build $endless
# shows_first TEXT INPUT OPTION...
shows_first() {
    text=$1
    echo "$2" >in
    shift 2
    : >out
    ./$endless "$@" <in >out &
    wait_for 1 "$text"
    same "\"$text\" is shown before the search" 1 "$(tail -n 1 out | grep -c "$text\$")"
    kill $!
    wait $! 2>/dev/null
}

shows_first 'The computer drops a token in column ' 3 -o hard
shows_first 'Hint: column ' hint
shows_first 'Column 0 : ' analyze
