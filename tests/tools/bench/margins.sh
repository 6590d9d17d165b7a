# shellcheck shell=sh
# How long an Othello hint takes to find the exact margin, when no budget stops it. Where
# git has the commit BASELINE, that is timed too.

# shellcheck source=tests/lib/grade.sh
. "${root:?}/tests/lib/grade.sh"

# time_margins SOURCE EMPTY FLAGS: prints the seconds for all positions with so many empty
# squares, and then their grades. The edit lifts the budget of the proof itself.
time_margins() {
    sed 's/s->budget = s->task.proof_budget;/s->budget = OVERRUN;/' "$1" >unlimited.c
    CFLAGS=$3 run_compiler -o unlimited unlimited.c || exit 1
    start=$(date +%s)
    grades=$(grep " $2 " "$root/tests/data/othello-endgames.txt" | grade_othello hint ./unlimited | tally)
    echo "$(($(date +%s) - start)) s for $grades"
}

# compare_margins EMPTY FLAGS
compare_margins() {
    now=$(time_margins "$root/computer.c" "$1" "$2")
    result 'exact margins, %s empty, %s: %s' "$1" "$2" "$now"
    if git -C "$root" show "$baseline:computer.c" >baseline.c 2>/dev/null; then
        before=$(time_margins baseline.c "$1" "$2")
        result 'the same in %s: %s' "$baseline" "$before"
        result 'that is %d%% of its time' $((100 * ${now%% *} / ${before%% *}))
    fi
}

baseline=${BASELINE:-2abadcd}
compare_margins 20 '-ansi -O2'
compare_margins 18 -ansi
