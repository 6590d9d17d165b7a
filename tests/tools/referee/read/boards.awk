# Recognizes the handouts' boards among other text, and notices drawings in any other layout. The
# lines come folded.
#
# State, of the board that scan_for_board has just completed:
#   boards_found        its squares in reading order, with ? where one could not be read
#   boards_is_sure      can it be nothing but a board?
#   boards_top_line     where it starts
#   boards_columns      how many it has
#   boards_height       how many of Connect-4's rows are drawn, or 0 where that does not show
#   boards_first_label  of Othello's rows
# and of the scan:
#   boards_drawing      the later line of two that look like rows of any board, or 0
#   boards_last_marks   of the line before
#   boards_repeats      how often in a row they have come again
#   boards_rows         of an Othello board so far
#   boards_kept         how many lines have come since the last Connect-4 board
#   boards_recent       the last RECENT of them
#   boards_line_of      and where each stands
#   boards_column_at    by the place at which a column's label ends

BEGIN {
    RECENT = 1100 # more than the tallest board
    ROW_SIGNS = "^[- \t.xo_|]*$"
    TAB_STOP = 8
}

function forget_drawing() {
    boards_drawing = 0
}

function is_rule(line) {
    return line ~ /^[-=_+| \t]*$/ && line ~ /---|===|-[+]-|^[ _]*___[ _]*$/
}

