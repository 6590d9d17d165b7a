# shellcheck shell=sh
# Seeded random games, saved in each kind of file: the referee finds the true line,
# and with one false claim it names the cause. SEEDS sets how many games.

# check_kinds PROGRAM_AND_RULES KIND...
check_kinds() {
    game=$1 seed=0
    shift
    : >truths
    while [ $((seed += 1)) -le "${SEEDS:-3}" ]; do
        $game -x random -o random --seed $seed >played
        for kind; do
            for is_damaged in 0 1; do
                awk -f "${root:?}/tests/tools/referee/cases/save_game.awk" -v seed=$((seed * 977 + is_damaged)) -v kind="$kind" \
                    -v is_damaged=$is_damaged -v name="$kind.$seed.$is_damaged" played >>truths
            done
        done
    done
    # shellcheck disable=SC2046,SC2086 # several words
    referee $game $(cut -d : -f 1 truths) >lines
    while IFS= read -r truth; do
        like "$game, ${truth%%:*}" "$truth" "$(grep "^${truth%%:*}[:,]" lines)"
    done <truths

    # shellcheck disable=SC2086 # several words
    {
        referee $game --moves sheet.*.0 >moves
        same "$game: --moves reads back" "$(referee $game sheet.*.0 | sed -e 's/^[^:]*//' -e 's/ (skipped.*//')" \
            "$(referee $game moves | sed 's/^[^:]*//')"
    }
}

check_kinds ./proj5 transcript sheet screen
check_kinds ./computer transcript sheet screen
check_kinds './computer --standard' transcript sheet screen pgn ggf
