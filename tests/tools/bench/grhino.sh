# shellcheck shell=sh
# hard against GRhino, whose -b 0 stops its opening book from varying.
# Each opening is six seeded random moves, and is played with both colors. The
# programs talk through two named pipes, and ours starts afresh for each move,
# from the record so far.

# gtp COMMAND: leaves GRhino's answer in $answer.
gtp() {
    echo "$1" >&4
    read -r status answer <&5 && read -r _ <&5 && [ "$status" = = ] && return
    echo "GRhino refused \"$1\": $answer" >&2
    exit 1
}

# tell_rhino SCREEN: passes on the moves that our program's screen announces.
tell_rhino() {
    sed -n -e 's/^player X moves: \([a-h]\)/black \1/p' -e 's/^player O moves: \([a-h]\)/white \1/p' "$1" >announced
    while read -r color move; do
        gtp "play $color $move"
        record="$record $move"
    done <announced
}

# play_rhino SEED OUR_PLAYERS RHINO_COLOR: leaves the last screen in "screen".
play_rhino() {
    gtp clear_board
    record=
    ./computer --standard -x random -o random --seed "$1" | grep ' moves: ' | head -n 6 >screen
    tell_rhino screen
    # shellcheck disable=SC2086 # several words
    until ./computer --standard $2 --seed "$1" --from "$record" </dev/null >screen 2>errors; do
        stop_unless_input_ended
        tell_rhino screen
        gtp "genmove $3"
        record="$record $answer"
    done
    progress
}

# rhino_match LEVEL OPENINGS
rhino_match() {
    "$rhino" -l "$1" -b 0 <to_rhino >from_rhino &
    exec 4>to_rhino 5<from_rhino
    : >margins
    opening=1
    while [ $opening -le "$2" ]; do
        play_rhino $opening '-x hard -o human' white
        awk '/^final score/ { print $4 - $6 }' screen >>margins
        play_rhino $opening '-x human -o hard' black
        awk '/^final score/ { print $6 - $4 }' screen >>margins
        opening=$((opening + 1))
    done
    gtp quit
    wait
    result 'GRhino level %s: %s' "$1" "$(awk '
        { won += $1 > 0; tied += $1 == 0; sum += $1 }
        END { printf "%.1f%% of the points (%d won, %d tied, %d lost), mean margin %+.1f",
                     (100 * won + 50 * tied) / NR, won, tied, NR - won - tied, sum / NR }' margins)"
}

if rhino=$(PATH=$PATH:/usr/games:/usr/local/games command -v gtp-rhino); then
    mkfifo to_rhino from_rhino
    for level in ${LEVELS:-4 5}; do
        # Level 5 takes many seconds for a move.
        rhino_match "$level" $((${GAMES:-$((level < 5 ? 40 : 20))} / 2))
    done
else
    echo 'GRhino: skipped, since gtp-rhino is not installed'
fi
