# Reads the lines of moves as a sheet where they are one: it may have a column of
# move numbers, and its heading may name columns that hold no moves.

function read_sheet(first, last, heading,    numbering) {
    numbering = apply_heading(first, last, heading)
    if (numbering == "yes" && !counts_up(first, last))
        problem = "the column of move numbers does not count up"
    else if (numbering == "" && counts_up(first, last))
        weigh_readings(first, last)
    else
        read_rows(first, last, numbering == "yes")
}

# Leaves only the move numbers and the moves, column before row. Returns "yes" or
# "no" if the heading tells whether there are move numbers.
function apply_heading(first, last, heading,    gap, name, cell, count, i) {
    gap = heading ~ /[,;\t]/ ? "[,;\t]" : " +"
    count = split_cells(heading, name, gap)
    if (count < 2 || split_cells(lines[first], cell, gap) != count)
        return ""
    for (i = first; i <= last; i++) {
        split_cells(lines[i], cell, gap)
        lines[i] = pick_cells(name, cell, count)
    }
    if (name[1] ~ /^(x|black|col|column|row)$/)
        return "no"
    return name[1] ~ /^((move|turn|ply|round|step)s?[ _]?)?(n|no\.?|nr\.?|num|number|index)?$/ &&
        split_words(lines[first], cell) > (IS_OTHELLO && !IS_STANDARD ? 2 : 1) &&
        is_number(cell[1]) ? "yes" : ""
}

function split_cells(line, cell, gap,    count, i) {
    gsub(/^ +| +$/, "", line)
    count = split(line, cell, gap)
    for (i = 1; i <= count; i++)
        gsub(/^[ "]+|[ "]+$/, "", cell[i])
    return count
}

function pick_cells(name, cell, count,    i, line) {
    for (i = 1; i <= count || i in cell; i++)
        if (name[i] ~ /^(player|side|colou?r|who|token|piece|time|seconds|score|flips|notes?|comments?)$/ ||
            (name[i] == "row" && !IS_OTHELLO))
            note_skipped("the column \"" name[i] "\"")
        else if (name[i] == "row" && name[i + 1] ~ /^col/ && name[i - 1] !~ /^col/) {
            line = line " " cell[i + 1] " " cell[i]
            i++
        } else
            line = line " " cell[i]
    return line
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
