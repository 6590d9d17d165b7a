# Reads the screen of a finished game, and saves the game in the file "name" as the
# "kind" asks, with harmless variations that "seed" picks. It prints the referee's
# true line. With is_damaged it makes one claim false, and prints a pattern for the cause.

function below(limit) {
    seed = (seed * 16807 + 12345) % 2147483647
    return int(seed / 97) % limit
}

function pick(choices,    choice) {
    return choice[1 + below(split(choices, choice, "[|]"))]
}

function put(text) {
    gsub(/\n/, line_end, text)
    printf "%s", text >name
}

function other(side) {
    return side == "X" ? "O" : "X"
}

{ screen[NR] = $0 }
/^player . moves/ { mover[++count] = $2; move[count] = substr($0, 17) }
/^. drops/ { mover[++count] = $1; move[count] = $NF + 0 }
/^final score/ { x = $4 + 0; o = $6 + 0 }
/wins!/ { winner = $(NF - 1) }

END {
    below(1)
    line_end = pick("\n|\r\n|\r")
    wrong = is_damaged ? 2 + below(count - 1) : 0
    is_standard = move[1] ~ /[a-z]/
    score = x == "" ? "" : x > o ? " " x "-" o : " " o "-" x
    truth = (winner == "" ? "a tie" : winner " wins" score) " after " count " moves*"
    if (kind == "transcript") cause = save_transcript()
    if (kind == "sheet") cause = save_sheet()
    if (kind == "pgn") cause = save_pgn()
    if (kind == "ggf") cause = save_ggf()
    if (kind == "screen") cause = save_screen()
    print name ": " (is_damaged ? cause : truth)
}

function save_transcript(    i, is_numbered, gap) {
    put(pick("|Ann Lee 20261234\n|Lab 6, game 1\n3 March 2026\n\n|# played with --from \"3\"\n"))
    is_numbered = below(2)
    gap = pick(" |, |;|\t")
    for (i = 1; i <= count; i++)
        put((is_numbered ? i ". " : "") (i == wrong ? is_standard ? "d4" : x == "" ? 99 : "3 3" : move[i]) \
            (below(4) ? gap : pick("\n|\n\n| # 4 4\n| {2 2\n3} ")))
    put(pick("|\n|\nThat was fun.\n"))
    return "move " wrong ": *"
}

# The columns come in any order, and the notes hold what looks like more fields.
function save_sheet(    i, j, gap, order, cell, part, sides, quote) {
    gap = pick(",|;|\t")
    quote = pick("|\"")
    split(pick("X O|Black White|black white"), sides, " ")
    split(pick("1 2 3 4 5|5 4 3 2 1|2 4 3 1 5|1 5 2 4 3"), order, " ")
    put(pick("|Lab 6\n|\357\273\277"))
    for (i = 0; i <= count; i++) {
        split(move[i], part, " ")
        cell[1] = i ? i : pick("Move|No.|turn")
        cell[2] = i ? sides[1 + ((mover[i] == "O") != (i == wrong))] : pick("Player|color|Side")
        cell[3] = i ? part[1] : is_standard ? "square" : pick("col|Column (from 0)")
        cell[4] = i ? 2 in part ? part[2] : below(9) : x != "" && !is_standard ? pick("row|Row (0-7)") : "seconds"
        cell[5] = i ? pick("|fine|\"or" gap " 0\"|\"a \"\"3\"\"\n4" gap "4\"") : "notes"
        for (j = 1; j <= 5; j++)
            put((order[j] == 5 ? cell[5] : quote cell[order[j]] quote) (j < 5 ? gap : "\n"))
    }
    return "line *: move " wrong " is recorded for " other(mover[wrong]) "*"
}

function save_pgn(    i, result, dot) {
    result = below(2) ? (x + (wrong > 0)) "-" (o - (wrong > 0)) : (winner == "X") != (wrong > 0) ? "1-0" : wrong || winner == "O" ? "0-1" : "1/2-1/2"
    put(pick("|% 1. d3 c3\n") "[Event \"A \\\"3\\\" ] b2\"]\n" pick("|[Date \"2026.03.02\"]\n[Date \"10:15\"]\n|[Black_Elo \"9\"] [Player2 \"b\"]"))
    put(pick("[Result \"" result "\"]|[Result \"*\"]|") "\n\n")
    dot = pick(". |.| ")
    for (i = 1; i <= count; i++)
        put((i % 2 ? (i + 1) / 2 dot : pick("|||" i / 2 "... |" i / 2 ". ... ")) pick(move[i] "|" toupper(move[i])) \
            (below(4) ? " " : pick("\n|$1 |!? | {a1\n\n[b2} | ; c3 is bad\n|; or c3\n|\n% d3\n| (a1 {:)} (b2) 9. c3) ")))
    put(result "\n")
    return "the record says " result ", and the moves give " x "-" o "*"
}

function save_ggf(    i, has_wrong_result, gap) {
    has_wrong_result = wrong && below(2)
    gap = pick("| |\n")
    put(pick("|1 ") "(;" gap "GM[Othello]" gap "PB[B [a1\\] W]RE[" sprintf("%+.3f", x - o + 2 * has_wrong_result) "]" gap)
    for (i = 1; i <= count; i++) {
        if (mover[i] == mover[i - 1] && below(2))
            put((mover[i] == "X" ? "W" : "B") "[PA]")
        put(((mover[i] == "X") != (i == wrong && !has_wrong_result) ? "B[" : "W[") move[i] pick("|//0.01|/-2.5/1") "]" gap)
    }
    put(";)")
    return has_wrong_result ? "the record says *, and the moves give " x "-" o : "line *: move " wrong " is recorded for *"
}

function save_screen(    i, line, codes) {
    put(pick("|\033]0;me: ~\007$ ./game\n"))
    codes = pick("|\033[31m&\033(B\033[m|\033[1;33m&\033[m\017")
    for (i = 1; i <= NR; i++) {
        line = screen[i]
        if (wrong && line ~ /wins!| a tie/)
            line = (winner == "X" ? "O" : "X") " wins!"
        if (line ~ /drops|moves: /)
            line = pick(line "|=== X ===|Your move, player O? 0\nNo, try again.")
        if (codes != "")
            gsub(/[XO]/, codes, line)
        put(line "\n")
    }
    return "the screen says * wins, and the moves give *"
}
