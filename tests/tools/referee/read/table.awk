# Reads the rows of a sheet, by RFC 4180. Row 0 is the heading.
#
# State:
#   table_first_line  of the heading, or of the first row
#   table_separator   of the fields
#   table_width       how many columns there are
#   table_cell        by row and column, as written
#   table_row         by row: how many "fields" it has, its "text" with spaces between them, the
#                     "line" on which it ends, and any "trouble" with its quotes

function note_row_trouble(row, line, cause) {
    if (table_row[row, "trouble"] == "")
        table_row[row, "trouble"] = "line " line ": " cause
}

# Two quotes in a row stand for one.
function take_quoted_part(row,    text, quote, line) {
    while (text_rest ~ /^"/) {
        take(1)
        line = text_line
        text = shortened(text, LONGEST) quote take_until("\"")
        if (take(1) == "")
            note_row_trouble(row, line, "a quote is never closed")
        quote = "\""
    }
    if (quote != "" && text_rest !~ "^ *[\n" table_separator "]")
        note_row_trouble(row, text_line, "text follows a closing quote")
    return text
}

# A spreadsheet may save 3 as 3.0, and Markdown may set it as code.
function plain_cell(text) {
    if (text !~ /[ \t\n.*`]/)
        return text
    text = trimmed(text)
    gsub(/\n/, " ", text)
    if (table_separator == "|")
        gsub(/^[*`]+|[*`]+$/, "", text)
    return text ~ /^[0-9]+\.0+$/ ? substr(text, 1, index(text, ".") - 1) : text
}

function take_field(row,    text) {
    take_until("[^ ]")
    text = take_quoted_part(row)
    return text take_until("[\n" table_separator "]")
}

# Returns how many there are. A line without quotes is split at once.
function take_fields(row, field,    count, sign) {
    if (text_rest ~ /^[^"]*\n/)
        return split_fields(take_line(), field, table_separator)
    if (table_separator == "|")
        take_match("^ *[|]")
    do {
        field[++count] = take_field(row)
        sign = take(1)
        if (sign == "|" && take_match("^ *\n") != "")
            sign = "\n"
    } while (sign == table_separator)
    return count
}

# Returns whether it has anything in it. A row without a separator may have a word for each column.
function take_row(row,    field, word, count, words, i, text) {
    table_row[row, "trouble"] = ""
    count = take_fields(row, field)
    words = count == 1 ? split_words(field[1], word) : 0
    if (words && (!table_width || words == table_width))
        count = split_words(field[1] "", field)
    for (i = 1; i <= count || i <= table_width; i++) {
        table_cell[row, i] = plain_cell(field[i] "")
        if (table_cell[row, i] != "" && length(text) < PIECE)
            text = text (text == "" ? "" : " ") table_cell[row, i]
    }
    table_row[row, "fields"] = count
    table_row[row, "text"] = text
    table_row[row, "line"] = text_line
    return text != "" || table_row[row, "trouble"] != ""
}

# Returns whether there was one. Empty rows and the rule under a Markdown heading are no rows.
function take_next_row(row) {
    while (text_rest != "") {
        if (table_separator == "|" && substr(text_rest, 1, length(text_rest) - 1) ~ RULE_ROW)
            take_line()
        else if (take_row(row))
            return 1
    }
    return 0
}

# Reads the heading and the first rows, up to so many. Returns how many there are.
function open_table(most,    rows) {
    table_first_line = find_sheet()
    table_separator = heading_separator == " " ? "\t" : heading_separator
    rewind()
    while (next_line_number() < table_first_line)
        take_line()
    if (heading_is_there && take_row(0))
        table_width = table_row[0, "fields"]
    for (rows = 0; rows < most && take_next_row(rows + 1); rows++)
        if (!table_width)
            table_width = table_row[1, "fields"]
    return rows
}
