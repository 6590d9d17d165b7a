# Makes games of a sheet's rows. The first rows tell what the columns hold; after them it keeps only
# one row and one game.
#
# State:
#   sheet_above        lines above this game that were not read
#   sheet_game         of this game: how many "rows" have moves, the lines of words "below" them,
#                      the "first below", the "key" that tells it from others, and the line of an
#                      "empty" cell
#   sheet_unread       by column: has this game a cell there that was not read?
#   sheet_held         by column: a score in the last row, which may only be a running one
#   sheet_title        the rows above this game that may matter, from with_skipped
#   sheet_seen         the keys of earlier games
#   sheet_last_number  of a move

BEGIN {
    FOOTER = "^([a-z]+ )?(winner|result|outcome|score|total|sum|average|moves|count)s?:?$"
    read_sheet(open_table(2 * SIZE * SIZE))
    end_file()
}

function read_sheet(rows,    first_row, row) {
    first_row = 1
    while (first_row < rows && table_row[first_row, "text"] !~ /[0-9]/)
        first_row++
    sheet_above = heading_titles
    sheet_title = heading_unread
    if (table_row[0, "trouble"] != "")
        fail(table_row[0, "trouble"])
    choose_roles(first_row, rows)
    if (has_problem())
        return
    for (row = 1; row <= rows; row++)
        read_row(row)
    while (take_next_row(1))
        read_row(1)
    end_sheet_game()
}

function is_heading_again(row) {
    return heading_is_there && tolower(table_row[row, "text"]) == tolower(table_row[0, "text"])
}

function first_cell(row,    i) {
    for (i = 1; i < table_width && table_cell[row, i] == ""; i++)
        continue
    return table_cell[row, i]
}

