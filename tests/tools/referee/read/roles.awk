# Decides what each column of a sheet holds, by its name and by its cells in the first rows.
#
# State:
#   roles_role      by column: number, game, name, player, column, row, x and o for the
#                   names of the two players, or something else
#   roles_owner     by column: the side whose moves it holds, or ""
#   roles_first     by role: its first column
#   roles_is_lists  is each row a game?
#   roles_unnamed   how many columns of moves have a name that is not known

BEGIN {
    ROUNDED = "^[0-9]([.,][0-9]+)?[eE][+][0-9]+$" # as a spreadsheet shows a long number
    LAYOUTS = "a sheet has a heading such as move,column with a row for each move, or such as " \
        "name,moves with a row for each game"
}

function index_roles(    i) {
    split("", roles_first)
    for (i = table_width; i >= 1; i--)
        roles_first[roles_role[i]] = i
}

function change_role(old, role,    i, count) {
    for (i = 1; i <= table_width; i++)
        if (roles_role[i] == old) {
            roles_role[i] = role
            count++
        }
    index_roles()
    return count + 0
}

function cell_under(row, role) {
    return role in roles_first ? table_cell[row, roles_first[role]] : ""
}

function holds_moves(column) {
    return roles_role[column] == "column" || roles_role[column] == "row"
}

function owner_in(name) {
    if (name ~ /^(player )?(x|black)([ ']|$)/)
        return "x"
    return name ~ /^(player )?(o|white)([ ']|$)/ ? "o" : ""
}

function is_one_number(cell) {
    return runs_together(cell) || cell ~ ROUNDED
}

# More than a pair of moves in one cell is a list.
function holds_lists(column, rows,    row, cell) {
    for (row = 1; row <= rows; row++) {
        cell = table_cell[row, column]
        if (length(cell) >= 5 && shape_of(cell) ~ (IN_PAIRS ? "mmmmm" : "mmm"))
            return 1
        if (length(cell) >= 5 && roles_role[column] != "" && is_one_number(cell))
            return 1
    }
    return 0
}

# Such a column holds no moves and no label, whatever its cells look like: Results, Black discs.
function is_about_the_end(name) {
    return speaks_of_result(name) || as_words(name) ~ /(black|white) *(dis[ck]|piece|point|count)/
}

# The first row shows where the sides stand, and whether Black has moves or a name. A first column
# without a name numbers the rows.
function name_role(column, first_row,    name, role, cell) {
    name = bare_name(table_cell[0, column])
    role = role_of(name)
    cell = folded(table_cell[first_row, column])
    if (role == "" && is_about_the_end(table_cell[0, column]))
        role = "other"
    if (cell ~ "^" SIDE "$" && role ~ /^(number|move|name)?$/)
        role = "player"
    else if (column == 1 && name == "" && (heading_is_there || table_width > 2 + IN_PAIRS))
        role = "number"
    else if (role == "row" && !IS_OTHELLO)
        role = "other"
    else if (name ~ "^(player )?" SIDE "$" && cell ~ /[a-z\177][a-z\177]/ && cell !~ MOVES_ALONE)
        role = owner_in(name)
    roles_role[column] = role
    if (!holds_moves(column))
        return
    if (table_cell[0, column] ~ /[[(] *1 *(-|to|[.][.]) *[0-9]/ && !IS_STANDARD)
        fail_at(table_first_line, "the heading counts from 1, and the program from 0")
    if (tolower(table_row[0, "text"]) !~ /(^| )y( |$)/) # beside a y, an x is no side
        roles_owner[column] = owner_in(name)
}

# Beside a column with whole lists of moves, Black and White are the players, whatever their names.
function find_names_beside_lists(rows,    i) {
    if (!("move" in roles_first) || !holds_lists(roles_first["move"], rows))
        return
    for (i = 1; i <= table_width; i++)
        if (roles_owner[i] != "") {
            roles_role[i] = roles_owner[i]
            roles_owner[i] = ""
        }
    index_roles()
}

function check_for_twins(    i, seen) {
    for (i = 1; i <= table_width; i++) {
        if ((roles_role[i], roles_owner[i]) in seen)
            fail_at(table_first_line, "two columns mean the same")
        if (holds_moves(i) || roles_role[i] == "game")
            seen[roles_role[i], roles_owner[i]] = 1
    }
}

function is_counting(column, first_row, rows,    row) {
    for (row = first_row; row <= rows; row++)
        if (table_cell[row, column] != (row - first_row + 1) "")
            return 0
    return rows - first_row >= 2
}

# "move" numbers the moves if another column holds them. Without a column that is named for the
# moves, "move" holds them, or else the one with lists, or else those that have no known name.
function find_moves(first_row, rows,    i, starts_count) {
    if ("move" in roles_first && !("number" in roles_first)) {
        starts_count = table_cell[first_row, roles_first["move"]] ~ /^[01][.):]?$/
        if ("column" in roles_first || ("" in roles_first && starts_count) ||
            is_counting(roles_first["move"], first_row, rows))
            roles_role[roles_first["move"]] = "number"
        index_roles()
    }
    if ("column" in roles_first || change_role("move", "column"))
        return
    for (i = 1; i <= table_width && heading_is_there; i++)
        if (roles_role[i] == "" && holds_lists(i, rows)) {
            roles_role[i] = "column"
            index_roles()
            return
        }
    roles_unnamed = change_role("", "column")
    if (!roles_unnamed || roles_unnamed > 2 + 2 * IN_PAIRS)
        fail_at(table_first_line, "the heading names no column of moves; " LAYOUTS)
}

# Names that never come twice in a row are players. Any others separate games.
function role_of_names(column, first_row, rows,    row, name, previous, i) {
    for (i = 1; i <= table_width; i++)
        if (roles_role[i] == "player" || roles_owner[i] != "")
            return "name"
    for (row = first_row; row <= rows; row++) {
        name = table_cell[row, column]
        if (table_row[row, "text"] ~ /[0-9]/ && (name == "" || name "" == previous ""))
            return "name"
        previous = name
    }
    return rows > first_row ? "player" : "name"
}

function has_lists(rows,    column) {
    column = roles_first["column"]
    if (bare_name(cell_under(0, "number")) ~ /move|turn|ply/)
        return 0
    return roles_owner[column] == "" && holds_lists(column, rows)
}

# The column that tells whose game it is, or 0.
function label_column(    role, count, i) {
    count = split(roles_is_lists ? "name,player,game,,number" : "name,game", role, ",")
    for (i = 1; i <= count; i++)
        if (role[i] in roles_first)
            return roles_first[role[i]]
    return 0
}

# Fails if the sheet has no layout that is read.
function choose_roles(first_row, rows,    i) {
    if (!heading_is_there && folded(table_row[1, "text"]) !~ "(^| )" SIDE "( |$)")
        fail_at(table_first_line, "a row has no heading above it; " LAYOUTS)
    for (i = 1; i <= table_width; i++)
        name_role(i, first_row)
    index_roles()
    find_names_beside_lists(rows)
    check_for_twins()
    find_moves(first_row, rows)
    roles_is_lists = !has_problem() && has_lists(rows)
    for (i = 1; i <= table_width && !roles_is_lists; i++)
        if (roles_role[i] == "name")
            roles_role[i] = role_of_names(i, first_row, rows)
    index_roles()
}
