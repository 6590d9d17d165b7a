# Reads the fields of a sheet, by RFC 4180. Row 0 is the heading.
#
# State:
#   table_first_line  of the heading, or of the first row
#   table_separator   of the fields
#   table_width       how many columns there are
#   table_rows        how many rows with anything in them
#   table_cell        by row and column, as written
#   table_fields      by row: how many it has
#   table_text        by row: its cells, with spaces between them
#   table_line        by row: the line on which it ends
#   table_trouble     by row: what is wrong with its quotes, or nothing

function note_row_trouble(row, line, cause) {
    if (!(row in table_trouble))
        table_trouble[row] = "line " line ": " cause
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
function take_field(row,    text) {
    take_until("[^ ]")
    text = take_quoted_part(row)
    text = trimmed(text take_until("[\n" table_separator "]"))
    gsub(/\n/, " ", text)
    if (table_separator == "|")
        gsub(/^[*`]+|[*`]+$/, "", text)
    return text ~ /^[0-9]+\.0+$/ ? substr(text, 1, index(text, ".") - 1) : text
}

# A row without a separator may have a word for each column.
function split_lone_field(row,    word, count, i) {
    count = split_words(table_text[row], word)
    if (table_width && count != table_width)
        return
    for (i = 1; i <= count; i++)
        table_cell[row, i] = word[i]
    table_fields[row] = count
}

function take_row(row,    count, text, sign) {
    if (table_separator == "|")
        take_match("^ *[|]")
    do {
        count++
        table_cell[row, count] = take_field(row)
        text = shortened(text, PIECE) " " table_cell[row, count]
        sign = take(1)
        if (sign == "|" && take_match("^ *\n") != "")
            sign = "\n"
    } while (sign == table_separator)
    table_fields[row] = count
    table_text[row] = text
    table_line[row] = text_line
    if (count == 1)
        split_lone_field(row)
}

function drop_last_row(    i) {
    for (i = 1; i <= table_fields[table_rows]; i++)
        delete table_cell[table_rows, i]
    table_rows--
}

function read_table() {
    table_first_line = find_sheet()
    table_separator = heading_separator == " " ? "\t" : heading_separator
    rewind()
    while (next_line_number() < table_first_line)
        take_line()
    if (heading_is_there) {
        take_row(0)
        table_width = table_fields[0]
    }
    while (text_rest != "") {
        if (text_rest ~ COMMENT_ROW || substr(text_rest, 1, length(text_rest) - 1) ~ RULE_ROW) {
            take_line()
            continue
        }
        table_rows++
        take_row(table_rows)
        if (table_text[table_rows] !~ /[^ ]/)
            drop_last_row()
        else if (!table_width)
            table_width = table_fields[table_rows]
    }
}
