# The record of one game, which a reader fills in and then hands to judge_game. No other file
# changes it. A side is x, o, or "" where the file does not tell.
#
# State:
#   game_count       of the moves
#   game_move        each as it was written, from 1 on
#   game_turns       how many moves and passes have a side
#   game_turn        for each of those: its "number", "side" and "line", and "is_pass"
#   game_claims      how many things the file says about the end
#   game_claim       for each of those: its "words", and a pattern for its "fact"
#   game_problem     the first thing that is wrong with the file itself, or ""
#   game_skipped     what was not read, or ""
#   game_label       whose game it is, or ""

BEGIN {
    LONGEST_MOVE = 60 # bytes
    start_game()
}

function start_game() {
    clear_moves()
    game_problem = ""
    game_skipped = ""
    game_label = ""
}

# With all that was read among them.
function clear_moves() {
    game_count = 0
    game_turns = 0
    game_claims = 0
}

function keep_moves(count) {
    game_count = count
}

# One move more than the board holds is enough to be refused.
function takes_moves() {
    return game_problem == "" && game_count <= SIZE * SIZE
}

function add_turn(side, line, is_pass) {
    game_turns++
    game_turn[game_turns, "number"] = game_count + 1
    game_turn[game_turns, "side"] = side
    game_turn[game_turns, "line"] = line
    game_turn[game_turns, "is_pass"] = is_pass
}

function add_move(text, side, line) {
    if (!takes_moves())
        return
    if (side != "")
        add_turn(side, line, 0)
    game_count++
    game_move[game_count] = shortened(text, LONGEST_MOVE)
}

function add_pass(side, line) {
    if (takes_moves())
        add_turn(side, line, 1)
}

# A fact is x, o, tie, a score such as 33-31 with X's first, or X's margin as by:2.
function add_claim(words, fact) {
    game_claims++
    game_claim[game_claims, "words"] = words
    game_claim[game_claims, "fact"] = " (" fact ") "
}

function drop_claims() {
    game_claims = 0
}

function fail(cause) {
    if (game_problem == "")
        game_problem = cause
}

function fail_at(line, cause) {
    fail("line " line ": " cause)
}

# For a cause that reads as a statement about the whole game.
function fail_with_place(cause, line) {
    fail(cause ", in line " line)
}

function note_skipped(what) {
    if (game_skipped == "")
        game_skipped = what
    else if (!index(game_skipped, what))
        game_skipped = game_skipped ", " what
}

function set_label(label) {
    sub(/^[-*+] +/, "", label) # the bullet of a list
    game_label = label
}

# The first so many moves, as --from takes them.
function moves_so_far(count,    i, text) {
    for (i = 1; i <= count; i++)
        text = text (i > 1 ? " " : "") game_move[i]
    return folded(text)
}

function are_moves_legal() {
    return ask(moves_so_far(game_count), game_count)
}

function is_whole_game() {
    return are_moves_legal() && program_winner != ""
}
