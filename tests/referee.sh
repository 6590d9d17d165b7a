#!/bin/sh
# Judges saved games with one of the three programs, and prints a line for each.
# tests/tools/referee/README.md is the manual, and maps the parts that do the work.

usage='usage: sh tests/referee.sh PROGRAM [--standard] [--moves]
           [-x PLAYER] [-o PLAYER] [--seed NUMBER] [FILE...]'
parts=$(dirname "$0")/tools/referee options_ended='' awaited='' x='' o='' seed=''
export LC_ALL=C SCRATCH PROGRAM GAME SIZE BOTH_HUMAN HAS_GREEDY='' COMMANDS NAME KIND TROUBLE
export STANDARD='' WANTS_MOVES='' PLAYERS=''
# shellcheck source=tests/tools/referee/decode.sh
. "$parts/decode.sh"

reject() {
    printf 'referee: %s\n%s\n' "$(printable "$1")" "$usage" >&2
    exit 2
}

stop() {
    printf 'referee: %s\n' "$1" >&2
    exit 2
}

# Its help tells which program it is, and its column labels the size. The assignment
# alone has no help, and starts its game.
meet_program() {
    case $("$PROGRAM" --help 2>/dev/null </dev/null | head -n 1100) in
    'Usage: proj5 '*) GAME=connect4 BOTH_HUMAN='-o human' COMMANDS='hint|why|analy[sz]e|review' ;;
    'Usage: othello '*) GAME=othello BOTH_HUMAN='' COMMANDS='score' ;;
    'Usage: computer '*)
        GAME=othello BOTH_HUMAN='-o human' HAS_GREEDY=yes
        COMMANDS='score|hint|why|analy[sz]e|review'
        ;;
    *'input ended before the game did'*)
        reject "\"$PROGRAM\" is the assignment alone; the full program is needed, as make builds it"
        ;;
    *) reject "\"$PROGRAM\" is not a built proj5, othello or computer" ;;
    esac
    # shellcheck disable=SC2086 # several words, or none
    screen=$(echo quit | "$PROGRAM" $STANDARD $BOTH_HUMAN 2>&1) || reject "$screen"
    SIZE=$(echo "$screen" | awk '/^ +[0a]/ && !seen++ { print NF }')
}

# The program checks each value, so what passes is a plain word.
# add_players_option NAME VALUE
add_players_option() {
    refusal=$("$PROGRAM" "$1" "$2" --help 2>&1 >/dev/null </dev/null) || reject "$refusal"
    PLAYERS="$PLAYERS $1 $2"
}

# An option that was given has a + before its value, which may be empty.
meet_players() {
    [ -z "$x" ] || add_players_option -x "${x#+}"
    [ -z "$o" ] || add_players_option -o "${o#+}"
    [ -z "$seed" ] || add_players_option --seed "${seed#+}"
    [ $GAME = othello ] || o=${o:-+random}
    case $x$o in
    *random* | *easy* | *medium* | *hard*)
        [ -z "$PLAYERS" ] || [ -n "$seed" ] ||
            reject 'that computer player uses chance, so the --seed of the run is needed'
        ;;
    esac
}

# run MAIN: each kind has a main part in read/. The others hold functions and constants.
run() {
    main=$1
    case $main in sgf | document | zeros) main=other ;; esac
    set --
    for part in record/rules read/text record/sides record/game record/claims record/skipped \
        read/prose read/asides read/numbers read/moves read/lines read/labels read/heading \
        read/table read/roles read/boards judge/program judge/judge judge/facts judge/scores \
        judge/players judge/readings judge/follow judge/steps judge/typed judge/report \
        "read/$main"; do
        set -- "$@" -f "$parts/$part.awk"
    done
    awk "$@" </dev/null
}

# Prints the judge's lines, since not every awk notices a write that fails.
relay() {
    while IFS= read -r line; do
        case $line in
        out:*)
            printf '%s\n' "${line#*:}" 2>/dev/null ||
                stop "the lines for $NAME could not all be written"
            ;;
        err:*) printf '%s\n' "${line#*:}" >&2 ;;
        status:*) return "${line#*:}" ;;
        esac
    done
    stop "$NAME could not be judged to its end; is there too little memory?"
}

judge() {
    NAME=$(printable "$1")
    TROUBLE=$(save_as_text "$1" "$SCRATCH" 2>/dev/null) || rm -f "$SCRATCH/text"
    KIND=$(run kind)
    run "$KIND" | (relay)
    case $? in 0) ;; 1) status=1 ;; *) exit 1 ;; esac
}

# take_value OPTION VALUE
take_value() {
    case $1 in
    -x) x=+$2 ;;
    -o) o=+$2 ;;
    --seed) seed=+$2 ;;
    esac
    awaited=
}

for argument; do
    shift
    if [ -n "$awaited" ]; then
        take_value "$awaited" "$argument"
        continue
    fi
    case $options_ended$argument in
    --) options_ended=yes ;;
    --standard) STANDARD=--standard ;;
    --moves) WANTS_MOVES=yes ;;
    -x | -o | --seed) awaited=$argument ;;
    -x=* | -o=* | --seed=*) take_value "${argument%%=*}" "${argument#*=}" ;;
    -h | --help) echo "$usage" && exit ;;
    -?*) reject "unknown option \"$argument\"" ;;
    *) set -- "$@" "$argument" ;;
    esac
done
[ -z "$awaited" ] || reject "a value must follow \"$awaited\""
[ $# -gt 0 ] || reject 'which program should judge?'
PROGRAM=$1 SCRATCH=${TMPDIR:-/tmp}/referee.$$ status=0
shift
meet_program
meet_players
(umask 077 && mkdir "$SCRATCH") || exit 2
trap 'rm -rf "$SCRATCH"' EXIT
trap 'exit 1' HUP INT PIPE TERM
[ $# -gt 0 ] || set -- -
for file; do judge "$file"; done
exit $status