# Above the first move, a row of words may be that move, mistyped. Not so if it lacks its number, or
# is in brackets like "(n),(index)".
function is_row_of_units(row) {
    return table_row[row, "text"] ~ /^[[(#]/ ||
        ("number" in roles_first && cell_under(row, "number") !~ /[0-9]/)
}

# A row of words is a footer, or has neither a move nor a side in the columns for those.
function is_text_row(row,    text, i, cell) {
    text = table_row[row, "text"]
    cell = first_cell(row)
    if (tolower(cell) ~ FOOTER || (cell ~ /:$/ && speaks_of_result(cell)))
        return !roles_is_lists || shape_of(cell_under(row, "column")) !~ /mmm/
    for (i = 1; i <= table_width; i++) {
        cell = tolower(table_cell[row, i])
        if (holds_moves(i) && (cell ~ /^[a-z]?[0-9]+$/ || is_as_short_as_moves(cell)))
            return 0
        if (holds_moves(i) && roles_is_lists && !is_prose(cell))
            return 0
        if (roles_role[i] == "player" && cell ~ "^" SIDE "$")
            return 0
    }
    if (roles_is_lists)
        return table_row[row, "fields"] < table_width ||
            (text == first_cell(row) && is_claim(text))
    return is_prose(text) && (sheet_game["rows"] || is_row_of_units(row))
}

# "Winner,X" and "Result: 1-0" are claims.
function read_text_row(row,    text) {
    text = table_row[row, "text"]
    if (tolower(text) ~ /^(winner|result|outcome) /)
        sub(/ /, ": ", text)
    if (!sheet_game["rows"]) {
        sheet_above++
        sheet_title = with_skipped(sheet_title, text)
    } else if (!read_skipped(text, "") && !sheet_game["below"]++) {
        sheet_game["first below"] = text
    }
}

function key_of(row,    i, key) {
    for (i = 1; i <= table_width; i++)
        if (roles_role[i] ~ /^(game|name|x|o)$/ && table_cell[row, i] != "")
            key = key "\t" table_cell[row, i]
    return key
}

function start_sheet_game(row, key,    label) {
    end_sheet_game()
    if (key != "" && key in sheet_seen)
        fail_at(table_row[row, "line"], "the rows of this game do not stand together")
    if (key != "")
        sheet_seen[key] = 1
    sheet_game["key"] = key
    set_about("x", cell_under(row, "x"))
    set_about("o", cell_under(row, "o"))
    label = table_cell[row, label_column()]
    if (label_column() && roles_role[label_column()] == "" &&
        read_skipped(label, table_cell[0, label_column()]))
        label = ""
    if (label == "" && game_about["x"] != "" && game_about["o"] != "")
        label = game_about["x"] " against " game_about["o"]
    set_label(label)
}

function check_fields(row,    i) {
    for (i = table_width + 1; i <= table_row[row, "fields"]; i++)
        if (table_cell[row, i] != "")
            fail_at(table_row[row, "line"],
                    "the row has " table_row[row, "fields"] " fields, and the first line " \
                    table_width)
    if (sheet_game["below"])
        fail_at(table_row[row, "line"], "words stand among the moves, above this row")
}

# A game counts from 0 or 1, or on from the game before it.
function fault_of_number(text) {
    if (text == "")
        return "a move number is missing"
    if (text !~ /^[0-9]+[.):]?$/)
        return in_quotes(text) " is no move number"
    if (text - 1 == sheet_last_number || (sheet_game["rows"] == 1 && text + 0 <= 1))
        return ""
    return "the column of move numbers does not count up"
}

function check_number(row,    text, fault) {
    text = cell_under(row, "number")
    sub(/^# */, "", text)
    fault = fault_of_number(text)
    if (fault != "" && !has_problem()) {
        clear_moves()
        fail_with_place(fault, table_row[row, "line"])
    }
    sheet_last_number = text + 0
}

function read_row(row,    key) {
    if (is_heading_again(row)) {
        end_sheet_game()
        return
    }
    if (is_text_row(row)) {
        read_text_row(row)
    } else {
        key = roles_is_lists ? "" : key_of(row)
        if (roles_is_lists || (key != "" && key != sheet_game["key"]))
            start_sheet_game(row, key)
        read_row_of_moves(row)
    }
    if (table_row[row, "trouble"] != "")
        fail(table_row[row, "trouble"])
}

function read_row_of_moves(row,    i) {
    if (table_row[row, "trouble"] != "")
        fail(table_row[row, "trouble"])
    check_fields(row)
    sheet_game["rows"]++
    if (!roles_is_lists && "number" in roles_first)
        check_number(row)
    add_cells(row, "", roles_is_lists ? "" : cell_under(row, "player"))
    add_cells(row, "x", "X")
    add_cells(row, "o", "O")
    for (i = 1; i <= table_width; i++)
        if (!is_read_column(i))
            read_other_cell(i, table_cell[row, i])
}

function is_read_column(i) {
    if (roles_role[i] ~ /^(column|row|game|x|o)$/)
        return 1
    if (roles_is_lists)
        return i == label_column()
    if (roles_role[i] == "number" || roles_role[i] == "player")
        return roles_first[roles_role[i]] == i
    return roles_role[i] == "name"
}

# A cell that starts with a number may be a running score, so only the last row's counts.
function read_other_cell(column, cell) {
    if (column in sheet_held) {
        sheet_unread[column] = 1
        delete sheet_held[column]
    }
    if (cell ~ /^[0-9]/ && tolower(table_cell[0, column]) !~ /winner|result|outcome/)
        sheet_held[column] = cell
    else
        skip_cell(column, cell)
}

function skip_cell(column, cell) {
    if (!read_skipped(cell, table_cell[0, column]))
        sheet_unread[column] = 1
}

# Only a pass leaves a cell empty; otherwise the moves would change sides. The text so far is that
# of the row's other half.
function clean_cell(row, column, text_so_far,    cell, is_half) {
    cell = table_cell[row, column]
    gsub(/[()]/, "", cell)
    if (cell ~ ROUNDED)
        fail_at(table_row[row, "line"], "a spreadsheet has rounded the moves to the number " cell \
                "; type them with spaces between")
    if (cell ~ /[#{]/)
        fail_at(table_row[row, "line"], "a sheet has no comments, and " in_quotes(cell) " has one")
    if (roles_is_lists) {
        gsub(/^\[|\]$|\.$/, "", cell)
        return cell
    }
    if (cell ~ /[0-9],[0-9]/ && !IS_OTHELLO)
        fail_at(table_row[row, "line"], "a comma stands in a move")
    if (cell == "" && !IS_STANDARD && !sheet_game["empty"])
        sheet_game["empty"] = table_row[row, "line"]
    is_half = roles_role[column] == "row" && text_so_far ~ /^ *[0-9]+$/
    if (sheet_game["empty"] && (cell != "" || is_half))
        fail_with_place("a cell among the moves is empty", sheet_game["empty"])
    return cell
}

# The columns come before the rows. A tournament move such as f5 may be split over the two.
function add_cells(row, owner, player,    i, text, room) {
    room = game_count
    for (i = 1; i <= table_width; i++)
        if (roles_owner[i] == owner && roles_role[i] == "column") {
            text = text " " clean_cell(row, i, text)
            room++
        }
    if (text == "")
        return
    for (i = 1; i <= table_width; i++)
        if (roles_owner[i] == owner && roles_role[i] == "row")
            text = text (IS_STANDARD ? "" : " ") clean_cell(row, i, text)
    add_words(text, player, table_row[row, "line"])
    if (game_count > room && sheet_game["rows"] > 1 && !("number" in roles_first) &&
        sheet_game["key"] == "")
        fail_at(table_row[row, "line"], "a cell holds several moves")
}

function name_of_column(i) {
    if (table_cell[0, i] == "")
        return "column " i ", which has no name"
    return "the column \"" shortened(table_cell[0, i], 20) "\""
}

function note_what_was_skipped(    i) {
    read_kept(sheet_title)
    sheet_title = ""
    if (sheet_above)
        note_skipped(counted(sheet_above, "line") " above the moves")
    note_lines_below(sheet_game["below"], sheet_game["first below"])
    for (i = 1; i <= table_width; i++) {
        if (i in sheet_held)
            skip_cell(i, sheet_held[i])
        if (i in sheet_unread)
            note_skipped(name_of_column(i))
    }
}

# Two players' names look like any two unknown columns, unless they give a whole game.
function end_sheet_game() {
    if (sheet_game["rows"]) {
        if (heading_is_there && roles_unnamed > 1 + IN_PAIRS)
            set_about("doubt",
                      "line " table_first_line ": the heading names no column of moves; " LAYOUTS)
        note_what_was_skipped()
        judge_game()
        sheet_above = 0
    }
    split("", sheet_game)
    split("", sheet_unread)
    split("", sheet_held)
    start_moves()
}
