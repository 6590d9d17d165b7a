# shellcheck shell=sh
# Grades the studies of the beginners' games in tests/data, which come on standard input.
# Each function calls the caller's "progress" after a game.

# first_screen: from the screen of a study, prints the move that it opens at, and 1 if all from
# the game's result to the prompt fits 80 by 24 and names no move but the played one. Otherwise 0.
first_screen() {
    awk '/wins!$|^You win|tie[.]$|^final score/ { begun = 1 }
        begun { lines += length ? int((length + 79) / 80) : 1 }
        begun && /better|hint:|Hint :/ && !/better move[?]/ { tells = 1 }
        begun && /[Cc]olumn [0-9]|passes up the corner [a-h0-9]|where [a-h0-9][ 0-9]/ { tells = 1 }
        /^[Ss]tudy, move/ { print $3 + 0, lines <= 24 && !tells; exit }'
}

# plain_mistakes: for one row of connect4-beginners.txt, prints MOVE COLUMN SOON PLAYED for each
# column that would be a plain mistake of X's: how soon that shows, and 1 if X played it.
plain_mistakes() {
    awk 'function moves(fate, letter) { return fate ~ "^" letter ? substr(fate, 2) + 0 : 99 }
        { for (field = 2; field <= NF; field++) {
            columns = split($field, fate, ",")
            quickest = 99; longest = 0
            for (i = 1; i <= columns; i++) {
                if (moves(fate[i], "W") < quickest) quickest = moves(fate[i], "W")
                if (fate[i] != "-" && moves(fate[i], "L") > longest) longest = moves(fate[i], "L")
            }
            for (i = 1; i <= columns; i++) {
                soon = 99; loss = moves(fate[i], "L")
                if (loss <= 5 && longest >= loss + 3) soon = loss
                delay = moves(fate[i], "W") - quickest
                if (quickest <= 3 && quickest < soon && delay >= (quickest == 1 ? 1 : 3)) soon = quickest
                if (soon < 99 && fate[i] != "-")
                    print 2 * field - 3, i - 1, soon, substr($1, 2 * field - 3, 1) == i - 1 ""
            } } }'
}

# grade_connect4_lessons PROGRAM: a line of figures.
grade_connect4_lessons() {
    while read -r moves fates; do
        echo "$moves $fates" | plain_mistakes | grep '1$' >plain
        moves=$(echo "$moves" | sed 's/./& /g')
        awk '{ print "go", $1; print $2 }' plain | $1 --echo --seed 1 --study --from "$moves" >studied
        awk -v screen="$(first_screen <studied)" -v called="$(grep -c '^A mistake :' studied)" '
            BEGIN { split(screen, first, " ") }
            { soon[$1] = $3; if (NR == 1 || $3 < soonest) soonest = $3 }
            END { print (NR > 0), (NR > 0 && soon[first[1]] == soonest), NR, called, first[2] }' plain
        progress
    done | awk '{ for (i = 1; i <= NF; i++) sum[i] += $i }
        END { printf "%d of %d open at the plainest, %d of %d plain mistakes are called so, ", sum[2], sum[1], sum[4], sum[3]
              printf "%d of %d first screens fit and keep the answer\n", sum[5], NR }'
}

# grade_othello_lessons PROGRAM: a line of figures. A corner mistake is one whose reason names a
# corner. It is in time if it comes no later than the first move of X's that loses 15 and that
# the board shows to be about a corner: see corner_moves.
grade_othello_lessons() {
    while read -r moves values; do
        $1 --standard --seed 1 --study --from "$moves" </dev/null >studied
        echo "$moves" | sed 's/../& /g' | $1 --standard --echo -o human | corner_moves >kinds
        awk -v values="0,$values" -v screen="$(first_screen <studied)" \
            -v reason="$(grep -c '^  it ' studied)" -v corner="$(grep -c '^  it .*corner' studied)" '
            BEGIN { split(screen, first, " "); split(values, value, ",") }
            { loss[NR] = $1 == "X" ? value[NR] - value[NR + 1] : 0 }
            !due && $2 && loss[NR] >= 15 { due = NR }
            END { print (loss[first[1]] >= 6), (due > 0), (due && corner && first[1] <= due), reason, first[2] }' kinds
        progress
    done | awk '{ for (i = 1; i <= NF; i++) sum[i] += $i }
        END { printf "of %d, %d open at a loss of 6 or more, %d give a reason, ", NR, sum[1], sum[4]
              printf "%d first screens fit and keep the answer; ", sum[5]
              printf "%d of %d open at a corner mistake in time\n", sum[3], sum[2] }'
}

# corner_moves: from the screen of a game under --standard, prints for each move who made it, and
# 1 if it passed up a corner, stood next to an empty one, or let the other side take one.
corner_moves() {
    awk 'function corner(i) { return square[i < 3 ? 1 : 8, i % 2 ? 1 : 8] }
        function offered(    i, n) { for (i = 1; i <= 4; i++) n += corner(i) == "*"; return n }
        function flush() { if (mover != "") print mover, (risky || offered() && !passed) }
        /^ [1-8] / { for (i = 1; i <= 8; i++) square[$1, i] = $(i + 1) }
        /passes$/ { passed = 1 }
        /^player . moves/ {
            flush()
            mover = $2; passed = 0; column = index("abcdefgh", substr($4, 1, 1)); row = substr($4, 2) + 0
            near = square[row < 5 ? 1 : 8, column < 5 ? 1 : 8] ~ /[.*]/ && (row < 3 || row > 6) && (column < 3 || column > 6)
            risky = (near || offered()) && $4 !~ /[ah][18]/
        }
        END { flush() }'
}
