# Makes games of a sheet's rows.
#
# State:
#   sheet_above        lines above the first game
#   sheet_rows         of this game, with moves
#   sheet_below        lines of words after them
#   sheet_key          the cells that tell this game from others
#   sheet_seen         the keys of earlier games
#   sheet_last_number  of a move
#   sheet_empty_line   where a cell of this game was empty, or 0
#   sheet_player       the column of players, or 0
#   sheet_winner       what the sheet says of this game's end, or ""

BEGIN {
    FOOTER = "^(winner|result|total|moves|count|score)$"
    read_table()
    read_sheet()
    end_file()
}

# A row of units may stand under the heading.
function read_sheet(    first_row, row) {
    first_row = 1
    while (first_row <= table_rows && table_text[first_row] !~ /[0-9]/)
        first_row++
    sheet_above = heading_titles + heading_is_there + first_row - 1
    choose_roles(first_row)
    meet_players(first_row)
    if (0 in table_trouble)
        fail(table_trouble[0])
    if (roles_trouble != "")
        fail_at(table_first_line, roles_trouble)
    for (row = first_row; row <= table_rows; row++)
        read_row(row)
    end_sheet_game()
}

function is_heading_again(row) {
    return heading_is_there && tolower(table_text[row]) == tolower(table_text[0])
}

# A row of words has no move in a column of moves, and no side in that of the players.
function is_text_row(row,    i, cell) {
    if (roles_number && tolower(table_cell[row, roles_number]) ~ FOOTER)
        return 1
    for (i = 1; i <= table_fields[row]; i++) {
        cell = tolower(table_cell[row, i])
        if (holds_moves(i) && (cell ~ /^[a-z]?[0-9]+$/ || (roles_is_lists && !is_prose(cell))))
            return 0
        if (roles_role[i] == "player" && cell ~ "^" SIDE "$")
            if (tolower(table_cell[row, 1]) !~ FOOTER)
                return 0
    }
    if (roles_is_lists)
        return table_fields[row] < table_width || tolower(table_cell[row, 1]) ~ FOOTER
    return is_prose(table_text[row])
}

function meet_players(first_row,    row) {
    sheet_player = roles_is_lists ? 0 : first_column_with("player")
    for (row = first_row; row <= table_rows && sheet_player; row++)
        if (table_cell[row, sheet_player] != "" && !is_heading_again(row) && !is_text_row(row))
            meet_name(table_cell[row, sheet_player])
}

# In a sheet of lists, a row starts a game unless a column of games ties it to the one before.
function key_of(row,    i, key) {
    for (i = 1; i <= table_width; i++)
        if (roles_role[i] == "game" || roles_role[i] == "name")
            key = key (table_cell[row, i] != "" ? "\t" table_cell[row, i] : "")
    return roles_is_lists && !columns_with("game") ? "row " row : key
}

function follow_key(row,    key) {
    key = key_of(row)
    if (key == "" || key == sheet_key)
        return
    end_sheet_game()
    if (key in sheet_seen)
        fail_at(table_line[row], "the rows of this game do not stand together")
    sheet_seen[key] = 1
    sheet_key = key
    if (roles_label)
        set_label(table_cell[row, roles_label])
}

function check_fields(row,    i) {
    if (row in table_trouble)
        fail(table_trouble[row])
    for (i = table_width + 1; i <= table_fields[row]; i++)
        if (table_cell[row, i] != "")
            fail_at(table_line[row],
                    "the row has " table_fields[row] " fields, and the first line " table_width)
    if (sheet_below)
        fail_at(table_line[row], "words stand among the moves, above this row")
}

# A game counts from 0 or 1, or on from the game before it.
function check_number(row,    text, is_next) {
    text = table_cell[row, roles_number]
    is_next = text - 1 == sheet_last_number || (sheet_rows == 1 && text + 0 <= 1)
    if (game_problem == "" && (text !~ /^[0-9]+[.):]?$/ || !is_next)) {
        clear_moves()
        fail_with_place("the column of move numbers does not count up", table_line[row])
    }
    sheet_last_number = text + 0
}

function side_of_row(row,    name, side) {
    name = table_cell[row, sheet_player]
    if (!sheet_player || name == "")
        return ""
    side = side_of(name)
    if (side == "")
        fail_at(table_line[row], "\"" shortened(name, LONGEST_MOVE) "\" is a third player")
    return side
}

function read_text_row(row) {
    sheet_below++
    if (tolower(table_cell[row, 1]) ~ /^(winner|result)$/)
        sheet_winner = table_cell[row, 2]
    if (row in table_trouble)
        fail(table_trouble[row])
}

