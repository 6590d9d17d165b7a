# shellcheck shell=sh
# Grades hints against the labelled positions of tests/data. Both functions read
# positions, and print for each "best" or "worse", then "proved", "open" or
# "false". They call the caller's "progress" after each.

# grade_connect4 PROGRAM
grade_connect4() {
    while read -r moves outcomes; do
        echo hint | $1 --seed 1 --from "$(echo "$moves" | sed 's/./& /g')" -o human |
            sed -n "s/.*Hint: column /${#moves} $outcomes /p"
        progress
    done | awk '{
        best = "L"; if ($2 ~ /D/) best = "D"; if ($2 ~ /W/) best = "W"
        said = ($7 == "X") == ($1 % 2 == 0) ? "W" : "L"; if (/tie/) said = "D"
        verdict = said == best ? "proved" : "false"; if (NF == 3) verdict = "open"
        print (substr($2, $3 + 1, 1) == best ? "best" : "worse"), verdict
    }'
}

# grade_othello PROGRAM
grade_othello() {
    while read -r moves _ margins; do
        echo hint | $1 --seed 1 --standard --from "$moves" -o human |
            sed -n "s/^player \\(.\\) moves: hint: /\\1 ,$margins, /p"
        progress
    done | awk '{
        count = split($2, field, /[,:]/); best = -1000
        for (i = 3; i < count; i += 2) if (field[i] + 0 > best) best = field[i] + 0
        said = ($7 == $1 ? 1 : -1) * $10; if (/tie/) said = 0
        verdict = said == best ? "proved" : "false"; if (NF == 3) verdict = "open"
        print (index($2, "," $3 ":" best ",") ? "best" : "worse"), verdict
    }'
}

# tally: sums up the grades.
tally() {
    awk '{ n[$1]++; n[$2]++ }
         END { printf "%d positions, %d best moves, %d proved, %d false\n",
                      NR, n["best"], n["proved"], n["false"] }'
}
