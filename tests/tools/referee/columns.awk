# Knows the names of a sheet's columns, and finds its heading by them.

BEGIN { SIDE = "(x|o|black|white)"; NUMBER = "(n|no[.]?|nr[.]?|num|number|index|id|#)" }

# Without quotes and a remark, as in "Row (0-7)". A remark may be the side: Ann (X).
function bare_name(name) {
    gsub(/["_\t]/, " ", name)
    if (match(name, "[(]" SIDE "[)]")) return substr(name, RSTART + 1, RLENGTH - 2)
    gsub(/^ +|[ :]*([[(].*)?$/, "", name)
    return name
}

function role_of(name) {
    if (name ~ "^(((move|turn|ply|round) ?)?" NUMBER "|turn|ply|round)$") return "number"
    if (name ~ "^(game|match) ?" NUMBER "?$") return "game"
    if (name ~ /^(player|side|colou?r|who|token|piece)$/) return "player"
    if (name ~ "^(" SIDE " )?(c|col|column|square)( " NUMBER ")?$|^(player )?" SIDE "('?s? moves?)?$") return "column"
    if (name ~ "^(" SIDE " )?(r|row|y)( " NUMBER ")?$") return IS_OTHELLO ? "row" : "other"
    if (name ~ /^(date|time|seconds|ms|elapsed|score|rating|flips|result|winner|notes?|comments?)$/) return "other"
    return name ~ /^moves?$/ ? "move" : ""
}

# Sets SEPARATOR. Two known names make a heading, or one above as many fields. Above words that only
# spaces part, all must be known: "Player Ann" is a title.
function is_heading(line, row,    i, j, name, field, count, known, fields) {
    gsub(/"[^"]*"/, "0", row)
    for (i = 1; i <= 4 && (row ~ /[0-9]/ || line ~ /col|move/); i++) {
        count = split(line, name, SEPARATOR = substr("\t;, ", i, 1))
        for (j = known = 0; ++j <= count;)
            known += name[j] ~ /^[ "]*[a-z]?[0-9]+[ "]*$/ ? -count : role_of(bare_name(name[j])) != ""
        if (i < 4 && (fields = split(row, field, SEPARATOR)) > 1 && count > 1 && known > (fields != count)) return 1
        if (count > 1 && known == count && split_words(row, field) == count && !is_prose(row)) return 1
    }
}

# A sheet needs no heading if its rows tell who plays, as in 1,Black,e6.
function names_a_side(row) {
    gsub(/[ "]/, "", row)
    SEPARATOR = match(row, /[\t;,]/) ? substr(row, RSTART, 1) : ""
    return row ~ /[0-9]/ && row ~ "^([a-z]?[0-9]+[.]?[\t;,])*" SIDE "([\t;,][a-z]?[0-9]*)*$"
}

# Returns the number of the sheet's first line, or 0. Only titles may stand above it.
function find_sheet(    line, above, start, number, joins) {
    for (rewind(); rest != "" && (above !~ /[0-9]/ || is_prose(above) || names_a_side(above));) {
        if ((line = take_line()) !~ /[^ \t,;"]/ || line ~ /^ *#($|[^,;\t])/) continue
        for (number = line_number; line ~ /(^|[\t;,])"([^"]|"")*$/ && gsub(/"/, "&", line) % 2 && ++joins < 50;)
            line = line " " take_line()
        if ((has_heading = is_heading(above, line)) || names_a_side(above) && names_a_side(line)) return start
        titles += above != ""
        above = line
        start = number
    }
}
