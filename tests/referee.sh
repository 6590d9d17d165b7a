#!/bin/sh
# Judges saved games with one of the three programs, and prints a line for each.
# The work is in tests/referee. Names and contents of files reach it only through
# the environment and through files, so nothing ever evaluates them.

usage='usage: sh tests/referee.sh PROGRAM [--standard] [--moves] [FILE...]'
parts=$(dirname "$0")/referee
LC_ALL=C
export LC_ALL
# shellcheck source=tests/referee/decode.sh
. "$parts/decode.sh"

# reject CAUSE
reject() {
    printf 'referee: %s\n%s\n' "$(printable "$1")" "$usage" >&2
    exit 2
}

# read_options ARGUMENT...
read_options() {
    for argument; do
        case $argument in
        --) return ;;
        --standard) STANDARD=--standard ;;
        --moves) WANTS_MOVES=yes ;;
        -h | --help) echo "$usage" && exit ;;
        -?*) reject "unknown option \"$argument\"" ;;
        esac
    done
}

# Its help tells which program it is. Nobody but a human may play either side.
meet_program() {
    case $("$PROGRAM" --help 2>/dev/null </dev/null | head -n 1) in
    'Usage: proj5 '*) GAME=connect4 PLAYERS='-o human' ;;
    'Usage: othello '*) GAME=othello PLAYERS= ;;
    'Usage: computer '*) GAME=othello PLAYERS='-o human' ;;
    *) reject "\"$PROGRAM\" is not a built proj5, othello or computer" ;;
    esac
    # shellcheck disable=SC2086 # several words, or none
    cause=$(echo quit | "$PROGRAM" $STANDARD $PLAYERS 2>&1 >/dev/null) || reject "$cause"
}

# judge FILE
judge() {
    NAME=$(printable "$1")
    TROUBLE=$(save_as_text "$1" "$SCRATCH")
    export NAME TROUBLE
    awk -f "$parts/main.awk" -f "$parts/verdicts.awk" -f "$parts/boards.awk" \
        -f "$parts/screens.awk" -f "$parts/brackets.awk" -f "$parts/transcripts.awk" \
        -f "$parts/sheets.awk" -f "$parts/ggf.awk" </dev/null || status=1
}

STANDARD='' WANTS_MOVES=''
read_options "$@"
SCRATCH=${TMPDIR:-/tmp}/referee.$$
(umask 077 && mkdir "$SCRATCH") || exit 2
trap 'rm -rf "$SCRATCH"' EXIT
trap 'exit 1' HUP INT PIPE TERM
export SCRATCH PROGRAM GAME PLAYERS STANDARD WANTS_MOVES

status=0 words=0 options_ended=''
for argument; do
    case $options_ended$argument in
    --) options_ended=yes && continue ;;
    -?*) continue ;;
    esac
    words=$((words + 1))
    if [ $words -eq 1 ]; then
        PROGRAM=$argument
        meet_program
    else
        judge "$argument"
    fi
done
[ $words -gt 0 ] || reject 'which program should judge?'
[ $words -gt 1 ] || judge -
exit $status