function read_row(row,    winner) {
    if (is_heading_again(row)) {
        end_sheet_game()
    } else if (sheet_rows && is_text_row(row)) {
        read_text_row(row)
    } else {
        follow_key(row)
        check_fields(row)
        sheet_rows++
        if (roles_number)
            check_number(row)
        add_cells(row, "", side_of_row(row))
        add_cells(row, "x", "x")
        add_cells(row, "o", "o")
        winner = first_column_with("winner")
        if (winner && table_cell[row, winner] != "")
            sheet_winner = table_cell[row, winner]
    }
}

# Only a pass leaves a cell empty; otherwise the moves would change sides. The text so far is that
# of the row's other half.
function clean_cell(row, column, text_so_far,    cell, is_half) {
    cell = table_cell[row, column]
    gsub(/ *#.*|[{][^}]*[}]|[()]/, "", cell)
    if (roles_is_lists) {
        gsub(/^\[|\]$|\.$/, "", cell)
        return cell
    }
    if (cell ~ /[0-9],[0-9]/ && !IS_OTHELLO)
        fail_at(table_line[row], "a comma stands in a move")
    if (cell == "" && !IS_STANDARD && !sheet_empty_line)
        sheet_empty_line = table_line[row]
    is_half = roles_role[column] == "row" && text_so_far ~ /^ *[0-9]+$/
    if (sheet_empty_line && (cell != "" || is_half))
        fail_with_place("a cell among the moves is empty", sheet_empty_line)
    return cell
}

# The columns come before the rows. A tournament move such as f5 may be split over the two.
function add_cells(row, owner, side,    i, text, room) {
    room = game_count
    for (i = 1; i <= table_width; i++)
        if (roles_role[i] == "column" && roles_owner[i] == owner) {
            text = text " " clean_cell(row, i, text)
            room++
        }
    for (i = 1; i <= table_width; i++)
        if (roles_role[i] == "row" && roles_owner[i] == owner)
            text = text (IS_STANDARD ? "" : " ") clean_cell(row, i, text)
    add_words(text, side, table_line[row])
    if (game_count > room && sheet_rows > 1 && !roles_number && sheet_key == "")
        fail_at(table_line[row], "a cell holds several moves")
}

# Only words that name a side or a tie are held against the moves.
function claim_winner(words,    name) {
    name = tolower(words)
    sub(/ (wins|won)!?$/, "", name)
    if (name ~ /^(a )?(tie|draw)$/)
        add_claim("a tie", "tie")
    else if (name ~ "^(player )?" SIDE "$")
        add_claim(toupper(side_named(name)) " wins", side_named(name))
}

function is_column_used(i) {
    if (roles_role[i] == "winner")
        return game_claims > 0
    if (holds_moves(i) || roles_role[i] == "game")
        return 1
    return i == roles_number || i == roles_label || i == sheet_player
}

function is_column_blank(i,    row) {
    for (row = 0; row <= table_rows; row++)
        if (table_cell[row, i] != "")
            return 0
    return 1
}

function name_of_column(i) {
    if (table_cell[0, i] == "")
        return "column " i ", which has no name"
    return "the column \"" shortened(table_cell[0, i], 20) "\""
}

function note_what_was_skipped(    i) {
    if (sheet_above && !(roles_is_lists && roles_label && sheet_above == 1))
        note_skipped(counted(sheet_above, "line") " above the moves")
    if (sheet_below)
        note_skipped(counted(sheet_below, "line") " below the moves")
    for (i = 1; i <= table_width && heading_is_there; i++)
        if (!is_column_used(i) && !is_column_blank(i))
            note_skipped(name_of_column(i))
}

# Two players' names look like any two unknown columns, unless they give a whole game.
function lacks_column_of_moves() {
    if (!game_count && game_problem == "" && !roles_is_lists)
        return 1
    return roles_unnamed > 1 + IN_PAIRS && !is_whole_game()
}

function end_sheet_game() {
    if (sheet_rows && lacks_column_of_moves()) {
        clear_moves()
        fail_at(table_first_line, "the heading names no column of moves")
    }
    if (sheet_rows) {
        if (IS_TYPED && !game_turns && game_problem == "")
            record_typed(as_input(moves_so_far(game_count)))
        claim_winner(sheet_winner)
        note_what_was_skipped()
        judge_game()
        sheet_above = 0
    }
    sheet_rows = 0
    sheet_below = 0
    sheet_empty_line = 0
    sheet_winner = ""
    forget_who_started()
    start_moves()
}
