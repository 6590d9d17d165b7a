# Decides what each column of a sheet holds, by its name and by its cells.
#
# State:
#   roles_role      by column: number, game, name, player, column, row, winner, or something else
#   roles_owner     by column: the side whose moves it holds, or ""
#   roles_number    the column that numbers the moves, or 0
#   roles_label     the column that tells whose game it is, or 0
#   roles_is_lists  is each row a game?
#   roles_unnamed   how many columns of moves have a name that is not known
#   roles_trouble   what is wrong with the heading, or ""

BEGIN {
    COUNTS_FROM_ONE = "[[(] *1 *(-|to|[.][.]) *[0-9]"
}

function columns_with(role,    i, count) {
    for (i = 1; i <= table_width; i++)
        if (roles_role[i] == role)
            count++
    return count + 0
}

function first_column_with(role,    i) {
    for (i = 1; i <= table_width; i++)
        if (roles_role[i] == role)
            return i
    return 0
}

function holds_moves(column) {
    return roles_role[column] == "column" || roles_role[column] == "row"
}

# The first row shows where the sides stand. A first column without a name numbers the rows.
function name_role(column, first_row,    name, role) {
    name = table_cell[0, column]
    role = role_of(bare_name(name))
    if (tolower(table_cell[first_row, column]) ~ "^" SIDE "$" && role ~ /^(number|move|name)?$/)
        role = "player"
    else if (column == 1 && name == "" && (heading_is_there || table_width > 2 + IN_PAIRS))
        role = "number"
    roles_role[column] = role
    if (!holds_moves(column))
        return
    if (name ~ COUNTS_FROM_ONE && !IS_STANDARD)
        roles_trouble = "the heading counts from 1, and the program from 0"
    if (tolower(table_text[0]) !~ / y( |$)/) # beside a y, an x is no side
        roles_owner[column] = owner_in(bare_name(name))
}

function owner_in(name) {
    if (name ~ /^(player )?(x|black)([ ']|$)/)
        return "x"
    return name ~ /^(player )?(o|white)([ ']|$)/ ? "o" : ""
}

function check_for_twins(    i, seen) {
    for (i = 1; i <= table_width; i++) {
        if ((roles_role[i], roles_owner[i]) in seen && roles_trouble == "")
            roles_trouble = "two columns mean the same"
        if (holds_moves(i) || roles_role[i] == "game")
            seen[roles_role[i], roles_owner[i]] = 1
    }
}

# "move" numbers the moves if another column holds them. Without a column that is named for the
# moves, "move" holds them, or else the one with lists, or else all that have no known name.
function find_moves(first_row,    i, starts_count, holder) {
    for (i = 1; i <= table_width; i++) {
        if (roles_role[i] != "move" || columns_with("number"))
            continue
        starts_count = table_cell[first_row, i] ~ /^[01][.):]?$/
        if (columns_with("column") || (columns_with("") && starts_count))
            roles_role[i] = "number"
    }
    if (columns_with("column"))
        return
    for (i = 1; i <= table_width && heading_is_there && !columns_with("move"); i++)
        if (roles_role[i] == "" && holds_lists(i))
            roles_role[i] = "move"
    holder = columns_with("move") ? "move" : ""
    for (i = 1; i <= table_width; i++) {
        if (roles_role[i] != holder)
            continue
        roles_role[i] = "column"
        if (holder == "" && heading_is_there)
            roles_unnamed++
    }
}

# More than a pair of moves in one cell is a list.
function holds_lists(column,    row, cell) {
    for (row = 1; row <= table_rows; row++) {
        cell = table_cell[row, column]
        if (length(cell) >= 5 && shape_of(cell) ~ (IN_PAIRS ? "mmmmm" : "mmm"))
            return 1
        if (length(cell) >= 5 && holds_moves(column) && runs_together(cell))
            return 1
    }
    return 0
}

function has_lists(    i) {
    for (i = 1; i <= table_width; i++)
        if (holds_moves(i) && roles_owner[i] == "" && holds_lists(i))
            return 1
    return 0
}

function is_moves_own_number(column) {
    return column && bare_name(table_cell[0, column]) ~ /move|turn|ply/
}

# Names that never come twice in a row are players. Any others separate games, if there are two.
function role_of_names(column, first_row,    row, name, previous, changes, repeats) {
    previous = table_cell[first_row, column]
    for (row = first_row + 1; row <= table_rows; row++) {
        name = table_cell[row, column]
        if (table_text[row] !~ /[0-9]/)
            continue
        if (name "" == previous "" || name == "")
            repeats++
        else
            changes++
        if (name != "")
            previous = name
    }
    if (!changes)
        return "other"
    return repeats || columns_with("player") || first_owner() ? "name" : "player"
}

function first_owner(    i) {
    for (i = 1; i <= table_width; i++)
        if (roles_owner[i] != "")
            return i
    return 0
}

function choose_label_of_lists() {
    roles_label = first_column_with("name")
    if (!roles_label)
        roles_label = first_column_with("player")
    if (!roles_label)
        roles_label = first_column_with("game")
    if (!roles_label)
        roles_label = first_column_with("")
    if (!roles_label)
        roles_label = first_column_with("number")
}

function choose_roles(first_row,    i) {
    for (i = 1; i <= table_width; i++)
        name_role(i, first_row)
    check_for_twins()
    find_moves(first_row)
    roles_number = first_column_with("number")
    roles_is_lists = !is_moves_own_number(roles_number) && has_lists()
    if (roles_is_lists) {
        roles_number = 0
        choose_label_of_lists()
        return
    }
    for (i = 1; i <= table_width; i++)
        if (roles_role[i] == "name")
            roles_role[i] = role_of_names(i, first_row)
    roles_label = first_column_with("name")
    if (!roles_label)
        roles_label = first_column_with("game")
}
