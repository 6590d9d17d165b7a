# Knows the names of a sheet's columns, and finds its heading by them. It goes by the text alone,
# and not by the rules of the game.
#
# State, from find_sheet:
#   heading_separator  of the fields: a tab, a semicolon, a comma, a bar or a space
#   heading_is_there   or else the first line is a row
#   heading_titles     how many lines stand above it
#   heading_unread     those of them that may matter, from with_skipped

BEGIN {
    NUMBER = "(n|no[.]?|nr[.]?|num|number|index|id|#)"
    MOVES_ALONE = "^[][ \t,;\"()]*(([a-z]?[0-9][0-9]?|pass|pa)[][ \t,;.\"()]*)+$" # of any game
    LIST_OF_MOVES = "[0-9][ ,;()]+[0-9]+[ ,;()]+[0-9]|[a-z][0-9]+[ ,;]*[a-z][0-9]"
    RULE_ROW = "^[-:| ]*-[-:| ]*[|][-:| ]*$|^ *[|][-:| ]*-[-:| ]*$" # under a Markdown heading
}

# In lower case, without quotes and a remark, as in "Row (0-7)". A remark may be the side: Ann (X).
function bare_name(name) {
    name = folded(name)
    gsub(/["_\t*`]/, " ", name)
    if (match(name, "[(]" SIDE "[)]"))
        return substr(name, RSTART + 1, RLENGTH - 2)
    gsub(/^ +|[ :]*([[(].*)?$/, "", name)
    return name
}

function role_of(name) {
    if (name ~ "^(((move|turn|ply|round) ?)?" NUMBER "|turn|ply|round)$")
        return "number"
    if (name ~ "^(game|match) ?" NUMBER "?$|^[a-z]+ (game|match) " NUMBER "$")
        return "game"
    if (name ~ /^(player|side|colou?r|who|token|piece)$/)
        return "player"
    if (name ~ "^(" SIDE " )?(c|col|column|square)( " NUMBER ")?$")
        return "column"
    if (name ~ "^(player )?" SIDE "('?s? moves?)?$")
        return "column"
    if (name ~ "^(" SIDE " )?(r|row|y)( " NUMBER ")?$")
        return "row"
    if (name ~ "^(student|pupil|user|team|group) ?(name|" NUMBER ")?$|^((full|first|last) )?name$")
        return "name"
    if (name ~ /^(winner|result|outcome|score)$/ ||
        name ~ /^(date|time|seconds|ms|elapsed|rating|flips|notes?|comments?)$/)
        return "other"
    return name ~ /^((game|all) )?moves?( list| played)?$|^(transcript|columns)$/ ? "move" : ""
}

# The bars at the ends of a Markdown row part no fields.
function without_outer_bars(line) {
    sub(/^ *[|]/, "", line)
    sub(/[|] *$/, "", line)
    return line
}

function split_fields(line, field, separator) {
    if (separator == "|")
        return split(without_outer_bars(line), field, /[|]/)
    return split(line, field, separator)
}

# Returns -1 if one of them is a number, which no heading has.
function count_known_names(name, count,    i, known) {
    for (i = 1; i <= count; i++) {
        if (name[i] ~ /^[ "]*[0-9]+[ "]*$/)
            return -1
        if (role_of(bare_name(name[i])) != "")
            known++
    }
    return known + 0
}

# Does the row have a field of words, and one of moves? Then it is no line of a transcript.
function mixes_words_and_moves(field, count,    i, has_words, has_moves) {
    for (i = 1; i <= count; i++) {
        if (field[i] ~ /[0-9]/ && field[i] ~ MOVES_ALONE)
            has_moves = 1
        else if (field[i] ~ /[a-z\177]/ && field[i] !~ /[0-9]/ && field[i] !~ /^ *(pass|pa) *$/)
            has_words = 1
    }
    return has_words && has_moves
}

# Two known names make a heading, or one above as many fields, or none above as many mixed ones.
# Above words that only spaces part, all must be known: "Player Ann" is a title.
function is_heading_with(separator, line, row,    name, field, count, known, fields) {
    count = split_fields(line, name, separator)
    known = count_known_names(name, count)
    fields = split_fields(row, field, separator)
    if (count < 2)
        return 0
    if (separator != " " && fields > 1 && known >= (fields == count ? 1 : 2))
        return 1
    if (separator != " " && fields == count && known == 0 && line !~ /[0-9]/)
        return mixes_words_and_moves(field, count)
    gsub(/[ \t,;]+/, ",", row)
    gsub(/^,|,$/, "", row)
    return known == count && split(row, field, ",") == count &&
        (row ~ MOVES_ALONE || names_a_side(row))
}

function is_heading(line, row,    i) {
    gsub(/"[^"]*"/, "0", row)
    gsub(/"[^\t,;|"][^"]*[,;][^"]*[^\t,;|"]"/, "words", line) # as in "Last, First"
    if (row !~ /[0-9]/ && line !~ /col|move/)
        return 0
    for (i = 1; i <= 5; i++) {
        heading_separator = substr("\t;,| ", i, 1)
        if (is_heading_with(heading_separator, line, row))
            return 1
    }
    return 0
}

# A sheet needs no heading if its rows tell who plays, as in 1,Black,e6.
function names_a_side(row) {
    gsub(/[ "]/, "", row)
    return row ~ /[0-9]/ && row ~ "^([a-z]?[0-9]+[.]?[\t;,])*" SIDE "([\t;,][a-z]?[0-9]*)*$"
}

# A field in quotes may go on in the next lines.
function take_whole_row(    row, joins) {
    row = folded(take_line())
    while (row ~ /(^|[\t;,])"([^"]|"")*$/ && gsub(/"/, "&", row) % 2 && joins < 50) {
        row = row " " folded(take_line())
        joins++
    }
    return row
}

# A name and a list of moves, as in Ada,0 1 0 1.
function names_a_list(row) {
    if (!match(row, /^[^0-9\t;,:#{]*[a-z\177][a-z\177][^0-9\t;,:#{]*[\t;,]/))
        return 0
    row = substr(row, RLENGTH + 1)
    return row ~ MOVES_ALONE && row ~ LIST_OF_MOVES
}

function use_first_separator(row) {
    heading_is_there = 0
    heading_separator = match(row, /[\t;,]/) ? substr(row, RSTART, 1) : ""
}

# Returns the number of the sheet's first line, or 0. No line of moves may stand above it.
function find_sheet(    row, row_line, above, above_line) {
    heading_titles = 0
    heading_unread = ""
    heading_is_there = 1
    rewind()
    while (text_rest != "" && above !~ MOVES_ALONE && heading_titles < 100) {
        row_line = next_line_number()
        row = take_whole_row()
        if (row !~ /[^ \t,;"]/ || row ~ RULE_ROW)
            continue
        if (names_a_side(above) && names_a_side(row)) {
            use_first_separator(row)
            return above_line
        }
        if (above !~ /^ *#[^,;\t|]/ && is_heading(above, row))
            return above_line
        if (names_a_list(above))
            break
        if (above != "")
            heading_titles++
        heading_unread = with_skipped(heading_unread, above)
        above = row
        above_line = row_line
    }
    use_first_separator(above)
    return names_a_list(above) ? above_line : 0
}
