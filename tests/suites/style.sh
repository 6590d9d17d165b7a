# shellcheck shell=sh
# What a grader checks without running anything, and that the copies agree.

same 'the header of proj5.c' '/* MCS 260 Project Five by the Connect4and maintainers */
/* N is the size of the board, F equals "four" */
#define N 7
#define F 4' "$(head -n 4 "${root:?}/proj5.c")"

for program in proj5 othello computer; do
    source=$root/$program.c
    # Each function goes to a file of its own, as functions/PROGRAM/NAME.
    mkdir -p functions/$program
    awk -v folder=functions/$program '
        /^[a-z].*\(/ { name = $0; sub(/\(.*/, "", name); sub(/.*[ *]/, "", name); text = "" }
        { text = text $0 "\n" }
        /^[{]$/ { start = NR }
        /^[}]$/ { file = folder "/" name; printf "%s", text >file; close(file)
                  if (NR - start - 1 > 10) print name }' "$source" >long
    same "$program: functions over 10 lines" '' "$(cat long)"
    same "$program: lines over 80 columns" '' "$(awk 'length > 80' "$source")"
    same "$program: not plain ASCII" '' "$(tr -d ' -~\n' <"$source")"
    same "$program: lines that mail would misread" '' "$(grep -e '^~' -e '^\.$' "$source")"
    same "$program: C99" '' "$(grep -e // -e 'long long' "$source")"
    same "$program: exported functions" "$([ $program != proj5 ] || echo found_winner; echo main)" \
        "$(cd functions/$program && for name in *; do grep -q '^static' "$name" || echo "$name"; done)"
done

# check_handout PROGRAM: what make handout writes.
check_handout() {
    sed -f "$root/tests/handout.sed" "$root/$1.c" >handout.c
    same "$1: no trace of the appendices" '' "$(grep -i -e appendi -e option -e history -e '^#else' handout.c)"
    same "$1: no list of moves, which nothing would read" '' "$(grep 'moves\[' handout.c)"
    same "$1: no function is declared ahead of its definition" '' "$(grep '^[a-z].*);$' handout.c)"
    like "$1: main comes last" 'int main*' "$(grep '^[a-z].*(' handout.c | tail -n 1)"
    same "$1: no escapes, bit tricks or function pointers" '' \
        "$(grep -e '\\033' -e '<<' -e '>>' -e '(\*[a-z]*)(' handout.c)"
}

check_handout proj5
check_handout othello
check_handout computer

for program in othello computer; do
    like "$program: BOARD_SIZE" '*
#define BOARD_SIZE 8
*' "$(head -n 40 "$root/$program.c")"
done

like 'the functions of proj5.c' '*computer_move*display_board*found_winner*get_move*is_valid_move*' "$(ls functions/proj5)"
like 'the functions of othello.c' '*display_board*flip_pieces*get_move*is_valid_move*' "$(ls functions/othello)"
like 'the functions of computer.c' '*computer_move*display_board*flip_pieces*get_move*is_valid_move*' "$(ls functions/computer)"

# differing PROGRAM NAME...: those that computer.c has in other words.
differing() {
    program=$1
    shift
    for name; do
        [ ! -f "functions/computer/$name" ] || cmp -s "functions/$program/$name" "functions/computer/$name" ||
            printf '%s ' "$name"
    done
}

# logic_of FILE: a function without its texts, and with one name for what the two games call otherwise.
logic_of() {
    tr -d ' \n' <"$1" | sed -e 's/"[^"]*"//g' -e 's/ENDLESS/PERFECT/g' -e 's/NO_COLUMN/NO_MOVE/g' -e 's/<N;/<SQUARES;/g' \
        -e 's/is_valid_move(&a->game,/is_move(a,/g' -e 's/const//g'
}

# differing_in_logic NAME...: those of proj5.c that do something else in computer.c.
differing_in_logic() {
    for name; do
        [ ! -f "functions/computer/$name" ] ||
            [ "$(logic_of "functions/proj5/$name")" = "$(logic_of "functions/computer/$name")" ] || printf '%s ' "$name"
    done
}

# names_in APPENDIX: the functions of that appendix of proj5.c.
names_in() {
    awk -v title="$1" '/== Appendix / { inside = index($0, title) }
        inside && /^static [^=;]*\([^;]*$/ { sub(/\(.*/, ""); sub(/.*[ *]/, ""); print }' "$root/proj5.c"
}

own_coach='is_symmetric start_analysis leading_twin is_better think_about_move search_move test_move count_shared_moves
    inherited_bounds is_proved kind_of classify costs_more judge_quickly explain judge_played_move look_closer
    review_move review_game loser_of move_to_study print_reason print_mistake print_review judgment_here
    print_turn what_to_type show_position show_played_move pose_question pose_lesson judge_tried_move
    avoids_trap reconcile are_all_as_bad print_achievement print_praise print_approval print_blame
    find_verdict print_remarks show_punishment show_move go_to_next_lesson make_played_move show_study_help
    wait_in_study answer_entry open_at_move'

same 'othello.c has no function that computer.c lacks' '' \
    "$(cd functions/othello && for name in *; do [ -f "../computer/$name" ] || echo "$name"; done)"
# shellcheck disable=SC2046,SC2086,SC2116 # the names are single words
{
    same 'computer.c is a copy of othello.c, apart from the players' \
        'apply_options main play_game play_game_with_options stop_early undo why_nonsense ' "$(differing othello $(ls functions/othello))"
    same 'proj5.c has the same reader, apart from parentheses and squares' \
        'skip_line find_word read_entry ' "$(differing proj5 $(names_in 'The reader'))"
    same 'and the same dice and command line, apart from the moves' \
        'roll_dice random_move reject_move replay apply_options ' "$(differing proj5 $(names_in Dice) $(names_in 'The command line'))"
    same 'and the same coach, apart from what depends on the game' "$(echo $own_coach) " \
        "$(differing_in_logic $(names_in 'The analysis') $(names_in 'The latest') $(names_in 'Judging') $(names_in 'The review') $(names_in 'The study'))"
}

for size in proj5,N=0 proj5,F=0 proj5,N=1001 proj5,F=2147483647 othello,BOARD_SIZE=1 \
    othello,BOARD_SIZE=1001 computer,BOARD_SIZE=1 computer,BOARD_SIZE=1500; do
    like "$size does not compile" '*must be at least*at most 1000*failed' "$(compile $size || echo failed)"
done

same 'an edit that matches nothing is no build' 'proj5,BOARD_SIZE=4: proj5.c has no #define BOARD_SIZE
failed' "$(compile proj5,BOARD_SIZE=4 2>&1 || echo failed)"
