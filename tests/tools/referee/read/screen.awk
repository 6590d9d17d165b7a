# Reads a copy of the screen. It hands each board to the judge, with what the text before it says.
#
# State:
#   screen_records       how many --from the file has
#   screen_record        the moves of each
#   screen_labels_above  do Connect-4's column numbers stand above the rows?
#   screen_has_gap       does any row of Connect-4 show an empty square before a token?
#   screen_held_labels   such a line, until its rows have come, or ""
#   screen_held_rows     how many of those have come
#   screen_last_text     the last line with words
#   screen_coach         what the lines are part of: a "study", a "review", or ""
#   screen_has_command   is the next line a command that the program offers?
#   screen_said          since the last board: a "new run", an "undo", a "prompt", that the "final"
#                        board follows, and how many "endings", each under its number; and since the
#                        last prompt, the other "text" that may matter, how many "lines" of words
#                        there were, and the "first" of them

BEGIN {
    NEW_RUN = "starting board|resume this game|\\^c|(^| )[.]/[a-z]"
    AFTER_STUDY = NEW_RUN "|study this game again|make a move|^player . moves"
    OWN_LINE = "^(the final board|starting board|to study|the computer drops|[xo] drops)"
    survey_screen()
    rewind_screen()
    while (text_rest != "")
        pass_on_unless_coach(take_line())
    pass_on_labels()
    judge_last_board()
    end_file()
}

function is_labels(line,    unused) {
    return !IS_OTHELLO && find_columns(line, unused)
}

# The column numbers stand above the rows if a drawn row follows the first of them and none comes
# before, or if a whole board follows the last.
function survey_screen(    line, labels, rows, had_rows) {
    rewind_screen()
    while (text_rest != "") {
        line = folded(take_line())
        if (match(line, /--from[ =]+("[^"]*"|'[^']*'|[^ ]+)/)) {
            screen_records++
            screen_record[screen_records] = \
                substr(line, RSTART + length("--from "), RLENGTH - length("--from "))
        }
        if (is_of_coach(line))
            continue
        if (line ~ ROW_SIGNS && line ~ /(  |[-.|_\t]).*[xo]/)
            screen_has_gap = 1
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

function rewind_screen() {
    rewind()
    screen_coach = ""
    screen_has_command = 0
}

# A screen is judged by the game alone, and not by what the coach says of it. A study lasts until
# its last words, a review until its command, and either until any sign of play or of another run.
function is_of_coach(line,    is_command) {
    is_command = screen_has_command
    screen_has_command = line ~ /to study .*, run ?:$/
    if (is_command) {
        screen_coach = screen_coach == "study" ? "study" : ""
        return 1
    }
    if (line ~ /^in this study/)
        screen_coach = "study"
    else if (screen_coach == "" && line ~ /reviewing the game|the review found no/)
        screen_coach = "review"
    else if (line ~ AFTER_STUDY)
        screen_coach = ""
    return screen_coach != ""
}

function pass_on_unless_coach(written,    was_study) {
    was_study = screen_coach == "study"
    if (is_of_coach(folded(written)))
        return
    if (was_study)
        screen_said["new run"] = 1
    pass_on_line(written)
}

# Column numbers above a board are read as if they stood below it.
function pass_on_line(written,    line) {
    line = folded(written)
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
    read_screen_line(written)
}

function read_screen_line(written) {
    if (!scan_for_board(folded(written))) {
        read_text(written)
    } else if (boards_is_sure || boards_columns == SIZE) {
        judge_board(boards_found)
        split("", screen_said)
        forget_drawing()
    }
}

# Bare numbers on a screen may be a running score, so only words tell a result here.
function is_ending(text,    claim) {
    if (tolower(text) ~ /^(you win|the computer wins)!$/)
        return 1
    return tolower(text) ~ /^(final|result|winner)|wins|won|tie/ && parse_claim(text, "", claim) &&
        claim["fact"] != "named"
}

function forget_text() {
    screen_said["text"] = ""
    screen_said["lines"] = 0
}

function keep_screen_text(written) {
    if (folded(written) ~ OWN_LINE || written !~ /[A-Za-z][A-Za-z]|[0-9][-:][0-9]/)
        return
    screen_said["text"] = with_skipped(screen_said["text"], written)
    if (!screen_said["lines"]++)
        screen_said["first"] = written
}

# Text may tell a result, an undo, or that the program was started again. What comes before a prompt
# of ours is dialogue.
function read_text(written,    line, whole) {
    whole = written
    line = folded(written)
    if (line ~ /[a-z][a-z][a-z]/ && boards_last_marks == "")
        screen_last_text = text_line
    if (line ~ NEW_RUN)
        screen_said["new run"] = 1
    if (line ~ /undo/)
        screen_said["undo"] = 1
    if (line ~ /^the final board/)
        screen_said["final"] = 1
    if (line ~ /make a move/)
        screen_said["prompt"] = 1
    if (line ~ /make a move|^player . moves/)
        forget_text()
    if (match(line, /^.*(moves? ?:|[?>])/)) # a prompt, in a pipe
        written = substr(written, RLENGTH + 1)
    if (is_ending(trimmed(written)))
        screen_said[++screen_said["endings"]] = trimmed(written)
    else
        keep_screen_text(whole)
}
