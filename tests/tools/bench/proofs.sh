# shellcheck shell=sh
# How long proj5 takes to prove who wins in close games, when no budget stops it. Where
# git has the commit BASELINE, that is timed too.

# shellcheck source=tests/lib/grade.sh
. "${root:?}/tests/lib/grade.sh"

# time_proofs SOURCE: prints the seconds for all positions, and then their grades. The
# edits lift the budget, keep the first short look short, and do not ask how soon.
time_proofs() {
    sed -e 's/^#define BUDGET .*/#define BUDGET 600000000L/' \
        -e 's|/ 20\([ )]\)|/ 3000\1|' -e 's/HOW_SOON, 1}/WHO_WINS, 1}/' "$1" >unlimited.c
    run_compiler -o unlimited unlimited.c || exit 1
    start=$(date +%s)
    grades=$(grade_connect4 hint ./unlimited <"$root/tests/data/connect4-played.txt" | tally)
    echo "$(($(date +%s) - start)) s for $grades"
}

now=$(time_proofs "$root/proj5.c")
result 'proofs of who wins: %s' "$now"
baseline=${BASELINE:-8d1fe6b}
if git -C "$root" show "$baseline:proj5.c" >baseline.c 2>/dev/null; then
    before=$(time_proofs baseline.c)
    result 'the same in %s: %s' "$baseline" "$before"
    result 'that is %d%% of its time' $((100 * ${now%% *} / ${before%% *}))
fi
