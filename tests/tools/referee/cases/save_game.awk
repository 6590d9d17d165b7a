# Reads the screen of a finished game, and saves the game in the file "name" as the
# "kind" asks, with harmless variations that "seed" picks. It prints the referee's
# true line. The "damage" is none, a false claim, an illegal move or a wrong side; then it prints a
# pattern for the cause.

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
    is_standard = move[1] ~ /[a-z]/
    place = 2 + below(count - 1)
    wrong = damage == "claim"
    if (damage == "move")
        move[place] = is_standard ? "d4" : x == "" ? 99 : "3 3"
    if (damage == "side")
        mover[place] = other(mover[place])
    if (kind == "transcript") save_transcript()
    if (kind == "labels") save_labels()
    if (kind == "record") put("./game -o hard --from \"" all_moves(" ") "\"" pick(" |\n") claim_line() "\n")
    if (kind == "sheet") save_sheet()
    if (kind == "pairs") save_pairs()
    if (kind == "lists") save_lists()
    if (kind == "pgn") save_pgn()
    if (kind == "ggf") save_ggf()
    if (kind == "screen") save_screen()
    print name ": " expected_line()
}

function expected_line(    score) {
    if (damage == "claim")
        return "the * says *, and the moves give *"
    if (damage == "move")
        return "move " place ": *"
    if (damage == "side")
        return "line *: move " place " is recorded for " mover[place] "*"
    score = x == "" ? "" : x > o ? " " x "-" o : " " o "-" x
    return (winner == "" ? "a tie" : winner " wins" score) " after " count " moves*"
}

# X, O or "" for a tie.
function claimed_winner() {
    if (!wrong)
        return winner
    return winner == "" ? pick("X|O") : pick(other(winner) "|")
}

function dash() {
    return pick("-|-|\342\200\223|\342\200\224|\342\210\222")
}

# As PGN has it.
function result_token(    side) {
    side = claimed_winner()
    if (x != "" && below(2))
        return (x + wrong) dash() (o - wrong < 0 ? 1 : o - wrong)
    return side == "X" ? "1" dash() "0" : side == "O" ? "0" dash() "1" : pick("1/2|1/2-1/2")
}

function result_text(    side) {
    side = claimed_winner()
    if (below(2))
        return result_token()
    if (side == "")
        return pick("The game ends in a tie.|the game is a tie")
    return pick(side " wins|" side " wins!|player " side " wins!")
}

# Ada plays X, and Bob plays O.
function winner_text(has_names,    side) {
    side = claimed_winner()
    if (side == "")
        return "tie"
    if (has_names && below(2))
        return side == "X" ? "Ada" : "Bob"
    return side == "X" ? pick("X|Black") : pick("O|White")
}

function claim_line(has_names) {
    return below(3) ? pick("|Result: ") result_text() : "Winner: " winner_text(has_names)
}

function all_moves(gap,    i, text) {
    for (i = 1; i <= count; i++)
        text = text (i > 1 ? gap : "") move[i]
    return text
}

function save_transcript(    i, is_numbered, gap, is_above) {
    put(pick("|Ann Lee 20261234\n|Lab 6, game 1\n3 March 2026\n\n|# played with --from \"3\"\n"))
    is_above = below(4) == 0
    put(is_above ? claim_line() "\n" : "")
    is_numbered = below(2)
    gap = pick(" |, |;|\t")
    for (i = 1; i <= count; i++)
        put((is_numbered ? i ". " : "") move[i] (below(4) ? gap : pick("\n|\n\n| # 4 4\n| {2 2\n3} ")))
    put((is_above ? "" : pick(" |\n") claim_line()) pick("|\n|\nThat was fun.\n"))
}

function save_labels(    i, names, has_names) {
    has_names = below(2)
    split(has_names ? "Ada Bob" : pick("X O|Black White"), names, " ")
    for (i = 1; i <= count; i++)
        put(names[1 + (mover[i] == "O")] ": " move[i] "\n")
    put(claim_line(has_names) "\n")
}

