# shellcheck shell=sh
# The referee on whole screens: the programs' own, and the same games as other
# programs would draw them, with faults planted. What it should find is read off
# the lines that announce the moves, which the referee never looks at.

announced() {
    moves_in | tr '\n' ' ' | sed 's/ $//'
}

for game in proj5 computer 'computer --standard'; do
    # shellcheck disable=SC2086 # several words
    {
        ./$game -x random --seed 5 --color >screen
        same "$game: a colored screen" "$(announced <screen)" "$(referee ./$game --moves screen)"
    }
done

# Against the computer there is one board for two moves. Two games follow each other.
./proj5 -x random --seed 2 >first
announced <first | tr ' ' '\n' | awk 'NR % 2' | ./proj5 --seed 2 >lone
cat lone lone | awk '{ printf "%s\r\n", $0 }' >twice
same 'a lone human, twice' "$(announced <first; echo; announced <first)" "$(referee ./proj5 --moves twice)"

# With no echo, a student's top row follows the prompt on its line.
echo 0 0 0 0 0 0 0 1 | ./proj5 -o human | grep -v 'to move' | awk '/drops/ { printf "Your move? "; next } 1' >glued
same 'a top row after the prompt' '0 0 0 0 0 0 0 1' "$(referee ./proj5 --moves glued)"
echo 3 4 | ./proj5 -o human | sed 's/^       X O$/       X X/' >two_x
same 'a token of the wrong side' 'two_x: move 2: the board is wrong at column 4' "$(referee ./proj5 two_x)"

# restyle INDENT GAP END [MOVE COLUMN ROW]: draws the boards of a screen another
# way, between other prompts. After that move, the piece there is the wrong one.
restyle() {
    awk -v indent="$1" -v gap="$2" -v end="$3" -v move="${4:--1}" -v column="${5-}" -v row="${6-}" '
        /^player . moves/ { count++; print "Turn " count ". Enter x y, such as 2 0: "; next }
        NF != 9 { print; next }
        count + 0 == move && $1 == row { $(column + 2) = $(column + 2) == "X" ? "O" : "X" }
        { line = indent $1; for (i = 2; i <= NF; i++) line = line gap $i; print line end }'
}

./computer -x random --seed 7 >game
verdict='O wins 49-15 after 60 moves' # as in examples/players.cases
restyle '' '\t' '' <game >tabbed
restyle '    ' '  ' ' ' <game >wide
restyle '' '' '\n' <game >tight
restyle ' ' ' ' '' 41 3 3 <game >flip
restyle '\t' ' ' '  ' 60 4 4 <game >last
same 'a class of screens' "tabbed: $verdict
flip: move 41: the board is wrong at 3 3
wide: $verdict
last: move 60: the board is wrong at 4 4
tight: $verdict
status 1" "$(referee ./othello tabbed flip wide last tight; echo "status $?")"

# A program may draw one board for a move and the computer's reply.
echo 4 2 5 2 2 2 2 3 | ./othello --echo | awk '/^player/ { hidden = /X moves: ./ } !hidden' >pairs
same 'a board after every second move' '4 2 5 2 2 2 2 3' "$(referee ./othello --moves pairs)"
echo 4 2 | ./othello | sed -e '12,$s/^ 0 \./ 0 X/' -e 's/^ 2 .*/ 2 . . . . . . . ./' >lonely
like 'an illegal move' 'lonely: move 1: "0 0" is not next to a piece' "$(referee ./othello lonely)"
echo 4 2 5 2 | ./othello | sed -n 1,30p >cut_off
same 'a screen that is cut off' 'cut_off: unfinished after 1 move (skipped 1 broken board)' "$(referee ./othello cut_off)"

# The board of an analysis is neither a position nor a drawing that cannot be read.
quick=computer,BUDGET=50000,TABLE_SIZE=5003
build $quick
echo analyze 4 2 analyze | ./$quick -o human >analyzed
same 'an analysis' 'analyzed: unfinished after 1 move' "$(referee ./computer analyzed)"
echo analyze f5 analyze d6 analyze | ./$quick --standard -o human >analyzed
same 'an analysis under tournament rules' 'analyzed: unfinished after 2 moves' "$(referee ./computer --standard analyzed)"

# Nor are a review's chart, the board of the best play, or the positions of a study.
connect4=proj5,BUDGET=5000,TABLE_SIZE=5003
build $connect4
for game in $connect4 $quick "$quick --standard"; do
    # shellcheck disable=SC2086 # several words
    {
        ./$game -x random -o random --seed 1 >plain
        ./$game -x random -o random --seed 1 --review >reviewed
        same "$game: a review" "$(referee ./$game <plain)" "$(referee ./$game <reviewed)"
        printf '%s\n' why 'go 1' 3 '4 2' f5 why review next next undo mistake analyze 'go 9' >typed
        ./$game -x random -o random --seed 1 --study <typed >studied
        like "$game: the study has its own boards" '*marked [?]*est*:*' "$(cat studied)"
        same "$game: a study" "$(referee ./$game <plain)" "$(referee ./$game <studied)"
        ./$game --review --from "$(moves_in <plain)" -o human >reviewed
        same "$game: a review of a stored game" "$(referee ./$game <plain)" "$(referee ./$game <reviewed)"
        ./$game --study --before 2 --from "$(moves_in <plain)" -o human <typed >reopened
        same "$game: a study of a stored game" "$(referee ./$game <plain)" "$(referee ./$game <reopened)"
        same "$game: games after studies, one of them cut off" "$(cat plain plain plain | referee ./$game)" \
            "$({ sed '$d' studied | sed '$d' && echo '^C' && cat studied plain; } | referee ./$game)"
    }
done
./$connect4 --study --before 3 --from '3 3 4 4 2' </dev/null >reopened
same 'a study of an unfinished game' 'reopened: unfinished after 5 moves' "$(referee ./proj5 reopened)"
echo 2 2 3 3 why review undo 1 why 4 why 6 5 | ./$connect4 -o human >coached
same 'why and review during a game' 'coached: X wins after 7 moves' "$(referee ./proj5 coached)"
./$connect4 --review --from '0 1 0 1 0 1 0' | tail -n 1 >pasted
like 'the command that a review ends with' 'pasted: X wins after 7 moves*' "$(referee ./proj5 pasted)"
