# Judges one game at a time. A reader hands it over with add_move, claim, fail and note_skipped, and then
# calls end_game. A side is x, o, or "" where the file does not tell.

function add_move(text, side) {
    if (problem != "" || move_count > SIZE * SIZE) return
    if (side != "") turns[++turn_count] = move_count + 1 " " side " " line_number " " (text == "pass")
    if (text != "pass" || side == "") move[++move_count] = substr(text, 1, 60)
}

# The file's words on how the game ended, and a pattern for one of the facts.
function claim(text, fact) {
    claim_words[++claim_count] = text
    claim_facts[claim_count] = " (" fact ") "
}

# A line of -1 gives no place.
function fail(cause, line) {
    if (problem == "") problem = (line < 0 ? "" : "line " (line ? line : line_number) ": ") cause
}

function note_skipped(what) {
    if (index(skipped, what) == 0) skipped = skipped (skipped == "" ? "" : ", ") what
}

function counted(count, noun) {
    return (count + 0) " " noun (count == 1 ? "" : "s")
}

function is_whole_game() {
    return ask(move_count) != "" && winner != ""
}

function wrong_turn(    i, turn, n, side) {
    for (n = 1; !IS_STANDARD && n <= legal_count + 1; n++) mover[n] = n % 2 ? "x" : "o"
    for (i = 1; i <= turn_count && split(turns[i], turn, " ") && (n = turn[1]) <= legal_count + 1 && n in mover; i++) {
        side = toupper(turn[2])
        if (turn[4] ? mover[n] != turn[2] && n > 1 && mover[n] == mover[n - 1] : mover[n] == turn[2]) continue
        legal_count = n - 1
        if (turn[4]) return "line " turn[3] ": " side " is not forced to pass before move " n
        if (n == 1) return "line " turn[3] ": " side " cannot start"
        return "line " turn[3] ": move " n " is recorded for " side \
            (mover[n - 1] == turn[2] ? ", twice in a row" : "") ", and it is " toupper(mover[n]) "'s turn"
    }
}

# A record may count only the pieces, without the empty squares. It may also hold the result of a
# resignation, so only a screen must show the end that it tells.
function wrong_result(board,    i, is_screen, facts, truth, x, o) {
    is_screen = ENVIRON["KIND"] == "screen"
    truth = IS_OTHELLO ? score["x"] "-" score["o"] : winner == "tie" ? "a tie" : "a win for " toupper(winner)
    facts = " " winner " " truth " by:" score["x"] - score["o"] " "
    x = gsub(/x/, "", board)
    o = gsub(/o/, "", board)
    if (!is_screen) facts = facts x "-" o " by:" x - o " "
    for (i = 1; i <= claim_count; i++)
        if (winner == "" ? is_screen : facts !~ claim_facts[i])
            return "the " (is_screen ? "screen" : "record") " says " claim_words[i] ", and the moves give " \
                (winner == "" ? "no result yet" : truth)
}

# The earliest fault is named. A line waits, since only a file of several games numbers them.
function end_game(    board, cause, verdict) {
    split("", mover)
    board = ask(move_count, turn_count && IS_STANDARD)
    if (turn_count) cause = wrong_turn()
    if (cause == "") cause = refusal != "" ? refusal : problem != "" ? problem : wrong_result(board)
    print_held_game(1)
    is_held_bad = cause != ""
    verdict = winner == "" ? "unfinished" : winner == "tie" ? "a tie" : toupper(winner) " wins"
    if (IS_OTHELLO && winner ~ /[xo]/) verdict = verdict " " score[winner] "-" score[winner == "x" ? "o" : "x"]
    held_line = is_held_bad ? cause : verdict " after " counted(move_count, "move")
    if (skipped != "") held_line = held_line " (skipped " skipped ")"
    held_moves = record(legal_count)
    has_failed = has_failed || is_held_bad || winner == ""
    game_count++
    move_count = turn_count = claim_count = 0
    problem = skipped = ""
}

# Among the moves of --moves, a cause would be taken for a transcript, so it goes to standard error.
function print_held_game(has_next,    line) {
    line = ENVIRON["NAME"] (has_next || game_count > 1 ? ", game " game_count : "") ": " held_line
    if (game_count) print "out:" (ENVIRON["WANTS_MOVES"] == "" ? line : held_moves)
    if (is_held_bad && (ENVIRON["WANTS_MOVES"] != "" || !game_count))
        print (ENVIRON["WANTS_MOVES"] == "" ? "out:" : "err:") line
    fflush()
}

# A game that was cut off gets no result.
function end_file(    trouble) {
    if ((trouble = ENVIRON["TROUBLE"]) != "")
        held_line = is_held_bad || held_line ~ /^unfinished/ ? held_line " (the input " trouble ")" : trouble
    else if (!game_count)
        held_line = problem != "" ? problem : "no game found"
    is_held_bad = is_held_bad || trouble != "" || !game_count
    print_held_game(0)
    print "status:" (has_failed || is_held_bad)
}
