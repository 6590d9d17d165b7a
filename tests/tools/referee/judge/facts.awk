# Checks the claims of the record against the program's answer. This file has no state.

function count_of(side, board) {
    return gsub(side, "", board)
}

function true_result() {
    if (program_winner == "")
        return "no result yet"
    if (IS_OTHELLO)
        return program_score["x"] "-" program_score["o"]
    return program_winner == "tie" ? "a tie" : "a win for " toupper(program_winner)
}

# Beside the winner's name, either count may come first.
function facts_of_score(x, o,    margin) {
    margin = x > o ? x - o : o - x
    return x "-" o " " program_winner ":" x "-" o " " program_winner ":" o "-" x " " \
        program_winner ":by:" margin " "
}

# A record may count only the pieces, without the empty squares.
function true_facts(is_screen,    facts) {
    facts = " " program_winner " "
    if (IS_OTHELLO)
        facts = facts facts_of_score(program_score["x"], program_score["o"])
    if (IS_OTHELLO && !is_screen)
        facts = facts facts_of_score(count_of("x", program_board), count_of("o", program_board))
    return facts
}

# A player's own name comes before that of a side, since one may be called B.
function side_called(name,    x, o) {
    x = game_about["x"] ""
    o = game_about["o"] ""
    if (tolower(x) != tolower(o)) {
        x = tolower(x)
        o = tolower(o)
        name = tolower(name)
    }
    if ((name "" == x) != (name "" == o))
        return name "" == x ? "x" : "o"
    return side_named(name)
}

function fault_of_name(name, must_be_player,    side) {
    side = side_called(name)
    if (side == "" && must_be_player && game_about["x"] != "" && game_about["o"] != "")
        return "that " in_quotes(name) " won, who is neither player"
    if (side == "")
        note_skipped("the result " in_quotes(name))
    if (side == "" || side == program_winner)
        return ""
    if (side_named(name) == side)
        return toupper(side) " wins, and the moves give " true_result()
    return "that " shortened(name, LONGEST_MOVE) " won, and the moves give " \
        (game_about[program_winner] != "" ? "a win for " game_about[program_winner] : true_result())
}

function fault_of_claim(words, fact, is_screen) {
    if (fact == "winner" || fact == "named")
        return fault_of_name(words, fact == "winner")
    if (program_winner != "" && index(true_facts(is_screen), " " fact " "))
        return ""
    return words ", and the moves give " true_result()
}

# A record may hold the result of a resignation, so only a screen must show the end that it tells.
function wrong_claim(    is_screen, i, fault) {
    is_screen = ENVIRON["KIND"] == "screen"
    for (i = 1; i <= game_claims; i++) {
        if (program_winner == "" && !is_screen)
            note_skipped("the result " in_quotes(game_claim[i, "words"]))
        else
            fault = fault_of_claim(game_claim[i, "words"], game_claim[i, "fact"], is_screen)
        if (fault != "")
            return "the " (is_screen ? "screen" : "record") " says " fault
    }
    return ""
}
