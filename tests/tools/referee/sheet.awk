# Reads a sheet: its fields by RFC 4180, and its columns by their names. Column i has a role[i], and
# if it holds one side's moves an owner[i].

BEGIN {
    first_line = find_sheet()
    for (rewind(); line_number + 1 < first_line;) take_line()
    if (SEPARATOR == " ") SEPARATOR = "\t"
    width = has_heading ? take_row(names) : 0
    heading = row_text
    lines_above = titles + has_heading
    while (rest != "")
        if (rest ~ /^ *#($|[^,;\t])/) take_line()
        else read_row(take_row(cell))
    end_sheet()
    end_file()
}

function take_field(    text, quote, start) {
    for (take_until("[^ ]"); rest ~ /^"/ && take(1); quote = "\"") {
        start = line_number
        text = substr(text, 1, 1000) quote take_until("\"")
        if (take(1) == "") fail("a quote is never closed", start)
    }
    if (quote != "" && rest !~ "^ *[\n" SEPARATOR "]") fail("text follows a closing quote")
    text = text take_until("[\n" SEPARATOR "]")
    gsub(/^[ \t\n]+|[ \t\n]+$/, "", text)
    gsub(/\n/, " ", text)
    return text ~ /^[0-9]+\.0+$/ ? substr(text, 1, index(text, ".") - 1) : text
}

# Returns the number of fields. A row without a separator may have a word for each.
function take_row(field,    count, word) {
    split(row_text = "", field)
    while (++count == 1 || take(1) == SEPARATOR) row_text = substr(row_text, 1, 1000) " " (field[count] = take_field())
    return count == 2 && (!width || split_words(row_text, word) == width) ? split_words(row_text, field) : count - 1
}

# The first row helps: it shows where the sides stand, and whether "move" counts them.
function choose_roles(    i, has) {
    for (i = 1; i <= width; i++) {
        role[i] = role_of(bare_name(names[i]))
        if (role[i] ~ /column|row/ && names[i] ~ /[[(] *1 *(-|to|\.\.) *[0-9]/ && !IS_STANDARD)
            fail("the heading counts from 1, and the program from 0", first_line)
        if (cell[i] ~ "^" SIDE "$" && role[i] ~ /^(number|move)?$/) role[i] = "player"
        else if (i == 1 && names[i] == "" && (has_heading || width > 2 + IN_PAIRS)) role[i] = "number"
        if (role[i] ~ /column|row/ && heading !~ / y( |$)/) owner[i] = side_in(bare_name(names[i]))
        if (has[role[i], owner[i]]++ && role[i] ~ /column|row|game/) fail("two columns mean the same", first_line)
        has[role[i]]++
    }
    for (i = 1; i <= width; i++)
        if (role[i] == "move" && !has["number"] && (has["column"] || has[""] && cell[i] ~ /^[01][.):]?$/))
            has[role[i] = "number"] = has["move"]--
    for (i = 1; i <= width; i++) settle_role(i, !has["column"] && role[i] == (has["move"] ? "move" : ""))
}

function settle_role(i, holds_moves) {
    unnamed += holds_moves && role[i] == "" && has_heading
    if (holds_moves) role[i] = "column"
    if (role[i] == "number" && !number_column) number_column = i
    else if (role[i] == "game") game_column = i
    else if (role[i] !~ /column|row/ && has_heading) others = others ", the column \"" substr(names[i], 1, 20) "\""
}

function read_row(count,    i, is_text) {
    if (row_text !~ /[^ ]/) return
    if (row_text == heading) return end_sheet()
    if (!(1 in role) && row_text !~ /[0-9]/) return lines_above++
    if (!(1 in role)) choose_roles(width = width ? width : count)
    is_text = line_count && is_prose(row_text)
    for (i = 1; i <= count; i++)
        if (role[i] ~ /column|row|player/ && cell[i] ~ "^([a-z]?[0-9]+|" SIDE ")$") is_text = 0
    if (is_text) return line_total++
    if (game_column && cell[game_column] != "" && cell[game_column] != game) {
        end_sheet()
        if (games[game = cell[game_column]]++) fail("the rows of this game do not stand together")
    }
    for (i = width + 1; i <= count; i++)
        if (cell[i] != "") fail("the row has " count " fields, and the first line " width)
    if (line_total > line_count) fail("words stand among the moves, above this row")
    line_count = ++line_total
    if (number_column) check_number(cell[number_column])
    add_cells("", side_of_row())
    add_cells("x", "x")
    add_cells("o", "o")
}

# A game counts from 0 or 1, or on from the game before it.
function check_number(text) {
    if (problem == "" && (text !~ /^[0-9]+[.):]?$/ || text - 1 != last_number && (line_count > 1 || text + 0 > 1))) {
        fail("the column of move numbers does not count up", -1)
        move_count = 0
    }
    last_number = text + 0
}

function side_in(text) {
    return text ~ /^(player )?(x|b|black)([ ']|$)/ ? "x" : text ~ /^(player )?(o|w|white)([ ']|$)/ ? "o" : ""
}

# Where the players have names, X is the one who starts.
function side_of_row(    i, side) {
    for (i = 1; i <= width; i++)
        if (role[i] == "player" && cell[i] != "") {
            if (side_in(cell[i]) != "") return side_in(cell[i])
            if (!move_count) starter[i] = cell[i]
            side = cell[i] == starter[i] ? "x" : "o"
        }
    return side
}

# Only a pass leaves a cell empty; otherwise the moves would change sides.
function add_cells(who, side,    i, pass, text, room) {
    for (pass = 1; pass <= 2; pass++)
        for (i = 1; i <= width; i++)
            if (role[i] == (pass == 1 ? "column" : "row") && owner[i] == who) {
                gsub(/ *#.*|[{][^}]*[}]|[()]/, "", cell[i])
                if (cell[i] ~ /[0-9],[0-9]/ && !IS_OTHELLO) fail("a comma stands in a move")
                has_empty_cell += cell[i] == "" && !IS_STANDARD
                if (has_empty_cell && (cell[i] != "" || pass == 2 && text ~ /^ *[0-9]+$/))
                    fail("a cell among the moves is empty", -1)
                text = text (pass == 2 && IS_STANDARD ? "" : " ") cell[i]
                room++
            }
    room += move_count
    add_words(text, side)
    if (move_count > room && line_count > 1 && !number_column && !game_column) fail("a cell holds several moves")
}

# Two players' names look like any two unknown columns, unless they give a whole game.
function end_sheet() {
    if (line_count && (!move_count && problem == "" || unnamed > 1 + IN_PAIRS && !is_whole_game())) {
        fail("the heading names no column of moves", first_line)
        move_count = turn_count = 0
    }
    if (line_count || problem != "") end_lines(others)
    has_empty_cell = stop = 0
}
