# shellcheck shell=sh
# What a study's first screen teaches in the beginners' games, and how long the player waits.
# Needs GNU date and stdbuf. Where git has the commit BASELINE, its first prompt is timed too.

# shellcheck source=tests/lib/lessons.sh
. "${root:?}/tests/lib/lessons.sh"

if ! command -v stdbuf >/dev/null || date +%N | grep -q N; then
    echo 'study: skipped, since stdbuf or GNU date is missing'
    return
fi

milliseconds() {
    echo $(($(date +%s%N) / 1000000))
}

# time_answers ENTRIES COMMAND...: prints ENTRY MILLISECONDS for the first prompt and for
# each entry. ENTRIES are separated by commas, and any move counts as "move".
time_answers() {
    echo "$1" | tr , '\n' >entries
    shift
    last=$(milliseconds)
    "$@" <entries | stdbuf -o0 tr : '\n' | while read -r line; do
        case $line in *'tudy, move '*) milliseconds ;; esac
    done | while read -r time; do
        echo $((time - last))
        last=$time
    done >waits
    { echo start && sed -e 's/^[a-h]*[0-9].*/move/' -e 's/ .*//' entries; } | paste -d ' ' - waits
}

# time_first_prompt NAME COMMAND...
time_first_prompt() {
    name=$1
    shift
    start=$(milliseconds)
    "$@" </dev/null >screen
    echo "$name $(($(milliseconds) - start))"
}

# time_game PROGRAM RULES MOVES: also tries the game's own move 7.
time_game() {
    time_answers "go 7,$(echo "$3" | cut -d ' ' -f 7),why,undo,next,next,hint,mistake" "./$1" "$2" --seed 1 --study --from "$3"
    time_first_prompt before "./$1" "$2" --seed 1 --study --before 7 --from "$3"
    [ ! -x "old_$1" ] || time_first_prompt baseline "./old_$1" "$2" --seed 1 --study --from "$3"
    progress
}

# time_study PROGRAM RULES GAME SQUARE: SQUARE is a pattern for one move of that game's file.
time_study() {
    git -C "$root" show "${BASELINE:-2abadcd}:$1.c" >old.c 2>/dev/null && run_compiler -o "old_$1" old.c
    cut -d ' ' -f 1 "$root/tests/data/$3-beginners.txt" | sed "s/$4/& /g" | while read -r moves; do
        time_game "$1" "$2" "$moves"
    done | sort -k 1,1 -k 2n >timings
    result "waiting in a study of $1, median and longest in ms: %s" "$(awk '
        { times[$1, ++count[$1]] = $2 }
        END { n = split("start baseline before go undo next move why hint mistake", kind, " ")
              for (i = 1; i <= n; i++)
                  if (last = count[kind[i]])
                      printf "%s%s %d %d", (i > 1 ? "; " : ""), kind[i], times[kind[i], int((last + 1) / 2)], times[kind[i], last] }' timings)"
}

result 'lessons, Connect-4: %s' "$(grade_connect4_lessons ./proj5 <"$root/tests/data/connect4-beginners.txt")"
result 'lessons, Othello: %s' "$(grade_othello_lessons ./computer <"$root/tests/data/othello-beginners.txt")"
time_study proj5 --color connect4 .
time_study computer --standard othello ..