# The columns come in any order, and the notes hold what looks like more fields.
function save_sheet(    i, j, gap, order, cell, part, sides, quote) {
    gap = pick(",|;|\t")
    quote = pick("|\"")
    split(pick("X O|Black White|black white|Ada Bob"), sides, " ")
    split(pick("1 2 3 4 5|5 4 3 2 1|2 4 3 1 5|1 5 2 4 3"), order, " ")
    put(pick("|Lab 6\n|# Lab 6\n|\357\273\277"))
    for (i = 0; i <= count; i++) {
        split(move[i], part, " ")
        cell[1] = i ? i : pick("Move|No.|turn|#")
        cell[2] = i ? sides[1 + (mover[i] == "O")] : pick("Player|color|Side")
        cell[3] = i ? part[1] : is_standard ? "square" : pick("col|Column (from 0)")
        cell[4] = i ? 2 in part ? part[2] : below(9) : x != "" && !is_standard ? pick("row|Row (0-7)") : "seconds"
        cell[5] = i ? pick("|fine|\"or" gap " 0\"|\"a \"\"3\"\"\n4" gap "4\"") : "notes"
        if (i == count)
            cell[5] = claim_line(sides[1] == "Ada")
        for (j = 1; j <= 5; j++)
            put((order[j] == 5 ? cell[5] : quote cell[order[j]] quote) (j < 5 ? gap : "\n"))
    }
}

# A Markdown table with a column for each side, and a footer.
function save_pairs(    i, x_move, rows) {
    put("| turn | X | O |\n| --- | --- | --- |\n")
    for (i = 1; i <= count; i++) {
        x_move = mover[i] == "X" ? move[i++] : ""
        if (mover[i] != "O")
            i--
        put("| " ++rows " | " x_move " | " (mover[i] == "O" ? move[i] : "") " |\n")
    }
    put(below(2) ? "| winner | " winner_text() " | |\n" : "| result | " result_text() " | |\n")
}

function save_lists(    gap, has_names, heading, moves, claim) {
    gap = pick(",|;|\t")
    has_names = below(2)
    heading = pick("Result|outcome|Winner|remark")
    claim = heading == "Winner" ? winner_text(has_names) : result_text()
    moves = "\"" all_moves(is_standard ? pick("| |, ") : pick(" |, ")) "\""
    put((has_names ? "Black" gap "White" : pick("student|game")) gap)
    if (below(2))
        put(heading gap "Moves\n" (has_names ? "Ada" gap "Bob" : "#7") gap claim gap moves "\n")
    else
        put("Moves" gap heading "\n" (has_names ? "Ada" gap "Bob" : "Cy") gap moves gap claim "\n")
}

function save_pgn(    i, result, dot) {
    result = result_token()
    put(pick("|% 1. d3 c3\n") "[Event \"A \\\"3\\\" ] b2\"]\n" pick("|[Date \"2026.03.02\"]\n[Date \"10:15\"]\n|[Black_Elo \"9\"] [Player2 \"b\"]"))
    put(pick("[Result \"" result "\"]|[Result \"*\"]|") "\n\n")
    dot = pick(". |.| ")
    for (i = 1; i <= count; i++)
        put((i % 2 ? (i + 1) / 2 dot : pick("|||" i / 2 "... |" i / 2 ". ... ")) pick(move[i] "|" toupper(move[i])) \
            (below(4) ? " " : pick("\n|$1 |!? | {a1\n\n[b2} | ; c3 is bad\n|; or c3\n|\n% d3\n| (a1 {:)} (b2) 9. c3) ")))
    put(result "\n")
}

function save_ggf(    i, gap) {
    gap = pick("| |\n")
    put(pick("|1 ") "(;" gap "GM[Othello]" gap "PB[B [a1\\] W]RE[" sprintf("%+.3f", x - o + 2 * wrong) "]" gap)
    for (i = 1; i <= count; i++) {
        if (mover[i] == mover[i - 1] && damage != "side" && below(2))
            put((mover[i] == "X" ? "W" : "B") "[PA]")
        put((mover[i] == "X" ? "B[" : "W[") move[i] pick("|//0.01|/-2.5/1") "]" gap)
    }
    put(";)")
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
}
