# Notices move numbers that skip, since then a move is missing. They may count the moves or the
# rounds, and need not stand before each.
#
# State:
#   numbers_last           the last one of this game, or ""
#   numbers_count          how many moves and passes came before it
#   numbers_passes         how many pass marks have come since
#   numbers_start          the cause to give if the first is too high and others follow, or ""
#   numbers_are_no_moves   has a step shown that they do not count the moves?
#   numbers_are_no_rounds  or the rounds?

function start_numbers() {
    numbers_last = ""
    numbers_start = ""
    numbers_passes = 0
    numbers_are_no_moves = 0
    numbers_are_no_rounds = 0
}

function count_pass_mark() {
    numbers_passes++
}

function note_gap(cause, count) {
    if (game_about["gap"] != "")
        return
    set_about("gap", cause)
    set_about("gap_count", count)
}

function check_step(number, count, line,    step, moves) {
    step = number - numbers_last
    moves = count - numbers_count
    if (step != moves && step != moves + numbers_passes)
        numbers_are_no_moves = 1
    if (step > 1 && 2 * step > moves + numbers_passes + 1)
        numbers_are_no_rounds = 1
    if (numbers_start != "")
        note_gap(numbers_start, 0)
    if (step > 1 && numbers_are_no_moves && numbers_are_no_rounds)
        note_gap("line " line ": the move numbers skip from " numbers_last " to " number,
                 game_count)
}

# So many moves stand before the number. A later game may count on from the one before it, and a
# single number may be that of the game.
function note_move_number(number, count, line) {
    if (numbers_last != "")
        check_step(number, count, line)
    else if (number > count + 1 && !report_games)
        numbers_start = "line " line ": the move numbers start at " number
    numbers_last = number
    numbers_count = count
    numbers_passes = 0
}
