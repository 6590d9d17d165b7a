# Checks the numbers that record/skipped.awk has found among other words, or in cells and tags of
# their own. Only the whole record tells whose count is which. This file has no state.

# Where the text first names the side or its player, or 0.
function place_of_side(text, side,    name) {
    text = " " as_words(text) " "
    name = as_words(game_about[side] "")
    if (match(text, side == "x" ? "black|[^a-z]x[^a-z]" : "white|[^a-z]o[^a-z]"))
        return RSTART
    return length(name) > 1 ? index(text, name) : 0
}

# x, o, or "" if it names neither.
function first_side_in(text,    x, o) {
    x = place_of_side(text, "x")
    o = place_of_side(text, "o")
    if (x == o)
        return ""
    return !o || (x && x < o) ? "x" : "o"
}

# The first count is that of the side that is named first, or else X's.
function fault_of_pair(pair, text,    count) {
    split(pair, count, "-")
    if (first_side_in(text) == "o")
        pair = count[2] "-" count[1]
    if (pair == true_result())
        return ""
    return "\"" shortened(text, LONGEST_QUOTE) "\", and the moves give " true_result()
}

# Another count that fills the board with count i, or 0.
function partner_of(i,    j) {
    for (j = 1; j <= game_claims; j++)
        if (j != i && game_claim[j, "fact"] == "count" &&
            fills_board(game_claim[i, "words"], game_claim[j, "words"]))
            return j
    return 0
}

# Alone, it matters only under a heading that speaks of a result, and can be checked only if that
# names a side.
function fault_of_lone_count(count, text,    side) {
    side = first_side_in(text)
    if (!speaks_of_result(text))
        return ""
    if (side == "" || speaks_of_winning(text))
        return unchecked(text)
    if (count + 0 == program_score[side] || count + 0 == count_of(side, program_board))
        return ""
    return "\"" text "\", and the moves give " true_result()
}

# A pair is checked where its first count stands.
function fault_of_count(i,    j) {
    j = partner_of(i)
    if (!j)
        return fault_of_lone_count(game_claim[i, "words"], game_claim[i, "text"])
    if (j < i)
        return ""
    return fault_of_pair(fact_of_score(game_claim[i, "words"] "-" game_claim[j, "words"]),
                         game_claim[i, "text"] ", " game_claim[j, "text"])
}
