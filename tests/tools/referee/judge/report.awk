# Prints the lines for tests/referee.sh to pass on, each after "out:", "err:" or "status:". A line
# is held until the next game or the end, since only a file of several games numbers them.
#
# State:
#   report_games       how many have been judged
#   report_line        of the last one
#   report_moves       its legal moves
#   report_is_bad      is that line a cause?
#   report_has_failed  was any game bad or unfinished?

BEGIN {
    WANTS_MOVES = ENVIRON["WANTS_MOVES"] != ""
}

# Among the moves of --moves a cause would be taken for a transcript, so it goes to standard error.
function print_held_line(is_numbered,    line) {
    line = ENVIRON["NAME"] (is_numbered ? ", game " report_games : "") ": " printable(report_line)
    if (!WANTS_MOVES)
        print "out:" line
    if (WANTS_MOVES && report_games)
        print "out:" report_moves
    if (WANTS_MOVES && report_is_bad)
        print "err:" line
    fflush()
}

function report_game(line, moves, is_bad, is_finished) {
    if (report_games)
        print_held_line(1)
    report_games++
    report_line = line
    report_moves = moves
    report_is_bad = is_bad
    if (is_bad || !is_finished)
        report_has_failed = 1
}

# A game that was cut off gets no result.
function end_file(    trouble) {
    trouble = ENVIRON["TROUBLE"]
    if (trouble != "" && (report_is_bad || report_line ~ /^unfinished/))
        report_line = report_line " (the input " trouble ")"
    else if (trouble != "")
        report_line = trouble
    else if (!report_games)
        report_line = has_problem() ? game_about["problem"] : "no game found"
    if (trouble != "" || !report_games)
        report_is_bad = 1
    print_held_line(report_games > 1)
    print "status:" (report_has_failed || report_is_bad)
}
