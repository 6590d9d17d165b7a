# Recognizes the handouts' boards among other text, and notices drawings in any other layout.

# Does this line complete a board? Then that is found_board, with ? where it could not be read, and it
# starts at top_line. "drawing" is the later line of two that look like rows of any board.
function scan_for_board(line,    marks) {
    if (line ~ /^[-=_+| \t]*$/ && line ~ /---|===|-[+]-|^[ _]*___[ _]*$/) return 0
    marks = marks_in(line)
    repeats = marks != "" && marks == last_marks ? repeats + 1 : 0
    if (!drawing && marks != "" && last_marks != "" && (marks last_marks ~ /[xo]/ || repeats > 1)) drawing = line_number
    last_marks = marks
    return IS_OTHELLO ? scan_othello(line) : scan_connect4(line)
}

# The tokens, empty squares and frame of a row, without its labels. A whole row of zeros is empty too.
function marks_in(line,    labels) {
    if (line ~ /^[ \t|]*[0-9]*[][ \t|,0]*$/ && gsub(/0/, ".", line) < SIZE) return ""
    labels = sub(/^[ \t|]*[0-9]+[:.)]?/, "", line) + sub(/[0-9]+[ \t|]*$/, "", line)
    if (line !~ /[a-z][a-z]/) gsub(/[rybwe]/, "x", line)
    gsub(/[ \t,']/, "", line)
    return line ~ /^[][|().*_#@\177xo-]*$/ && (length(line) > 3 || !labels && line ~ /^[xo]+$/) ? line : ""
}

# A row is its label and then its squares, spaced in any way. A * marks a move.
function scan_othello(line,    label) {
    gsub(/[ \t|:]/, "", line)
    if (line ~ /^[-+=]*$/) return 0
    label = match(line, /^[0-9]+/) ? substr(line, 1, RLENGTH) + 0 : -1
    sub(/^[0-9]+/, "", line)
    gsub(/\*/, ".", line)
    if (!rows || label != first_label + rows || length(line) != columns) {
        if (rows > 1 && !drawing) drawing = top_line
        found_board = rows = ""
        if (label < 0 || label > 1 || line !~ /^[.xo][.xo]+$/) return 0
        first_label = label
        columns = length(line)
        top_line = line_number
    }
    found_board = found_board line
    rows = (rows + 1) % columns
    return is_surely_board = rows == 0
}

# Empty squares may be blank, so a board shows only by the column numbers below it. Those may also be
# moves, unless there are tokens or a whole empty board above. Only drawn squares give a height.
function scan_connect4(line,    row, n) {
    if (line !~ /^[ \t|]*0[0-9 \t|]*$/ || (columns = find_columns(expand_tabs(line))) < 1 + (SIZE > 1)) {
        if (line ~ /^ *$/ && kept && is_drawn(recent[kept % 1100])) return 0
        recent[++kept % 1100] = line
        line_of[kept % 1100] = line_number
        return 0
    }
    top_line = line_number
    for (found_board = ""; n < columns && n < kept && (row = tokens_in(recent[(kept - n) % 1100], n)); n++) {
        found_board = row found_board
        top_line = line_of[(kept - n) % 1100]
    }
    is_surely_board = found_board ~ /[xo?]/ || (n == SIZE && columns == SIZE && line ~ /^ /)
    while (length(found_board) < columns * columns) found_board = "." found_board
    for (height = 0; height < kept && height < 1100 && is_drawn(recent[(kept - height) % 1100]);) height++
    if (recent[(kept - height + 1) % 1100] !~ /[-._|]/) height = 0 # full rows tell nothing
    return !(kept = 0)
}

# Does the line end in a row that has a mark for each square?
function is_drawn(line) {
    if (line ~ /[^- \t.xo_|]/) line = match(line, /[ \t][- \t.xo_|]*$/) ? substr(line, RSTART) : ""
    gsub(/_+/, "_", line)
    return gsub(/[-.xo_]/, "", line) >= SIZE || gsub(/[|]/, "", line) >= SIZE - 1
}

function expand_tabs(line,    i) {
    while ((i = index(line, "\t")) > 0 && i < 8000)
        line = substr(line, 1, i - 1) substr("        ", (i - 1) % 8 + 1) substr(line, i + 1)
    return line
}

# Returns how many columns the line numbers, and notes where each label ends.
function find_columns(line,    count, end) {
    split("", column_at)
    for (count = 0; match(line, /[0-9]+/); count++) {
        if (substr(line, RSTART, RLENGTH) != count "") return 0
        column_at[end += RSTART + RLENGTH - 1] = count
        line = substr(line, RSTART + RLENGTH)
    }
    return count
}

# Returns "" for a line of text. In a pipe, the top row may follow a prompt.
function tokens_in(line, n,    row) {
    if (line ~ /^[- \t.xo_|]*$/) return place_tokens(expand_tabs(line))
    if (n < columns - 1 || !sub(/^.*[:?>]/, "", line) || line !~ /^[- .xo_|]*$/) return ""
    return (row = place_tokens(substr(line, 2))) ~ /\?/ ? place_tokens(line) : row
}

function place_tokens(line,    i, token, row) {
    for (i = 1; i <= length(line); i++)
        if (substr(line, i, 1) ~ /[xo]/) token[i in column_at ? column_at[i] : "?"] = substr(line, i, 1)
    for (i = length(row = "?" in token ? "?" : ""); i < columns; i++) row = row (i in token ? token[i] : ".")
    return row
}
