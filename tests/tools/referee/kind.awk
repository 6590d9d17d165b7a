# Prints the kind of the file. The first record, tag or board decides; then a heading, then any
# drawing. This file has no state.

BEGIN {
    PGN_TAG = "^[ \t]*[[] *[a-z][a-z0-9_]+ *[\"\177]"
    RECORD_START = "^[^#{]*[(][ \t]*;[ \t]*[a-z][a-z]?[ \t]*[[]|^[ 0-9]*[(] *; *$"
    SGF_PROPERTY = "(^|[^a-z])(ff|gm|sz)[[][0-9]+[]]"
    print kind_of_file()
}

# SGF names its game by a number, near the start of its first record.
function kind_of_record(line,    i) {
    for (i = 0; i < 5; i++)
        line = line folded(take_line())
    return line ~ SGF_PROPERTY && line !~ /gm\[[a-z]/ ? "sgf" : "ggf"
}

function kind_of_file(    line) {
    rewind()
    while (text_rest != "") {
        line = folded(take_line())
        if (line ~ PGN_TAG)
            return "pgn"
        if (line ~ RECORD_START)
            return kind_of_record(line)
        if (scan_for_board(line) && boards_is_sure)
            return "screen"
    }
    if (find_sheet())
        return "sheet"
    return boards_drawing ? "screen" : "transcript"
}
