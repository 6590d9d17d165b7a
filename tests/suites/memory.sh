# shellcheck shell=sh
# Scarce memory and a small stack.

# limited OPTION KILOBYTES COMMAND...
limited() (
    ulimit "$1" "$2" && shift 2 && "$@"
    exit
)

# in_8_mb NAME PATTERN COMMAND..., with this function's input
in_8_mb() {
    name=$1 pattern=$2
    shift 2
    if [ -n "$can_limit" ]; then
        like "$name in 8 MB" "$pattern" "$(limited -v 8000 "$@"; echo "status $?")"
    else
        skip "$name in 8 MB" 'these builds cannot run under a memory limit'
    fi
}

# Even othello fails under an emulator or a sanitizer, whatever our programs do.
can_limit=$( (limited -v 8000 ./othello --help) 2>/dev/null)
echo hint analyze quit >commands
{ dd if=/dev/zero bs=1000000 count=9 2>/dev/null && printf '\nquit'; } >long_line

for game in ./proj5 ./othello ./computer; do
    in_8_mb "$game reads a line of 9 MB" '*nvalid move*quit*oodbye*status 0' $game --echo <long_line
done
for game in ./proj5 ./computer; do
    in_8_mb "$game: the default players" '*final*status 0' $game -x random
    in_8_mb "$game: easy and medium" '*final*status 0' $game -x easy -o medium
    in_8_mb "$game: the game goes on after the coach" '*not enough memory*not enough memory*oodbye*status 0' $game <commands
    in_8_mb "$game: hard leaves a game to resume" '*
[Tt]here is not enough memory to look ahead*
[Tt]o resume*
-x easy -o hard --from "[0-9]*"
status 1' $game -x easy -o hard
    in_8_mb "$game: a review keeps the game" '*final*not enough memory*
./* --from "[0-9]*"
status 0' $game -x random --review
    in_8_mb "$game: so does a study" '*final*not enough memory*
./* --from "[0-9]*"
status 0' $game -x random --study
done

# 15 empty squares on 100 by 100, filled in rings from the middle.
awk 'BEGIN { for (ring = 1; ring < 50; ring++) { low = 49 - ring; high = 50 + ring
    for (i = low + 1; i <= high; i++)
        printf "%d %d\n%d %d\n%d %d\n%d %d\n", i, low, high, i, 99 - i, high, low, 99 - i } }' |
    sed -n 1,9981p >rings
build computer,BOARD_SIZE=100,BUDGET=500000
if [ -n "$can_limit" ]; then
    like 'a hint on 100 by 100 with a stack of 1 MB' '*hint: [0-9]*' \
        "$(echo hint | limited -s 1000 ./computer,BOARD_SIZE=100,BUDGET=500000 -o human --from "$(cat rings)" | grep hint:)"
else
    skip 'a hint on 100 by 100 with a stack of 1 MB' 'these builds are too slow for it'
fi

# The largest board that is searched, and one that is too large for it.
if [ -n "$can_limit" ]; then
    build computer,BOARD_SIZE=200,BUDGET=500000
    like 'a hint on 200 by 200 with a stack of 1 MB' '*hint: [0-9]*' \
        "$(echo hint | limited -s 1000 ./computer,BOARD_SIZE=200,BUDGET=500000 | grep hint:)"
else
    skip 'a hint on 200 by 200 with a stack of 1 MB' 'these builds are too slow for it'
fi
too_large=computer,BOARD_SIZE=201
build $too_large
like 'a larger board has no hint, and the game goes on' '*not enough memory*player O moves: [0-9]*oodbye*' \
    "$(echo hint 101 100 quit | ./$too_large | grep '[a-z]')"
