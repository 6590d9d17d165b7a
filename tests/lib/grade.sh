# shellcheck shell=sh
# Grades the programs against the labelled positions of tests/data, which come on
# standard input. Each function calls the caller's "progress" after a position.
#
# grade_connect4 and grade_othello take COMMAND PROGRAM, where the command is hint
# or analyze. For each line of its answer they print "best" or "worse" for the
# move, and then "proved", "bounded" (only the winner), "open" or "false".

grade_connect4() {
    while read -r moves outcomes; do
        echo "$1" | $2 --seed 1 --from "$(echo "$moves" | sed 's/./& /g')" -o human |
            grep "$([ "$1" = hint ] && echo Hint || echo Column)" |
            sed -n "s/.*[Cc]olumn \\([0-9]\\)[ .]/${#moves} $outcomes \\1 /p"
        progress
    done | awk -v command="$1" '{
        best = "L"; if ($2 ~ /D/) best = "D"; if ($2 ~ /W/) best = "W"
        own = substr($2, $3 + 1, 1)
        said = /a tie/ ? "D" : ""
        if (/ wins/) said = ($0 ~ /X wins/) == ($1 % 2 == 0) ? "W" : "L"
        verdict = said == own && (command == "analyze" || said == best) ? "proved" : "false"
        print (own == best ? "best" : "worse"), (said == "" ? "open" : verdict)
    }'
}

# ask_othello COMMAND PROGRAM: prints PLAYER ,LABELS, MOVE WORDS for each line.
ask_othello() {
    while read -r moves _ labels; do
        echo "$1" | $2 --echo --seed 1 --standard --from "$moves" -o human | tr -d '():' |
            awk -v labels=",$labels," -v command="$1" '/^player/ { player = $2 }
                command == "hint" { sub(/^hint /, "") } /^[a-h][1-8]/ { print player, labels, $0 }'
        progress
    done
}

# For awk: the value of the move that a line of ask_othello names, and the best.
# shellcheck disable=SC2016 # awk's own $
look_up='{ own = substr($2, index($2, "," $3 ":") + 4) + 0; best = substr($2, 5) + 0 }'

grade_othello() {
    ask_othello "$@" | awk -v command="$1" "$look_up"'{
        sign = index($0, $1 " wins") ? 1 : -1; said = /a tie/ ? 0 : sign * $NF
        truth = command == "hint" && sign < 0 ? best : own
        if (/at least/) verdict = sign * truth >= $NF ? "bounded" : "false"
        else if (/wins|tie/) verdict = said == own && (command == "analyze" || said == best) ? "proved" : "false"
        else verdict = "open"
        print (own == best ? "best" : "worse"), verdict
    }'
}

# tally: sums up the grades.
tally() {
    awk '{ n[$1]++; n[$2]++ }
         END { printf "%d answers, %d best moves, %d proved, %d bounded, %d open, %d false\n",
                      NR, n["best"], n["proved"], n["bounded"], n["open"], n["false"] }'
}

# grade_midgames PROGRAM: how many pieces its hints lose against the best moves.
grade_midgames() {
    ask_othello hint "$1" | awk "$look_up"'{ loss += best - own; same += own == best }
        END { printf "%d positions, %d best moves, mean loss %.2f\n", NR, same, loss / NR }'
}
