# Recognizes the handouts' boards among lines of other text. A board is a string
# of X, O and dots in reading order, with ? where it could not be read.

# Does this line complete a board? Then that is found_board.
function scan_for_board(line) {
    return IS_OTHELLO ? scan_othello(line) : scan_connect4(line)
}

# Not every awk has sqrt.
function width_of(board,    width) {
    for (width = 0; width * width < length(board); width++)
        continue
    return width
}

function forget_rows() {
    row_count = line_count = 0
}

# A row is its label and then its squares, spaced in any way. A * marks a move.
function scan_othello(line,    label) {
    gsub(/[ \t|:]/, "", line)
    if (line ~ /^[-+=]*$/)
        return 0
    label = match(line, /^[0-9]+/) ? substr(line, 1, RLENGTH) + 0 : -1
    sub(/^[0-9]+/, "", line)
    line = toupper(line)
    gsub(/\*/, ".", line)
    if (row_count > 0 && label == first_label + row_count && length(line) == row_width)
        return add_row(line)
    if (row_count > 1)
        broken_boards++
    row_count = 0
    if (label < 0 || label > 1 || line !~ /^[.XO][.XO]+$/)
        return 0
    first_label = label
    row_width = length(line)
    found_board = ""
    return add_row(line)
}

function add_row(squares) {
    found_board = found_board squares
    if (++row_count < row_width)
        return 0
    row_count = 0
    is_surely_board = 1
    return 1
}

function expand_tabs(line,    i) {
    while ((i = index(line, "\t")) > 0)
        line = substr(line, 1, i - 1) substr("        ", (i - 1) % 8 + 1) substr(line, i + 1)
    return line
}

# Empty squares are blank, so a board shows only by the column numbers below it.
# Those may also be moves, unless there are tokens or a whole empty board above.
function scan_connect4(line,    size, height, row) {
    size = line ~ /^[ \t|]*0[0-9 \t|]*$/ ? find_columns(expand_tabs(line)) : 0
    if (size == 0) {
        if (line !~ /^[ +]*[-=][-=][-=][-=+ ]*$/)
            recent[++line_count % 1000] = line
        return 0
    }
    found_board = ""
    for (height = 0; height < size && height < line_count; height++) {
        row = tokens_in(recent[(line_count - height) % 1000], size, height == size - 1)
        if (row == "")
            break
        found_board = row found_board
    }
    is_surely_board = found_board ~ /[XO?]/ || (height == size && size == SIZE && line ~ /^ /)
    while (length(found_board) < size * size)
        found_board = tokens_in("", size, 0) found_board
    line_count = 0
    return 1
}

# Returns how many columns the line numbers, and notes where each label ends.
function find_columns(line,    count, end) {
    split("", column_at)
    for (count = 0; match(line, /[0-9]+/); count++) {
        if (substr(line, RSTART, RLENGTH) != count "")
            return 0
        end += RSTART + RLENGTH - 1
        column_at[end] = count
        line = substr(line, RSTART + RLENGTH)
    }
    return count
}

# Returns "" for a line of text. In a pipe, the top row may follow a prompt.
function tokens_in(line, size, is_top,    row) {
    line = toupper(line)
    if (line ~ /^[- \t.XO_|]*$/)
        return place_tokens(expand_tabs(line), size)
    if (!is_top || !sub(/^.*[:?>]/, "", line) || line !~ /^[- .XO_|]*$/)
        return ""
    row = place_tokens(substr(line, 2), size)
    return row ~ /\?/ ? place_tokens(line, size) : row
}

function place_tokens(line, size,    i, token, row) {
    for (i = 1; i <= length(line); i++)
        if (substr(line, i, 1) ~ /[XO]/) {
            if (i in column_at)
                token[column_at[i]] = substr(line, i, 1)
            else
                row = "?"
        }
    for (i = length(row); i < size; i++)
        row = row (i in token ? token[i] : ".")
    return row
}
