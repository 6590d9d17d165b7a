# Compares the record of a game with the program's answer, and hands the line to report.awk. The
# earliest fault is named. This file has no state.

function is_forced_pass(number, side) {
    return number > 1 && program_mover[number] != side && program_mover[number - 1] != side
}

# What is wrong with turn i of the record, or "".
function fault_of_turn(i,    number, side, place, again) {
    number = game_turn[i, "number"]
    side = players_side[game_turn[i, "player"]]
    place = "line " game_turn[i, "line"] ": "
    if (game_turn[i, "player"] == "")
        side = program_mover[number - 1] == "x" ? "o" : "x"
    if (game_turn[i, "is_pass"] && is_forced_pass(number, side))
        return ""
    if (game_turn[i, "is_pass"])
        return place toupper(side) " is not forced to pass before move " number
    if (program_mover[number] == side)
        return ""
    if (number == 1)
        return place toupper(side) " cannot start"
    again = program_mover[number - 1] == side ? ", twice in a row" : ""
    return place "move " number " is recorded for " toupper(side) again ", and it is " \
        toupper(program_mover[number]) "'s turn"
}

# The first turn that is wrong, up to a move that is refused, or 0.
function first_wrong_turn(    i, number) {
    for (i = 1; i <= game_turns; i++) {
        number = game_turn[i, "number"]
        if (number > program_legal + 1 || !(number in program_mover))
            return 0
        if (fault_of_turn(i) != "")
            return i
    }
    return 0
}

# The program prints a ? for each byte beyond ASCII, so such a word is put back as it was written.
function refusal_as_written(    move) {
    move = game_move[program_legal + 1]
    if (runs_together(move))
        return program_refusal "; digits that run together need spaces"
    if (move !~ BEYOND_ASCII || !match(program_refusal, /"[^"]*"/))
        return program_refusal
    return substr(program_refusal, 1, RSTART) move substr(program_refusal, RSTART + RLENGTH - 1)
}

function verdict(    loser) {
    if (program_winner == "")
        return "unfinished"
    if (program_winner == "tie")
        return "a tie"
    if (!IS_OTHELLO)
        return toupper(program_winner) " wins"
    loser = program_winner == "x" ? "o" : "x"
    return toupper(program_winner) " wins " program_score[program_winner] "-" program_score[loser]
}

function cause_against_game(    cause) {
    if (program_refusal == "")
        return has_problem() ? game_about["problem"] : wrong_claim()
    cause = refusal_as_written()
    if (ENVIRON["KIND"] != "transcript" || game_turns)
        return cause
    if (is_whole_against_greedy(moves_so_far(game_count)))
        return cause "; as X's moves alone, with -o greedy, they are a whole game"
    return cause
}

# An illegal move cannot be taken back, nor can one that has ended the game.
function check_undos(    i) {
    for (i = 1; i <= game_undos; i++) {
        if (ask(game_undone[i, "moves"], game_undone[i, "count"]) && program_winner == "")
            continue
        if (program_winner != "")
            note_skipped("an undo after the end, and all that follows it")
        put_back(i)
        return
    }
}

function drop_closing_words() {
    if (game_about["words"] == "" || !ask(moves_so_far(game_count - 1), game_count - 1))
        return
    if (program_winner != "") {
        keep_moves(game_count - 1)
        set_about("words", "")
        note_skipped("words after the last move")
    }
}

# Settles what the record leaves open, and only the rules can tell.
function settle_record() {
    check_undos()
    drop_closing_words()
    if (game_about["start"] != "" && game_about["start"] != starting_board() "x") {
        clear_moves()
        fail_with_place("starts from another position", game_about["start_line"])
    }
    if (game_about["doubt"] != "" && !is_whole_game()) {
        clear_moves()
        fail(game_about["doubt"])
    }
}

# The moves after a missing one would be blamed for nothing.
function stop_at_gap() {
    if (game_about["gap"] == "" || game_about["gap_count"] + 0 > game_count)
        return
    keep_moves(game_about["gap_count"] + 0)
    set_about("words", "")
    fail(game_about["gap"])
}

function judge_game(    turn, cause, line, legal) {
    stop_at_gap()
    settle_record()
    give_sides()
    if (game_turns)
        ask_with_movers(moves_so_far(game_count), game_count)
    else
        are_moves_legal()
    turn = first_wrong_turn()
    cause = turn ? fault_of_turn(turn) : cause_against_game()
    legal = turn ? game_turn[turn, "number"] - 1 : program_legal
    line = cause != "" ? cause : verdict() " after " counted(game_count, "move")
    if (game_about["label"] != "" && game_about["label"] != (report_games + 1) "")
        line = line " (" shortened(game_about["label"], LONGEST_MOVE) ")"
    if (game_about["skipped"] != "")
        line = line " (skipped " game_about["skipped"] ")"
    report_game(line, moves_so_far(legal), cause != "", program_winner != "")
    start_game()
}
