# The record of one game, which a reader fills in and then hands to judge_game. No other file
# changes it. A player is a name as the file has it, such as X, Black or Ada.
#
# State:
#   game_count    of the moves
#   game_move     each as it was written, from 1 on
#   game_turns    how many passes there are, and moves that have a player
#   game_turn     for each of those: its "number", any "player", its "line", and "is_pass"
#   game_undos    how many moves were taken back
#   game_undone   for each of those, the "moves" before it and their "count"
#   game_claims   how many things the file says about the end
#   game_claim    for each of those: its "words", its "fact" and the whole "text"
#   game_about    these texts, each of which may be "":
#                   problem  the first thing that is wrong with the file itself
#                   doubt    what is wrong with it unless the moves are a whole game
#                   gap      where its move numbers skip, and the moves before that as gap_count
#                   skipped  what was not read
#                   label    whose game it is
#                   x, o     the players' names
#                   start    the board that the file starts from, and the line as start_line
#                   words    not "" if the last move may be words that close a whole game

BEGIN {
    LONGEST_MOVE = 60 # bytes
    start_game()
}

function start_game() {
    clear_moves()
    split("", game_about)
}

# With all that was read among them.
function clear_moves() {
    game_count = 0
    game_turns = 0
    game_undos = 0
    game_claims = 0
}

function set_about(what, text) {
    game_about[what] = text
}

function has_problem() {
    return game_about["problem"] != ""
}

function keep_moves(count) {
    game_count = count
    while (game_turns && game_turn[game_turns, "number"] > count)
        game_turns--
}

function take_back() {
    game_undos++
    game_undone[game_undos, "moves"] = moves_so_far(game_count)
    game_undone[game_undos, "count"] = game_count
    keep_moves(game_count - 1)
}

# Goes back to the moves before that undo.
function put_back(undo,    word, count, i) {
    count = split(game_undone[undo, "moves"], word, " ")
    keep_moves(0)
    for (i = 1; i <= count; i += 1 + IN_PAIRS)
        game_move[++game_count] = word[i] (IN_PAIRS ? " " word[i + 1] : "")
}

# One move more than the board holds is enough to be refused.
function takes_moves() {
    return !has_problem() && game_count <= SIZE * SIZE
}

function add_turn(player, line, is_pass) {
    game_turns++
    game_turn[game_turns, "number"] = game_count + 1
    game_turn[game_turns, "player"] = player
    game_turn[game_turns, "line"] = line
    game_turn[game_turns, "is_pass"] = is_pass
}

function add_move(text, player, line) {
    if (!takes_moves())
        return
    if (player != "")
        add_turn(player, line, 0)
    game_count++
    game_move[game_count] = shortened(text, LONGEST_MOVE)
}

function add_pass(player, line) {
    if (takes_moves())
        add_turn(player, line, 1)
}

# claims.awk says what a fact is.
function add_claim(words, fact, text) {
    game_claims++
    game_claim[game_claims, "text"] = text
    game_claim[game_claims, "words"] = words
    game_claim[game_claims, "fact"] = fact
}

function fail(cause) {
    if (!has_problem())
        game_about["problem"] = cause
}

function fail_at(line, cause) {
    fail("line " line ": " cause)
}

# For a cause that reads as a statement about the whole game.
function fail_with_place(cause, line) {
    fail(cause ", in line " line)
}

function note_skipped(what) {
    if (game_about["skipped"] == "")
        game_about["skipped"] = what
    else if (!index(game_about["skipped"], what))
        game_about["skipped"] = game_about["skipped"] ", " what
}

function in_quotes(text) {
    return "\"" shortened(text, LONGEST_MOVE) "\""
}

function set_label(label) {
    sub(/^[-*+] +/, "", label) # the bullet of a list
    game_about["label"] = label
}

# The first so many moves, as --from takes them.
function moves_so_far(count,    i, text) {
    for (i = 1; i <= count; i++)
        text = text (i > 1 ? " " : "") game_move[i]
    return folded(text)
}
