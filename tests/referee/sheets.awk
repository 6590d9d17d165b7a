# Reads the lines of moves as a sheet where they are one: it may have a column of
# move numbers, and its heading may name columns that hold no moves.

function read_sheet(first, last, heading,    numbering) {
    numbering = apply_heading(first, last, heading)
    if (problem != "")
        return
    if (numbering == "yes" && !counts_up(first, last))
        problem = "the column of move numbers does not count up"
    else if (numbering == "" && counts_up(first, last))
        weigh_readings(first, last)
    else
        read_rows(first, last, numbering == "yes")
}

# Leaves only the move number and the moves in each line, in that order. Returns
# "yes" or "no" if the heading tells whether there are move numbers.
function apply_heading(first, last, heading,    gap, name, cell, count, i) {
    gap = heading ~ /[,;\t]/ ? "[,;\t]" : " +"
    count = split_cells(heading, name, gap)
    if (count < 2 || split_cells(lines[first], cell, gap) != count || is_title(name, count, gap))
        return ""
    if (!choose_columns(name, count))
        return ""
    has_empty_cell = 0
    for (i = first; i <= last; i++) {
        split_cells(lines[i], cell, gap)
        lines[i] = pick_cells(cell, count)
    }
    return number_column ? "yes" : "no"
}

# "Round 1" and "Player Ann" name no columns, though they may seem to.
function is_title(name, count, gap,    i) {
    for (i = 1; i <= count; i++)
        if (is_number(name[i]) || (gap == " +" && name[i] !~ /^(move|no|turn|player|col|column|row|x|o|black|white)$/))
            return 1
    return 0
}

function split_cells(line, cell, gap,    count, i) {
    gsub(/^ +| +$/, "", line)
    count = split(line, cell, gap)
    for (i = 1; i <= count; i++) {
        gsub(/^[ "]+|[ "]+$/, "", cell[i])
        if (cell[i] ~ /^[0-9]+\.0+$/)
            sub(/\..*/, "", cell[i])
    }
    return count
}

function column_named(pattern, name, count,    i) {
    for (i = 1; i <= count; i++)
        if (name[i] ~ "^(" pattern ")$")
            return i
    return 0
}

# Sets number_column, and move_column[1] to move_column[move_columns]. Returns 0
# if the names tell nothing. "Move" is the number, unless nothing else is a move.
function choose_columns(name, count,    i, column, row, others) {
    number_column = column_named("((move|turn|ply|round)[ _]?)?(n|no[.]?|nr[.]?|num|number|index|#)|turn|ply|round", name, count)
    if (!number_column && name[1] == "")
        number_column = 1
    column = column_named("col|column", name, count)
    row = IS_OTHELLO ? column_named("row", name, count) : 0
    move_columns = 0
    for (i = 1; i <= count; i++)
        if (name[i] ~ /^(player|side|colou?r|who|token|piece|time|seconds|score|flips|notes?|comments?)$/ ||
            (column && name[i] !~ /^(col|column|moves?)$/ && i != number_column && (name[i] != "row" || !row))) {
            others = 1
            note_skipped("the column \"" substr(name[i], 1, 20) "\"")
        } else if (i != number_column) {
            move_column[++move_columns] = i
        }
    if (!number_column && move_columns > 1)
        take_number_column(name)
    if (row && column > row && move_columns == 2) {
        move_column[1] = column
        move_column[2] = row
    }
    return number_column || column || others || name[1] ~ /^(x|black)$/
}

function take_number_column(name,    i) {
    for (i = 1; i <= move_columns; i++)
        if (number_column)
            move_column[i - 1] = move_column[i]
        else if (name[move_column[i]] ~ /^moves?$/)
            number_column = move_column[i]
    if (number_column)
        move_columns--
}

# Only a pass leaves a cell empty; otherwise the moves would change sides.
function pick_cells(cell, count,    i, line) {
    line = number_column ? (cell[number_column] ~ /^[0-9]+[.):]?$/ ? cell[number_column] + 0 : "none") : ""
    for (i = 1; i <= move_columns; i++) {
        if (cell[move_column[i]] == "")
            has_empty_cell = !IS_STANDARD
        else if (has_empty_cell)
            problem = "a cell among the moves is empty"
        line = line " " cell[move_column[i]]
    }
    for (i = count + 1; i in cell; i++)
        line = line " " cell[i]
    return line
}

# A damaged row under a heading may look like prose, but must not be skipped.
function is_damaged_row(i,    cell, gap, count) {
    gap = "[,;\t]"
    count = split_cells(lines[i], cell, gap)
    return i > 1 && count > 1 && count == split_cells(lines[i - 1], cell, gap) &&
        lines[i] ~ /(^|[,;\t])[ "]*[0-9][0-9]?[ "]*([,;\t]|$)/
}

# Do the lines start with 1, 2, 3 or with 0, 1, 2, and does a move follow?
function counts_up(first, last,    i, word, start, has_more) {
    for (i = first; i <= last; i++) {
        if (split_words(lines[i], word) > 1)
            has_more = 1
        if (i == first)
            start = word[1] + 0
        if (!is_number(word[1]) || start > 1 || word[1] + 0 != start + i - first)
            return 0
    }
    return has_more
}

# Without a heading, only the rules can tell move numbers from moves. A single
# line is never a sheet, unless it makes no sense as moves.
function weigh_readings(first, last,    plain_is_legal) {
    read_rows(first, last, 0)
    ask(move_count, 0)
    plain_is_legal = refusal == ""
    if (first == last && (plain_is_legal || !IS_OTHELLO))
        return
    read_rows(first, last, 1)
    ask(move_count, 0)
    if (plain_is_legal && refusal == "") {
        problem = "the first column could be move numbers or moves; add a heading such as move,column"
        move_count = 0
    } else if (plain_is_legal || (legal_count == 0 && !is_well_formed(move[1]))) {
        read_rows(first, last, 0)
    }
}

function read_rows(first, last, is_numbered,    i, line) {
    move_count = 0
    for (i = first; i <= last; i++) {
        line = lines[i]
        if (is_numbered)
            sub(/^[ \t,;"]*[0-9]+/, "", line)
        is_last_line = i == last
        if (!add_moves(line))
            return
    }
}
