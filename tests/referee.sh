#!/bin/sh
# Judges saved games with one of the three programs, and prints a line for each.
# The work is in tests/tools/referee: kind.awk tells the kind of a file, the part of that
# name reads it, and judge.awk compares what it claims with the program's answer.

usage='usage: sh tests/referee.sh PROGRAM [--standard] [--moves] [FILE...]'
parts=$(dirname "$0")/tools/referee options_ended=''
export LC_ALL=C SCRATCH PROGRAM GAME SIZE PLAYERS STANDARD='' WANTS_MOVES='' NAME KIND TROUBLE
# shellcheck source=tests/tools/referee/decode.sh
. "$parts/decode.sh"

reject() {
    printf 'referee: %s\n%s\n' "$(printable "$1")" "$usage" >&2
    exit 2
}

# Its help tells which program it is, and its column labels the size.
meet_program() {
    case $("$PROGRAM" --help 2>/dev/null </dev/null | head -n 1) in
    'Usage: proj5 '*) GAME=connect4 PLAYERS='-o human' ;;
    'Usage: othello '*) GAME=othello PLAYERS= ;;
    'Usage: computer '*) GAME=othello PLAYERS='-o human' ;;
    *) reject "\"$PROGRAM\" is not a built proj5, othello or computer" ;;
    esac
    # shellcheck disable=SC2086 # several words, or none
    screen=$(echo quit | "$PROGRAM" $STANDARD $PLAYERS 2>&1) || reject "$screen"
    SIZE=$(echo "$screen" | awk '/^ +[0a]/ && !seen++ { print NF }')
}

# run PART: the others hold only functions and constants.
run() {
    awk -f "$parts/text.awk" -f "$parts/program.awk" -f "$parts/judge.awk" -f "$parts/asides.awk" \
        -f "$parts/moves.awk" -f "$parts/boards.awk" -f "$parts/columns.awk" -f "$parts/$1.awk" </dev/null
}

# Prints the judge's lines, since not every awk notices a write that fails.
relay() {
    while IFS= read -r line; do
        case $line in
        out:*) printf '%s\n' "${line#*:}" 2>/dev/null || break ;;
        err:*) printf '%s\n' "${line#*:}" >&2 ;;
        status:*) return "${line#*:}" ;;
        esac
    done
    printf 'referee: the lines for %s could not all be written\n' "$NAME" >&2
    return 2
}

judge() {
    NAME=$(printable "$1")
    TROUBLE=$(save_as_text "$1" "$SCRATCH" 2>/dev/null) || rm -f "$SCRATCH/text"
    KIND=$(run kind)
    run "$KIND" | relay
    case $? in 0) ;; 1) status=1 ;; *) exit 1 ;; esac
}

for argument; do
    shift
    case $options_ended$argument in
    --) options_ended=yes ;;
    --standard) STANDARD=--standard ;;
    --moves) WANTS_MOVES=yes ;;
    -h | --help) echo "$usage"; exit ;;
    -?*) reject "unknown option \"$argument\"" ;;
    *) set -- "$@" "$argument" ;;
    esac
done
[ $# -gt 0 ] || reject 'which program should judge?'
PROGRAM=$1 SCRATCH=${TMPDIR:-/tmp}/referee.$$ status=0
shift
meet_program
(umask 077 && mkdir "$SCRATCH") || exit 2
trap 'rm -rf "$SCRATCH"' EXIT
trap 'exit 1' HUP INT PIPE TERM
[ $# -gt 0 ] || set -- -
for file; do judge "$file"; done
exit $status
