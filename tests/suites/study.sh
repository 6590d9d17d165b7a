# shellcheck shell=sh
# A study from the outside: seeded random commands, the size of its answers, and the
# commands that the programs print.

# random_entries SEED MOVES: commands and moves, one to a line. MOVES are separated by |.
random_entries() {
    awk -v state="$1" -v moves="$2" '
        function below(limit) { state = (state * 16807 + 12345) % 2147483647; return int(state / 97) % limit }
        BEGIN {
            c = split("next|next|next|undo|undo|mistake|go|go|why|board|hint|go x|go 0|go 99|nonsense", command, "|")
            m = split(moves, move, "|")
            for (i = 0; i < 90; i++) {
                entry = below(2) ? move[1 + below(m)] : command[1 + below(c)]
                print entry (entry == "go" ? " " (1 + below(40)) : "")
            }
        }'
}

# implied_positions GAME: follows the entries of an echoed study. For each answer it prints
# PROMPT|IMPLIED|MOVES|BOARD: the number in the next prompt, the one that the entries imply,
# the moves that they imply, and the squares of the board if one was shown. GAME has the
# moves that were played, separated by commas.
implied_positions() {
    awk -v game="$1" '
        function shared(    n) { for (n = 0; n < count && now[n + 1] == played[n + 1]; n++); return n }
        function go(number) { for (count = 0; count < number - 1; count++) now[count + 1] = played[count + 1] }
        function follow(entry, word) {
            split(entry, word, " ")
            if (entry == "undo" && count > 0) count--
            else if (entry == "next") go(shared() < total ? shared() + 2 : total + 1)
            else if (entry == "mistake" && posed) go(posed)
            else if (word[1] == "go" && word[2] + 0 >= 1 && word[2] + 0 <= total + 1) go(word[2] + 0)
            else if (entry ~ /^[a-z]?[0-9]/ && !is_refused) now[++count] = entry
        }
        BEGIN { total = split(game, played, ",") }
        /^[Ll]esson .* move [0-9]/ { posed = substr($0, index($0, "move") + 5) + 0 }
        /^[Ii]n this study/ { board = "" }
        /nvalid move|game is over here/ { is_refused = 1 }
        /^ [ 0-9.*?XO]*$/ { board = board $0 "/" }
        /^[Ss]tudy, move/ {
            if (has_begun) follow(entry); else go($3 + 0)
            has_begun = 1
            moves = ""
            for (i = 1; i <= count; i++) moves = moves " " now[i]
            print $3 + 0 "|" count + 1 "|" moves "|" board
            entry = $0; sub(/^[^:]*: /, "", entry)
            board = ""; is_refused = 0
        }'
}

# The pieces alone, without the marks and the rows that then are empty.
pieces() {
    sed -e 's/[?*.]/ /g' -e 's| */|/|g' -e 's|^/*||'
}

# The most lines that an answer takes on a screen of 80 columns, with both its prompts.
tallest_answer() {
    awk '{ lines += length ? int((length + 79) / 80) : 1 }
         /^[Ss]tudy, move/ { if (has_begun && lines + 1 > most) most = lines + 1; has_begun = 1; lines = 0 }
         END { print most }'
}

# check_commands GAME SEED MOVES
check_commands() {
    build_for "$1"
    game=$($1 -x random -o random --seed "$2" | moves_in | tr '\n' ,)
    random_entries "$2" "$3" | $1 --echo --seed "$2" --study --from "$game" >screen
    same "$1, seed $2: the status" 0 $?
    same "$1, seed $2: each answer fits the screen" 1 $(($(tallest_answer <screen) <= 24))
    implied_positions "${game%,}" <screen >positions
    same "$1, seed $2: each entry is answered" 91 "$(grep -c . positions)"
    same "$1, seed $2: the prompts" "$(cut -d '|' -f 2 positions)" "$(cut -d '|' -f 1 positions)"
    grep -v '|$' positions >shown
    same "$1, seed $2: the boards" "$(cut -d '|' -f 3 shown | while read -r moves; do
        $1 -o human --from "$moves" </dev/null | grep '^ [ 0-9.*XO]*$' | tr '\n' / && echo
    done | pieces)" "$(cut -d '|' -f 4 shown | pieces)"
}

connect4=proj5,BUDGET=5000,TABLE_SIZE=5003
othello=computer,BUDGET=50000,TABLE_SIZE=5003
for seed in 1 2; do
    check_commands ./$connect4 $seed '0|1|2|3|4|5|6|7'
    check_commands ./$othello $seed '1 1|2 2|5 2|2 5|5 5|6 3|3 6|1 4|0 0'
    check_commands "./$othello --standard" $seed 'c3|c4|c5|c6|d3|d6|e3|e6|f3|f4|f5|f6|b2|g7'
done

# check_pasting PROGRAM OPTIONS: without a seed, and from a folder with an awkward name.
check_pasting() {
    folder="Ada's \$HOME work"
    mkdir -p "$folder" && runnable "${scratch:?}/built/$1" "$folder/$1"
    game=$("./$1" -x random -o random --seed 3 "$2" | moves_in)
    "$folder/$1" "$2" -o easy --from "$game" --review </dev/null >review 2>offer
    echo review | sh -c "$(tail -n 1 review) --echo" >opened
    like "$1 $2: the review's command opens at its move" \
        "*tudy, move $(sed -n 's/^[Tt]o study move \([0-9]*\).*/\1/p' review)[ :]*" "$(grep '^[Ss]tudy, move' opened | head -n 1)"
    for command in review offer opened; do
        same "$1 $2: the command of the $command finds the same mistakes" "$(grep '^[Mm]ove [0-9]' review)" \
            "$(echo review | sh -c "$(tail -n 1 $command) --echo" | grep '^[Mm]ove [0-9]')"
    done
    like "$1 $2: the end of the review has the move to study" \
        "*ove $(sed -n 's/^[Tt]o study move \([0-9]*\).*/\1/p' review)[ :]*played*" "$(fold -w 80 review | tail -n 23)"
    rm -r "$folder"
}

check_pasting $connect4 --echo
check_pasting $othello --echo
check_pasting $othello --standard

# On Windows a path needs no quotes, and one with a space gets those that cmd knows.
for program in proj5 computer; do
    cat >named.c <<END
#include <stdio.h>
#include <stdlib.h>
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <time.h>
#define _WIN32
#define main program_main
#include "${root:?}/$program.c"
#undef main
int main(int argc, char **argv) { return program_main(argc - 1, argv + 1); }
END
    run_compiler -o named_$program named.c && runnable "$PWD/named_$program" as_$program
    for name in '.\game.exe' 'C:\Ada\game.exe' 'C:\My games\a.exe' ''; do
        ./as_$program "$name" -x random --seed 1 --study --before 1 --from "$(./$program -x random --seed 1 | moves_in)" </dev/null |
            sed -n '$s/ -x .*//p'
    done >names
    same "$program: its name in a command on Windows" '.\game.exe
C:\Ada\game.exe
"C:\My games\a.exe"
'$program "$(cat names)"
done
