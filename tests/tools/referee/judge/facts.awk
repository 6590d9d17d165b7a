# Checks the claims of the record against the program's answer. This file has no state.

BEGIN {
    LONGEST_QUOTE = 200 # bytes
}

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
    facts = " " program_winner " after:" game_count " "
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
    if (tolower(name) ~ /^(you|the computer)$/)
        return (tolower(name) == "you") == is_human_o() ? "o" : "x"
    return side_named(name)
}

function is_human_o() {
    return ENVIRON["PLAYERS"] ~ /-x [^h]/ && ENVIRON["PLAYERS"] ~ /-o human/
}

function unchecked(text) {
    return "\"" shortened(text, LONGEST_QUOTE) "\", which cannot be checked; the moves give " \
        true_result()
}

function fault_of_name(name, must_be_player, text,    side) {
    side = side_called(name)
    if (side == "" && must_be_player && game_about["x"] != "" && game_about["o"] != "")
        return "that " in_quotes(name) " won, who is neither player"
    if (side == "")
        return unchecked(text)
    if (side == program_winner)
        return ""
    if (side_named(name) == side)
        return toupper(side) " wins, and the moves give " true_result()
    return "that " shortened(name, LONGEST_MOVE) " won, and the moves give " \
        (game_about[program_winner] != "" ? "a win for " game_about[program_winner] : true_result())
}

function fault_of_claim(i, is_screen,    words, fact) {
    words = game_claim[i, "words"]
    fact = game_claim[i, "fact"]
    if (fact == "unread" || fact == "prose")
        return unchecked(game_claim[i, "text"])
    if (fact == "pair")
        return fault_of_pair(words, game_claim[i, "text"])
    if (fact == "count")
        return fault_of_count(i)
    if (fact == "winner" || fact == "named")
        return fault_of_name(words, fact == "winner", game_claim[i, "text"])
    if (program_winner != "" && index(true_facts(is_screen), " " fact " "))
        return ""
    if (fact ~ /^after:/)
        return words ", and the moves give " true_result() " after " counted(game_count, "move")
    return words ", and the moves give " true_result()
}

# A record may hold the result of a resignation, so only a screen must show the end that it tells.
function wrong_claim(    is_screen, i, fault) {
    is_screen = ENVIRON["KIND"] == "screen"
    for (i = 1; i <= game_claims; i++) {
        if (program_winner == "" && game_claim[i, "fact"] ~ /^(prose|pair|count)$/)
            continue
        if (program_winner != "" || is_screen)
            fault = fault_of_claim(i, is_screen)
        else if (game_claim[i, "fact"] == "named")
            note_skipped("the result " in_quotes(game_claim[i, "text"]))
        else
            note_skipped("the result " in_quotes(game_claim[i, "words"]))
        if (fault != "")
            return "the " (is_screen ? "screen" : "record") " says " fault
    }
    return ""
}
