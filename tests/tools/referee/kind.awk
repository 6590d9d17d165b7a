# Prints the kind of the file. The first record, tag or board decides; then a heading, then any drawing.

BEGIN {
    for (rewind(); rest != "" && kind == "";) {
        current = take_line()
        if (current ~ /^[ \t]*\[ *[a-z][a-z0-9_]+ *"/) kind = "pgn"
        else if (current ~ /^[^#{]*\([ \t]*;[ \t]*[a-z][a-z]?[ \t]*\[|^[ 0-9]*\( *; *$/) kind = "ggf"
        else if (scan_for_board(current) && is_surely_board) kind = "screen"
    }
    print (kind != "" ? kind : find_sheet() ? "sheet" : drawing ? "screen" : "transcript")
}
