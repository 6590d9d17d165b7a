# shellcheck shell=sh
# Seeded random games, saved in each kind of file and each layout with a true claim: the referee
# finds the true line, whatever players are named. With a false claim, an illegal move or a wrong
# side it names the cause. SEEDS sets how many games.

# damages_of KIND
damages_of() {
    case $1 in
    screen) echo none claim ;;
    sheet | labels | ggf) echo none claim move side ;;
    *) echo none claim move ;;
    esac
}

# check_kinds PROGRAM_AND_RULES KIND...
check_kinds() {
    game=$1 seed=0 variant=0
    shift
    : >truths
    while [ $((seed += 1)) -le "${SEEDS:-3}" ]; do
        $game -x random -o random --seed $seed >played
        for kind; do
            for damage in $(damages_of "$kind"); do
                awk -f "${root:?}/tests/tools/referee/cases/save_game.awk" -v seed=$((seed * 977 + (variant += 1))) \
                    -v kind="$kind" -v damage="$damage" -v name="$kind.$seed.$damage" played >>truths
            done
        done
    done
    # shellcheck disable=SC2046,SC2086 # several words
    referee $game $(cut -d : -f 1 truths) >lines
    while IFS= read -r truth; do
        like "$game, ${truth%%:*}" "$truth" "$(grep "^${truth%%:*}[:,]" lines)"
    done <truths

    grep '^[a-z]*[.][0-9]*[.]none' lines | grep -v -e ^transcript -e ^labels >both_sides
    # shellcheck disable=SC2046,SC2086 # several words
    {
        same "$game: players change nothing" "$(cat both_sides)" \
            "$(referee $game -x easy -o human --seed 5 $(cut -d : -f 1 both_sides))"
        referee $game --moves sheet.*.none >moves
        same "$game: --moves reads back" "$(referee $game sheet.*.none | sed -e 's/^[^:]*//' -e 's/ (skipped.*//')" \
            "$(referee $game moves | sed 's/^[^:]*//')"
    }
}

check_kinds ./proj5 transcript labels record sheet pairs lists screen
check_kinds ./computer transcript labels record sheet pairs lists screen
check_kinds './computer --standard' transcript labels record sheet pairs lists screen pgn ggf
