# shellcheck shell=sh
# Pipes, failing output and scarce memory.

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

# The limit leaves room for the search's table, and not for the line as well.
in_40_mb() (
    # shellcheck disable=SC3045 # tried out below before it is relied on
    ulimit -v 40000 && "$@"
    exit
)

if [ -z "$EMULATOR" ] && in_40_mb ./proj5 --help >/dev/null 2>&1; then
    for game in ./proj5 ./othello ./computer; do
        like "$game reads a line of 41 MB" '*nvalid move*quit*oodbye*' "$(
            { dd if=/dev/zero bs=1000000 count=41 2>/dev/null; printf '\nquit'; } | in_40_mb $game --echo
        )"
    done
else
    echo 'left out: these builds cannot run under a memory limit'
fi
