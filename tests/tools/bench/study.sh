# shellcheck shell=sh
# How long a study keeps the player waiting. Needs GNU date and stdbuf. Where git has the
# commit BASELINE, its review of the same games is timed too.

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

# time_game PROGRAM RULES MOVES: tries the game's own moves 7, 13 and 19.
time_game() {
    entries=$(echo "$3" | awk 'NR == 7 || NR == 13 || NR == 19 {
        printf "%sgo %d,%s,why,undo,next,next,hint", (NR > 7 ? "," : ""), NR, $0 }')
    time_answers "$entries" "./$1" "$2" --seed 1 --study --from "$3"
    if [ -x "old_$1" ]; then
        start=$(milliseconds)
        "./old_$1" "$2" --seed 1 --review --from "$3" </dev/null >screen
        echo "old-review $(($(milliseconds) - start))"
    fi
    progress
}

for game in 'proj5 --color' 'computer --standard'; do
    program=${game% *} rules=${game#* }
    git -C "${root:?}" show "${BASELINE:=8d1fe6b}:$program.c" >old.c 2>/dev/null &&
        run_compiler -o "old_$program" old.c
    for seed in 1 2 3 4 5 6; do
        time_game "$program" "$rules" "$("./$program" "$rules" -x easy -o medium --seed $seed | moves_in)"
    done >timings
    result "waiting in a study of $program, mean and longest in ms: %s" "$(awk '
        { sum[$1] += $2; count[$1]++; if ($2 > most[$1]) most[$1] = $2 }
        END { n = split("start old-review go next undo move why hint", kind, " ")
              for (i = 1; i <= n; i++)
                  if (kind[i] in count)
                      printf "%s%s %d %d", (i > 1 ? "; " : ""), kind[i], sum[kind[i]] / count[kind[i]], most[kind[i]] }' timings)"
done
