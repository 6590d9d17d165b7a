# Reads a copy of the screen: finds its games, follows each from board to board, and notes what the
# text between the boards claims.
#
# State:
#   screen_records       how many --from the file has
#   screen_record        the moves of each
#   screen_labels_above  do Connect-4's column numbers stand above the rows?
#   screen_held_labels   such a line, until its rows have come, or ""
#   screen_held_rows     how many of those have come
#   screen_last_board    of this game, or ""
#   screen_boards        how many it has had
#   screen_you           the side that "You win!" means, or "" before the first prompt
#   screen_last_text     the last line with words
#   screen_is_new_run    has the text said so, since the last board?
#   screen_is_undo       the same
#   screen_awaits_board  has it announced the final board?
#   screen_endings       how many results it has told, since the last board
#   screen_ending        each of them

BEGIN {
    START = starting_board()
    NEW_RUN = "starting board|resume this game|\\^c|(^| )[.]/[a-z]"
    ENDING = "^(((player )?[xo] wins|you win|the computer wins)!|the game (is|ends in) a tie[.]?|" \
        "final score: x .*)$"
    survey_screen()
    rewind()
    while (text_rest != "")
        pass_on_line(folded(take_line()))
    pass_on_labels()
    end_screen()
    end_file()
}

function is_labels(line,    unused) {
    return !IS_OTHELLO && find_columns(line, unused)
}