# The tokens, empty squares and frame of a row, without its labels. A whole row of zeros is empty
# too.
function marks_in(line,    labels) {
    if (line ~ /^[ \t|]*[0-9]*[][ \t|,0]*$/ && gsub(/0/, ".", line) < SIZE)
        return ""
    labels = sub(/^[ \t|]*[0-9]+[:.)]?/, "", line)
    labels += sub(/[0-9]+[ \t|]*$/, "", line)
    if (line !~ /[a-z][a-z]/)
        gsub(/[rybwe]/, "x", line)
    gsub(/[ \t,']/, "", line)
    if (line !~ /^[][|().*_#@\177xo-]*$/)
        return ""
    return length(line) > 3 || (!labels && line ~ /^[xo]+$/) ? line : ""
}

function watch_for_drawing(marks,    are_rows) {
    if (marks != "" && marks == boards_last_marks)
        boards_repeats++
    else
        boards_repeats = 0
    are_rows = marks != "" && boards_last_marks != ""
    if (!boards_drawing && are_rows && (marks boards_last_marks ~ /[xo]/ || boards_repeats > 1))
        boards_drawing = text_line
    boards_last_marks = marks
}

# Does this line complete a board?
function scan_for_board(line) {
    if (is_rule(line))
        return 0
    watch_for_drawing(marks_in(line))
    return IS_OTHELLO ? scan_othello(line) : scan_connect4(line)
}

# Returns whether the row can be a board's first.
function start_othello_board(label, squares) {
    if (boards_rows > 1 && !boards_drawing)
        boards_drawing = boards_top_line
    boards_found = ""
    boards_rows = 0
    if (label < 0 || label > 1 || squares !~ /^[.xo][.xo]+$/)
        return 0
    boards_first_label = label
    boards_columns = length(squares)
    boards_top_line = text_line
    return 1
}

# A row is its label and then its squares, spaced in any way. A * marks a move.
function scan_othello(line,    label, is_next_row) {
    gsub(/[ \t|:]/, "", line)
    if (line ~ /^[-+=]*$/)
        return 0
    label = match(line, /^[0-9]+/) ? substr(line, 1, RLENGTH) + 0 : -1
    sub(/^[0-9]+/, "", line)
    gsub(/\*/, ".", line)
    is_next_row = boards_rows && label == boards_first_label + boards_rows &&
        length(line) == boards_columns
    if (!is_next_row && !start_othello_board(label, line))
        return 0
    boards_found = boards_found line
    boards_rows = (boards_rows + 1) % boards_columns
    boards_is_sure = boards_rows == 0
    return boards_is_sure
}

function expand_tabs(line,    place, spaces) {
    place = index(line, "\t")
    while (place > 0 && place < TAB_STOP * RECENT) {
        spaces = substr("        ", (place - 1) % TAB_STOP + 1)
        line = substr(line, 1, place - 1) spaces substr(line, place + 1)
        place = index(line, "\t")
    }
    return line
}

# How many columns the line numbers from 0 on, or 0. It notes where each label ends.
function find_columns(line, column_at,    count, end) {
    if (line !~ /^[ \t|]*0[0-9 \t|]*$/)
        return 0
    line = expand_tabs(line)
    split("", column_at)
    for (count = 0; match(line, /[0-9]+/); count++) {
        if (substr(line, RSTART, RLENGTH) != count "")
            return 0
        end += RSTART + RLENGTH - 1
        column_at[end] = count
        line = substr(line, RSTART + RLENGTH)
    }
    return count >= (SIZE > 1 ? 2 : 1) ? count : 0
}

# The line that came so many before the last.
function recent_line(back) {
    return boards_recent[(boards_kept - back) % RECENT]
}

# Does the line end in a row that has a mark for each square?
function is_drawn(line) {
    if (line !~ ROW_SIGNS)
        line = match(line, /[ \t][- \t.xo_|]*$/) ? substr(line, RSTART) : ""
    gsub(/_+/, "_", line)
    return gsub(/[-.xo_]/, "", line) >= SIZE || gsub(/[|]/, "", line) >= SIZE - 1
}

function place_tokens(line,    i, token, row) {
    for (i = 1; i <= length(line); i++)
        if (substr(line, i, 1) ~ /[xo]/)
            token[i in boards_column_at ? boards_column_at[i] : "?"] = substr(line, i, 1)
    row = "?" in token ? "?" : ""
    for (i = length(row); i < boards_columns; i++)
        row = row (i in token ? token[i] : ".")
    return row
}

# Returns "" for a line of text. In a pipe, the top row may follow a prompt.
function tokens_in(line, is_top,    row) {
    if (line ~ ROW_SIGNS)
        return place_tokens(expand_tabs(line))
    if (!is_top || !sub(/^.*[:?>]/, "", line) || line !~ /^[- .xo_|]*$/)
        return ""
    row = place_tokens(substr(line, 2))
    return row ~ /\?/ ? place_tokens(line) : row
}

# Reads upward from the column numbers, and returns how many rows there were.
function gather_rows(    rows, row) {
    boards_found = ""
    boards_top_line = text_line
    for (rows = 0; rows < boards_columns && rows < boards_kept; rows++) {
        row = tokens_in(recent_line(rows), rows == boards_columns - 1)
        if (row == "")
            break
        boards_found = row boards_found
        boards_top_line = boards_line_of[(boards_kept - rows) % RECENT]
    }
    return rows
}

# Only drawn squares give a height, since full rows tell nothing.
function measure_height(    height) {
    height = 0
    while (height < boards_kept && height < RECENT && is_drawn(recent_line(height)))
        height++
    return height && recent_line(height - 1) ~ /[-._|]/ ? height : 0
}

# A blank line between drawn rows is only spacing.
function keep_recent(line) {
    if (line ~ /^ *$/ && boards_kept && is_drawn(recent_line(0)))
        return
    boards_kept++
    boards_recent[boards_kept % RECENT] = line
    boards_line_of[boards_kept % RECENT] = text_line
}

# Empty squares may be blank, so a board shows only by the column numbers below it. Those may also
# be moves, unless there are tokens or a whole empty board above.
function scan_connect4(line,    columns, rows) {
    columns = find_columns(line, boards_column_at)
    if (!columns) {
        keep_recent(line)
        return 0
    }
    boards_columns = columns
    rows = gather_rows()
    boards_is_sure = boards_found ~ /[xo?]/ || (rows == SIZE && columns == SIZE && line ~ /^ /)
    while (length(boards_found) < columns * columns)
        boards_found = "." boards_found
    boards_height = measure_height()
    boards_kept = 0
    return 1
}
