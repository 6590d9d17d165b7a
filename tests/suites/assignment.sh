# shellcheck shell=sh
# The part of each program before the banner is short, and stands alone: with a
# few lines of scanf and rand for the seams, it plays a whole game.

seams_for_all='#include <stdlib.h>
static void wrap_up(Game *game) { fflush(stdout); }
static void apply_options(Game *game, int argc, char **argv) { }'

seams_for_proj5='static const char *ask(Game *game, int *column) {
    printf("%s", prompt_text());
    if (scanf("%d", column) != 1) exit(1);
    return "that";
}
static unsigned long roll_dice(const Game *game) { return rand(); }
static int paint_row(Game *game, int row) { return 0; }
static int search_move(Game *game) { exit(3); return 0; }'

seams_for_othello='static const char *ask(Game *game, Square *move) {
    printf("%s", prompt_for(game));
    if (scanf("%d %d", &move->column, &move->row) != 2) exit(1);
    return "that";
}
static int display_variant(const Game *game) { return 0; }
static int breaks_tournament_rule(const Game *game, Square square) { return 0; }
static int tournament_bonus(const Game *game, char piece) { return 0; }'

seams_for_computer="$seams_for_othello"'
static void print_move(FILE *out, Square move) { fprintf(out, "%d %d", move.column, move.row); }
static Square other_move(Game *game) { exit(3); return game->moves[0]; }'

# cut_off PROGRAM MOST_LINES SEAMS: builds ./alone from the assignment's part.
cut_off() {
    sed '/The assignment ends here/,$d' "${root:?}/$1.c" | sed '$d' >alone.c
    same "$1: at most $2 lines before the banner" 1 $(($(wc -l <alone.c) <= $2))
    same "$1: at most eight seams" 1 $(($(grep -c '^static [^=]*);' alone.c) <= 8))
    like "$1: main comes last" 'int main*' "$(grep '^[a-z].*(' alone.c | tail -n 1)"
    same "$1: no escapes, bit tricks or function pointers" '' \
        "$(grep -e '\\033' -e '<<' -e '>>' -e '(\*[a-z]*)(' alone.c)"
    same "$1: one code path" '' "$(grep -E '^# *(ifdef|ifndef|else|pragma)' "$root/$1.c")"
    printf '%s\n' "$seams_for_all" "$3" >>alone.c
    rm -f alone alone.bin
    # shellcheck disable=SC2086 # several words
    ${CC:?} ${CFLAGS?} -o alone.bin alone.c >warnings 2>&1 && runnable "$PWD/alone.bin" alone
    same "$1: it compiles alone" 0 $?
}

cut_off proj5 300 "$seams_for_proj5"
awk 'BEGIN { print 7; for (i = 0; i < 49; i++) print i % 7 }' | ./alone >screen
like 'proj5 plays alone' '*that is not between 0 and 6*The final board*' "$(cat screen)"
like 'and by the rules' 'screen: * after * moves' "$(referee ./proj5 screen | grep -v unfinished)"

# Going over all squares again and again fills the board.
awk 'BEGIN { for (i = 0; i < 1280; i++) print i % 8, int(i / 8) % 8 }' >squares
for program in othello computer; do
    case $program in
    othello) cut_off othello 350 "$seams_for_othello" ;;
    computer) cut_off computer 390 "$seams_for_computer" ;;
    esac
    same "$program plays alone as it does whole" \
        "$(./$program <squares | sed 's/move: "[0-9 ]*"/move: "that"/')" "$(./alone <squares)"
    like "$program plays alone to the end" '*final score*' "$(./alone <squares | tail -n 2)"
done
