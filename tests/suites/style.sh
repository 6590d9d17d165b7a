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

for program in othello computer; do
    like "$program: BOARD_SIZE" '*
#define BOARD_SIZE 8
*' "$(head -n 40 "$root/$program.c")"
done

like 'the functions of proj5.c' '*computer_move*display_board*found_winner*get_move*is_valid_move*' "$(ls functions/proj5)"
like 'the functions of othello.c' '*display_board*flip_pieces*get_move*is_valid_move*' "$(ls functions/othello)"
like 'the functions of computer.c' '*computer_move*display_board*flip_pieces*get_move*is_valid_move*' "$(ls functions/computer)"

# differing PROGRAM NAME...: those that computer.c lacks, or has in other words.
differing() {
    program=$1
    shift
    for name; do
        cmp -s "functions/$program/$name" "functions/computer/$name" || printf '%s ' "$name"
    done
}

# shellcheck disable=SC2046 # the names are single words
same 'computer.c is a copy of othello.c' 'inform main play_game print_record set_value undo ' \
    "$(differing othello $(ls functions/othello))"
same 'proj5.c has the same reader, dice and option parser' '' "$(differing proj5 \
    peek_byte read_byte read_utf8 read_utf16 read_char advance printable \
    at_line_end at_separator skip_line append fill_word is_number find_entry ask \
    show_now scramble roll_dice reject find_player parse_seed fresh_seed \
    is_option set_value read_options set_defaults obey)"

for size in proj5,N=0 proj5,F=0 othello,BOARD_SIZE=1 computer,BOARD_SIZE=1; do
    like "$size does not compile" '*must be at least*failed' "$(compile $size || echo failed)"
done
