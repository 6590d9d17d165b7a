# Takes all text that is no move, label or comment, wherever it stood: a line, a cell, a tag, or the
# words around a screen. Every reader hands such text to read_skipped, so one rule holds for all.
# The text is a claim, or holds a score, or speaks of a result that cannot be checked, or is
# harmless. This file has no state.
#
# Beside those of claims.awk, it gives the record three facts: "pair" for a score among other words,
# "count" for a number by itself, which may be half a score, and "prose" for what cannot be checked.

BEGIN {
    ENDING = "(e?s|e?d|e?n|n?ers?|n?ing|y|ies|ious)?([^a-z']|$)"
    OF_WINNING = "((^|[^a-z])(win|won|lose?|loss|lost|tie|draw|beat|defeat|victor|champion|" \
        "resign|forfeit|concede?|stalemate)|winner|loser)" ENDING
    OF_SCORING = "(score?|result|outcome)" ENDING
    OF_THE_OCCASION = "event|site|date|time|round|board|section|^(black|white)(team|title)?$"
    DATE_IN_DIGITS = "[0-9]+[-./][0-9]+[-./][0-9]+" # 2026-10-29, 29.10.26
    TIME = "[0-9]+(:[0-9][0-9])+"
    FRACTION = "[0-9]+[./][0-9]+"
    NUMBERED_MOVE = "[0-9]+[.:)] *[a-z][0-9]+|[0-9]+[.:)] +[0-9][^-0-9]" # 12. f5, 12) 3
}

# In lower case, and with a space between the words of GameWinner and game_winner.
function as_words(text,    done) {
    while (match(text, /[a-z][A-Z]/)) {
        done = done substr(text, 1, RSTART) " "
        text = substr(text, RSTART + 1)
    }
    text = folded(done text)
    gsub(/_/, " ", text)
    return text
}

# Only beside a date is 20:44 taken for a time.
function without_other_numbers(text) {
    text = " " tolower(with_plain_signs(text)) " "
    if (gsub(DATE_IN_DIGITS, " ", text) || text ~ DATE)
        gsub(TIME, " ", text)
    gsub(FRACTION, " ", text)
    gsub(NUMBERED_MOVE, " ", text)
    return text
}

# The first two numbers in a row that fill the board, as 27-37, or "". The spaces around the text
# make the first and the last piece of the split empty.
function pair_in(text,    number, count, i) {
    if (!IS_OTHELLO || text !~ /[0-9][^0-9]+[0-9]/)
        return ""
    count = split(without_other_numbers(text), number, /[^0-9]+/)
    for (i = 2; i + 1 < count; i++)
        if (fills_board(number[i], number[i + 1]))
            return fact_of_score(number[i] "-" number[i + 1])
    return ""
}

# With a capital, Drew is a name. 1-0 is a win as in chess.
function speaks_of_winning(text) {
    if (as_words(text) ~ OF_WINNING || text ~ / drew/)
        return 1
    return text ~ /[01]/ && without_other_numbers(text) ~ /[^-0-9](1-0|0-1)[^-0-9]/
}

function speaks_of_result(text) {
    return speaks_of_winning(text) || folded(text) ~ OF_SCORING
}

# A reader that cannot hand text over yet keeps it with this: the lines so far, and the new one if
# it may matter.
function with_skipped(kept, text) {
    if (length(kept) < LONGEST && (speaks_of_result(text) || pair_in(text) != "" || is_claim(text)))
        return kept text "\n"
    return kept
}

function read_kept(kept,    line, count, i) {
    count = split(kept, line, "\n")
    for (i = 1; i < count; i++)
        read_skipped(line[i], "")
}

# The heading is the name of its column or tag, or "". Returns whether the text is sure to be
# checked; otherwise the reader says that it was skipped.
function read_skipped(text, heading,    is_result, whole) {
    text = trimmed(text)
    is_result = heading != "" && speaks_of_result(heading)
    if (text ~ /^[-*?]?$/ || (!is_result && tolower(heading) ~ OF_THE_OCCASION))
        return text == "" || is_result
    if (read_claim(text, is_result ? tolower(heading) : ""))
        return 1
    whole = (heading != "" ? heading ": " : "") text
    if (IS_OTHELLO && text ~ /^[0-9]+$/ && heading != "")
        add_claim(text, "count", whole)
    else if (pair_in(text) != "" && !speaks_of_winning(whole))
        add_claim(pair_in(text), "pair", whole)
    else if (speaks_of_result(whole))
        add_claim(whole, "prose", whole)
    return is_result
}

# No list of words is complete, so the line shows how the text below the moves starts.
function note_lines_below(count, first) {
    if (count)
        note_skipped(counted(count, "line") " below the moves: " in_quotes(trimmed(first)))
}
