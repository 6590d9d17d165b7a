# Prints the kind of the file, by the first of these rules that fits. This file has no state.
#
#   1. It starts like a workbook, an archive or a PDF: a document.
#   2. It has a tag in quotes, the start of a record "(;", or a board of the program's game. The
#      first of those makes it PGN, GGF (or SGF) or a screen.
#   3. Its first line has zero bytes: it is no text.
#   4. heading.awk finds a sheet.
#   5. It draws boards in another layout: a screen, which cannot be read.
#   6. Anything else is a transcript.

BEGIN {
    LINES_AFTER_HEADING = 200 # in which a board still makes the file a screen
    print kind_of_file()
}

# SGF names its game by a number, near the start of its first record.
function kind_of_record(line,    i) {
    for (i = 0; i < 5; i++)
        line = line folded(take_line())
    return line ~ /(^|[^a-z])(ff|gm|sz)\[[0-9]+\]/ && line !~ /gm\[[a-z]/ ? "sgf" : "ggf"
}

# A ZIP archive such as .xlsx and .ods, the old format of Office, and PDF. decode.sh has left a zero
# byte as \001, and other control bytes as DEL.
function is_document() {
    return text_written ~ "^(PK\177\177|" byte(208) byte(207) "\177" byte(224) "|%PDF-)"
}

function kind_of_file(    heading_line, has_zeros, line) {
    rewind()
    if (is_document())
        return "document"
    has_zeros = text_rest ~ /^.?\001|\001.*\001/
    heading_line = find_sheet()
    rewind()
    while (text_rest != "" && (!heading_line || text_line < heading_line + LINES_AFTER_HEADING)) {
        line = folded(take_line())
        if (line ~ /^[ \t]*\[[ \t]*[a-z][a-z0-9_]+[ \t]*["\177]/)
            return "pgn"
        if (line ~ /^[^#{]*[(][ \t]*;[ \t]*[a-z][a-z]?[ \t]*\[|^[ 0-9]*[(] *; *$/)
            return kind_of_record(line)
        if (scan_for_board(line) && boards_is_sure)
            return "screen"
    }
    if (has_zeros)
        return "zeros"
    if (heading_line)
        return "sheet"
    return boards_drawing ? "screen" : "transcript"
}