# The column numbers stand above the rows if a drawn row follows the first of them and none comes
# before, or if a whole board follows the last.
function survey_screen(    line, labels, rows, had_rows) {
    rewind()
    while (text_rest != "") {
        line = folded(take_line())
        if (match(line, /--from[ =]+("[^"]*"|'[^']*'|[^ ]+)/)) {
            screen_records++
            screen_record[screen_records] = \
                substr(line, RSTART + length("--from "), RLENGTH - length("--from "))
        }
        if (is_labels(line)) {
            labels++
            had_rows = rows
            rows = 0
        } else if (!IS_OTHELLO && line ~ ROW_SIGNS && !is_rule(line) && is_drawn(line)) {
            rows++
            if (labels == 1 && !had_rows && line ~ /[-._|]/)
                screen_labels_above = 1
        }
    }
    if (labels && rows >= SIZE)
        screen_labels_above = 1
}

function pass_on_labels() {
    if (screen_held_labels != "" && screen_held_rows)
        read_screen_line(screen_held_labels)
    screen_held_labels = ""
    screen_held_rows = 0
}

# Column numbers above a board are read as if they stood below it.
function pass_on_line(line) {
    if (screen_labels_above && is_labels(line)) {
        pass_on_labels()
        screen_held_labels = line
        return
    }
    if (screen_held_labels != "" && line !~ /^ *$/ && !is_rule(line)) {
        if (line ~ ROW_SIGNS && is_drawn(line))
            screen_held_rows++
        else
            pass_on_labels()
    }
    read_screen_line(line)
}

function read_screen_line(line) {
    if (!scan_for_board(line))
        read_text(line)
    else if (boards_is_sure || boards_columns == SIZE)
        read_board(boards_found)
}

# Text matters only where it tells a result, an undo, or that the program was started again. "You"
# is X, unless the first prompt came when O was to move.
function read_text(line) {
    if (line ~ /[a-z][a-z][a-z]/ && boards_last_marks == "")
        screen_last_text = text_line
    if (line ~ NEW_RUN)
        screen_is_new_run = 1
    if (line ~ /undo/)
        screen_is_undo = 1
    if (line ~ /^the final board/)
        screen_awaits_board = 1
    if (line ~ /make a move/ && screen_you == "")
        screen_you = game_count % 2 ? "o" : "x"
    sub(/^.*(moves? ?:|[?>])/, "", line) # a prompt, in a pipe
    if (trimmed(line) ~ ENDING) {
        screen_endings++
        screen_ending[screen_endings] = trimmed(line)
    }
}

# After one board alone, nothing tells who "you" is.
function side_meant(ending) {
    if (screen_boards < 2)
        return "x|o"
    if (ending ~ /^you/)
        return screen_you == "o" ? "o" : "x"
    return screen_you == "o" ? "x" : "o"
}

function claim_ending(ending,    word, count) {
    count = split(ending, word, /[ ,]+/)
    if (word[1] == "final")
        add_claim(word[4] "-" word[6], (word[4] + 0) "-" (word[6] + 0))
    else if (word[count] ~ /tie/)
        add_claim("a tie", "tie")
    else if (word[count - 1] ~ /^[xo]$/)
        add_claim(toupper(word[count - 1]) " wins", word[count - 1])
    else
        add_claim("\"" ending "\"", side_meant(ending))
}

function claim_endings(    i) {
    for (i = 1; i <= screen_endings; i++)
        claim_ending(screen_ending[i])
    screen_endings = 0
}

function end_screen_game() {
    judge_game()
    screen_last_board = ""
    screen_you = ""
    screen_boards = 0
}

function end_screen() {
    if (boards_rows > 1 && screen_last_board != "")
        note_skipped("1 broken board")
    else if (boards_drawing && (screen_last_board == "" || screen_last_text > boards_drawing))
        fail_at(boards_drawing, "the boards could not be read")
    claim_endings()
    end_screen_game()
}

# A board that lacks an earlier piece is an undo, or starts another run. One undo takes back two
# moves at most, and says so where the prompt is ours. A first board may show two.
function starts_another_game(board) {
    if (!find_new_squares(screen_last_board, board))
        return 0
    if (screen_is_new_run || screen_is_undo || moves_on(board) > 2)
        return screen_is_new_run
    if (moves_on(screen_last_board) - moves_on(board) > 2 || is_whole_game())
        return 1
    return screen_you != "" && board == START
}

function follows_unread_drawing() {
    if (!boards_drawing || boards_drawing >= boards_top_line)
        return 0
    return screen_last_board != "" || boards_top_line == text_line
}

# A first board that is too short may only have been cut off.
function has_wrong_height() {
    if (boards_height <= 2 || boards_height == SIZE || boards_columns != SIZE)
        return 0
    return boards_top_line > 1 || boards_height > SIZE
}

# Connect-4 tells its result before the final board, which may belong to a new run.
function read_board(board) {
    if (follows_unread_drawing()) {
        fail_at(boards_drawing, "a board is not whole, or could not be read")
    } else if (starts_another_game(board)) {
        if (!screen_awaits_board)
            claim_endings()
        end_screen_game()
    }
    if (has_wrong_height())
        fail_at(text_line, "the board has " boards_height " rows, and the program's has " SIZE)
    if (game_problem == "" && board != screen_last_board)
        fail(follow_board(board))
    screen_last_board = board
    screen_boards++
    screen_is_new_run = 0
    screen_is_undo = 0
    screen_awaits_board = 0
    forget_drawing()
    claim_endings()
}

# This and the next return what is wrong, or "".
function follow_board(board) {
    if (boards_columns != SIZE)
        return "the board has " counted(boards_columns, "column") ", and the program's has " \
            SIZE at_board()
    if (IN_PAIRS && boards_first_label == 1)
        return "a board with rows from 1 needs --standard" at_board()
    if (!IS_OTHELLO && board ~ /\?/)
        return "move " (game_count + 1) ": the tokens do not stand above the column numbers"
    if (screen_last_board != "")
        return follow_step(board, screen_last_board)
    if (!moves_on(board) && board != START)
        return "the starting board is" wrong_at(board, START) at_board()
    return moves_on(board) > 2 ? resume_from_record(board) : follow_step(board, START)
}

# A resumed game starts in the middle, and only its --from tells how it got there.
function resume_from_record(board,    i, moves) {
    for (i = 1; i <= screen_records; i++) {
        moves = screen_record[i]
        gsub(/['()]/, " ", moves)
        start_moves()
        add_words(moves, "")
        if (game_count >= moves_on(board)) {
            keep_moves(moves_on(board))
            if (are_moves_legal() && program_board == board)
                return ""
        }
        keep_moves(0)
    }
    return "the first board is from the middle of a game, after " \
        counted(moves_on(board), "move") at_board()
}

function at_board() {
    return ", in line " boards_top_line
}
