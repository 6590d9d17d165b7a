# Pipes what a person typed into the program, with the players that were asked for, and reads the
# moves of both sides off its screen. So the referee cannot disagree with the pipe.
#
# State, all about the last run:
#   typed_count        of the moves that stand
#   typed_move         each of them, from 1 on
#   typed_is_pending   is the last one only typed, so that it may still be refused?
#   typed_undone       the board after an undo, as far as it has been shown, or "-" without one
#   typed_refusals     how many entries were refused
#   typed_refusal      the cause of the first
#   typed_is_finished  has the game ended?

BEGIN {
    PROMPT = "^(Type a number .* make a move : |player . moves: )"
    TYPED_MOVE = IS_STANDARD ? "^[a-z][0-9]+$" : IN_PAIRS ? "^[-+0-9]+ [-+0-9]+$" : "^[-+0-9]+$"
}

function note_typed_move(move,    half) {
    typed_count++
    if (IS_STANDARD)
        typed_move[typed_count] = substr(move, 1, 1) plain_number(substr(move, 2))
    else if (split(move, half, " ") == 2)
        typed_move[typed_count] = plain_number(half[1]) " " plain_number(half[2])
    else
        typed_move[typed_count] = plain_number(move)
}

function note_refusal(line) {
    if (typed_is_pending)
        typed_count--
    typed_refusals++
    sub(/^[Ii]nvalid move: /, "", line)
    sub(/(\.|; type column).*/, "", line)
    if (typed_refusals == 1)
        typed_refusal = line
}

# After an undo, the pieces on the next board tell how many moves are left.
function follow_undo(line) {
    if (line ~ /is undone/) {
        typed_undone = ""
    } else if (typed_undone != "-" && line ~ BOARD_ROW) {
        typed_undone = typed_undone squares_in(line)
        if (length(typed_undone) == SIZE * SIZE) {
            typed_count = moves_on(typed_undone)
            typed_undone = "-"
        }
    }
}

# Between two people, Connect-4 also announces the move that was just typed.
function read_typed_line(line,    was_pending) {
    was_pending = typed_is_pending
    if (line ~ /^[Ii]nvalid move/)
        note_refusal(line)
    typed_is_pending = 0
    if (sub(PROMPT, "", line) && line ~ TYPED_MOVE) {
        note_typed_move(line)
        typed_is_pending = 1
    } else if (line ~ /^The computer drops/ || (line ~ /^[XO] drops/ && !was_pending)) {
        gsub(/[^0-9]/, "", line)
        note_typed_move(line)
    } else if (line ~ /^(The final board|final score)/) {
        typed_is_finished = 1
    } else {
        follow_undo(line)
    }
}

# The input is the shell's words for it.
function play_typed(players, input,    command, line) {
    typed_count = 0
    typed_is_pending = 0
    typed_undone = "-"
    typed_refusals = 0
    typed_is_finished = 0
    command = RUN "--echo " players " " input
    while ((command | getline line) > 0)
        read_typed_line(line)
    close(command)
}

# The record has only the claims so far. It gets the game that the program plays on the file.
function judge_typing(    i) {
    play_typed("$PLAYERS", "<\"$SCRATCH/copy\"")
    for (i = 1; i <= typed_count; i++)
        add_move(typed_move[i], "")
    if (typed_refusals == 1)
        note_skipped("1 refused entry: " typed_refusal)
    if (typed_refusals > 1)
        note_skipped(typed_refusals " refused entries, the first: " typed_refusal)
    judge_game()
}

function is_whole_against_greedy(moves) {
    if (ENVIRON["HAS_GREEDY"] == "")
        return 0
    play_typed("-o greedy", as_input(moves))
    return typed_is_finished && !typed_refusals
}

function moves_on(board) {
    return gsub(/[^.]/, "", board) - (IS_OTHELLO ? 4 : 0)
}
