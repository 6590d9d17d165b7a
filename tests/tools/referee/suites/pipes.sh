# shellcheck shell=sh
# Seeded transcripts of one person's typing, piped both ways: into the program, and into
# the referee with the same options. The program's closing lines are the truth.

# typing SEED PROGRAM_AND_RULES: moves at random, so that many are refused, with a few
# words and commands among them.
typing() {
    awk -v seed="$1" -v game="$2" '
        function below(limit) {
            seed = seed * 16807 % 2147483647
            return seed % limit
        }
        function move() {
            if (game ~ /proj5/)
                return below(8)
            if (game ~ /standard/)
                return substr("abcdefgh", below(8) + 1, 1) (below(8) + 1)
            return below(8) " " below(8)
        }
        BEGIN {
            for (count = 0; count < 1500; count++)
                print (count > 20 || below(6) ? move() : below(2) ? "undo" : below(2) ? "board" : "oops")
        }'
}

# truth_of HUMAN: a pattern from the end of a screen, with who won and the pieces that were added.
truth_of() {
    awk -v human="$1" '
        /^The final board/ || /^( 0 [.XO]| 1 [.XO])/ && last ~ /^ +[0a] [1b] / { pieces = 0 }
        /^[0-9XO. ]*$/ { pieces += gsub(/[XO]/, "&") }
        { last = $0 }
        /^final score/ { pieces -= 4 }
        /^(player )?[XO] wins/ { result = ($1 == "player" ? $2 : $1) " wins" }
        /^You win/ { result = human " wins" }
        /^The computer wins/ { result = (human == "X" ? "O" : "X") " wins" }
        / tie/ { result = "a tie" }
        END { print "typed: " result "* after " pieces " moves*" }'
}

for game in proj5 'proj5 -o medium' 'proj5 -x easy -o human' 'proj5 -o human' \
    'computer -o random' 'computer --standard -x greedy -o human'; do
    seed=0 human=X
    case $game in *-x*) human=O ;; esac
    while [ $((seed += 1)) -le "${SEEDS:-3}" ]; do
        typing $((seed * 7919)) "$game" >typed
        # shellcheck disable=SC2086 # several words
        {
            ./$game --seed $seed --echo <typed >screen 2>&1
            like "$game, seed $seed" "$(truth_of $human <screen)" "$(referee ./$game --seed $seed typed)"
            same "$game, seed $seed: the moves" "$(referee ./${game%% -[xo]*} --moves screen)" \
                "$(referee ./$game --seed $seed --moves typed)"
        }
    done
done

# A word that the pipe refuses is never passed over in silence.
for word in score hint pass '{a}' '[ab]' '(' '*' -- 1-0 O '!' '2.5' \$1 X; do
    for game in 'proj5 0_1_0_1 0_1_0' 'othello,BOARD_SIZE=3 2_2_2_0 1_2_0_2_2_1'; do
        # shellcheck disable=SC2086 # the program, and the moves before and after the word
        set -- $game
        build "$1"
        echo "$2 $word $3" | tr _ ' ' >typed
        case $1 in proj5) players='-o human' ;; *) players= ;; esac
        # shellcheck disable=SC2086 # two words, or none
        ./"$1" $players <typed | grep -q -i 'invalid move' || continue
        same "$1 refuses $word" '' "$(referee ./"$1" typed | grep ' moves*$')"
    done
done

sed -f "${root:?}/tests/handout.sed" "$root/proj5.c" >alone.c
run_compiler -o alone alone.c
like 'the assignment alone' '*the full program is needed*' "$(referee ./alone typed 2>&1)"
