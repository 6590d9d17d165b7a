# Asks the program about a game, and prints its line. A game is move[1] to
# move[move_count], the problem that stopped it if any, and what was skipped.

function set_up_verdicts() {
    QUESTION = ENVIRON["SCRATCH"] "/moves"
    COMMAND = "IFS= read -r moves <\"$SCRATCH/moves\"; " \
        "exec \"$PROGRAM\" $STANDARD $PLAYERS --from \"$moves\" 2>&1 </dev/null"
    START = board_after(0)
    SIZE = width_of(START)
}

function record(count,    i, text) {
    for (i = 1; i <= count; i++)
        text = text (i > 1 ? " " : "") move[i]
    return text
}

# Plays the first count moves. Sets refusal and legal_count, the result if the
# game is over, and the board that was shown if that is wanted.
function ask(count, wants_board,    line) {
    print record(count) >QUESTION
    close(QUESTION)
    refusal = result = shown = ""
    legal_count = count
    is_answered = 0
    while ((COMMAND | getline line) > 0) {
        if (wants_board && scan_for_board(line))
            shown = found_board
        if (line ~ /^[A-Za-z]/)
            read_answer(line)
    }
    close(COMMAND)
    if (!is_answered)
        refusal = "the program gave no answer"
}

function read_answer(line,    word) {
    if (match(line, /--from, move [0-9]+: /)) {
        refusal = substr(line, RSTART + 8)
        legal_count = substr(refusal, 6) - 1
    } else if (line ~ /^[XO] wins!/) {
        result = substr(line, 1, 6)
    } else if (line ~ /ends in a tie/) {
        result = "a tie"
    } else if (line ~ /^final score/) {
        split(line, word, /[ ,]+/)
        result = othello_result(word[4] + 0, word[6] + 0)
    } else if (line !~ /input ended/) {
        return
    }
    is_answered = 1
}

function othello_result(x, o) {
    if (x == o)
        return "a tie"
    return x > o ? "X wins " x "-" o : "O wins " o "-" x
}

# The board after so many moves, or "" if one of them is refused.
function board_after(count) {
    ask(count, 1)
    return shown
}

function counted(count, noun) {
    return (count + 0) " " noun (count == 1 ? "" : "s")
}

function note_skipped(what) {
    if (index(skipped, what) == 0)
        skipped = skipped (skipped == "" ? "" : ", ") what
}

# An illegal move comes before any problem that was found after it.
function end_game(    verdict) {
    ask(move_count, 0)
    if (refusal != "")
        problem = refusal
    if (problem != "" || result == "")
        has_failed = 1
    verdict = (result == "" ? "unfinished" : result) " after " counted(move_count, "move")
    print_held_game(1)
    held_line = (problem != "" ? problem : verdict) (skipped == "" ? "" : " (skipped " skipped ")")
    held_moves = record(legal_count)
    held_problem = problem
    game_count++
    move_count = 0
    problem = skipped = ""
}

# A line waits for the next game, since only a file of several numbers them.
function print_held_game(has_next,    line) {
    if (game_count == 0)
        return
    line = ENVIRON["NAME"] (has_next || game_count > 1 ? ", game " game_count : "") ": " held_line
    if (ENVIRON["WANTS_MOVES"] == "") {
        print line
    } else {
        print held_moves
        if (held_problem != "")
            complain(line)
    }
    fflush()
}

# Among the moves of --moves, a complaint would be taken for a transcript.
function complain(line) {
    if (ENVIRON["WANTS_MOVES"] == "") {
        print line
    } else {
        fflush()
        print line | "cat >&2"
        close("cat >&2")
    }
}

# Returns the exit status.
function end_verdicts(    trouble) {
    trouble = ENVIRON["TROUBLE"]
    if (trouble != "")
        held_line = held_line " (the input " trouble ")"
    print_held_game(0)
    if (game_count == 0)
        complain(ENVIRON["NAME"] ": " (trouble != "" ? trouble : "no game found"))
    return has_failed || game_count == 0 || trouble != ""
}
