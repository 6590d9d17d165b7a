# Reads what a file says about the end of a game, in the same way for every kind of file.
# judge/facts.awk checks it. This file has no state.
#
# A fact is x, o, tie, a score with X's first such as 33-31, X's margin as by:2, or a win with the
# winner's score or margin as x:33-31 or o:by:2. Words that may name a player or a side are
# "winner" if they must, and otherwise "named". The referee's own lines add after:13 for the number
# of moves, and may say unfinished. A result that cannot be checked is "unread".

BEGIN {
    OWN_ENDING = " after [0-9]+ moves?( [(].*[)])?$"
}

# With a hyphen for any dash and for a minus sign, and with 1/2 for its sign.
function with_plain_signs(text) {
    if (text ~ BEYOND_ASCII) {
        gsub(byte(226) byte(128) byte_range(144, 149) "|" byte(226) byte(136) byte(146), "-", text)
        gsub(byte(194) byte(189), "1/2", text)
    }
    return text
}

# A final score counts the empty squares for the winner.
function fills_board(one, other) {
    return IS_OTHELLO && one + other == SIZE * SIZE
}

function fact_of_score(text,    part) {
    split(text, part, "-")
    return (part[1] + 0) "-" (part[2] + 0)
}

# What follows the verb is nothing, a margin or a score.
function fact_of_win(subject, rest) {
    if (side_word(subject) !~ "^" SIDE "$")
        return rest == "" && subject !~ /[0-9]| .* .* / ? "named" : ""
    if (rest == "")
        return side_named(subject)
    if (sub(/^by /, "", rest))
        return side_named(subject) ":by:" (rest + 0)
    return side_named(subject) ":" fact_of_score(rest)
}

function fact_of_result(text,    word, subject) {
    gsub(/ *- */, "-", text)
    if (text == "1-0" || text == "0-1")
        return text == "1-0" ? "x" : "o"
    if (text ~ /^(1\/2(-1\/2)?|0?[.]5-0?[.]5)$/)
        return "tie"
    if (text ~ /^((it is|it's|the game is|the game ends in) )?(a )?(tie|draw)$/)
        return "tie"
    if (IS_OTHELLO && text ~ /^[0-9][0-9]?[0-9]?-[0-9][0-9]?[0-9]?$/)
        return fact_of_score(text)
    if (text ~ /^[0-9:]+$/ && split(text, word, ":") == 2 && fills_board(word[1], word[2]))
        return fact_of_score(word[1] "-" word[2])
    if (IS_OTHELLO && text ~ /^x [0-9]+,? +o [0-9]+$/ && split(text, word, /[ ,]+/))
        return fact_of_score(word[2] "-" word[4])
    if (text == "you win")
        return "named"
    if (!match(text, / (wins|won)( by [0-9]+|,? [0-9]+-[0-9]+)?$/))
        return ""
    subject = substr(text, 1, RSTART - 1)
    text = substr(text, RSTART)
    sub(/^ (wins|won),? ?/, "", text)
    return fact_of_win(subject, text)
}

# As in "one.txt: X wins after 13 moves". The start is what stands before "after".
function parse_own_line(start, claim) {
    claim["moves"] = substr(claim["text"], length(start " after ") + 1) + 0
    sub(/^.*: /, "", start)
    claim["fact"] = start == "unfinished" ? start : fact_of_result(tolower(start))
    claim["words"] = start " after " counted(claim["moves"], "move")
    return claim["fact"] !~ /^(named)?$/
}

# Gives the claim its whole "text", its "words", its "fact" and any number of "moves". Returns
# whether the text holds one and nothing else.
# The heading is the name of its column or tag, or ""; the text may also start with one.
function parse_claim(text, heading, claim) {
    claim["text"] = (heading != "" ? heading ": " : "") trimmed(text)
    claim["moves"] = ""
    if (index(text, " after ") && match(claim["text"], OWN_ENDING))
        return parse_own_line(substr(claim["text"], 1, RSTART - 1), claim)
    if (heading == "" && (length(text) > 2 * LONGEST_MOVE ||
                          folded(text) !~ /[0-9] *[-\/\177]|^ *\177\177|win|won|tie|draw|:/))
        return 0
    text = with_plain_signs(text)
    gsub(/^[ \t*_"]+|[ \t*_.!",;]+$/, "", text)
    if (match(tolower(text), /^(result|winner|outcome|(final )?score)[ *]*:[ \t*]*/)) {
        heading = tolower(substr(text, 1, RLENGTH))
        text = substr(text, RLENGTH + 1)
    }
    claim["fact"] = fact_of_result(tolower(text))
    if (heading ~ /winner/ && text ~ /^(1|-1|0)$/)
        claim["fact"] = text == "1" ? "x" : text == "-1" ? "o" : "tie"
    if (claim["fact"] == "named")
        sub(/ [^ ]+$/, "", text)
    if (heading ~ /winner/ && claim["fact"] ~ /^(named)?$/)
        claim["fact"] = "winner"
    else if (heading ~ /result|outcome/ && claim["fact"] == "")
        claim["fact"] = "named"
    claim["words"] = text ~ /^-?[0-9]$/ ? claim["text"] : text
    return claim["fact"] != ""
}

function is_claim(text,    claim) {
    return parse_claim(text, "", claim)
}

# Adds it to the record. Under a heading, a blank, a * or a ? says that there is no result.
function read_claim(text, heading,    claim) {
    if (!parse_claim(text, heading, claim))
        return 0
    if (claim["words"] !~ /^[?]?$/)
        add_claim(claim["words"], claim["fact"], claim["text"])
    if (claim["moves"] != "")
        add_claim(claim["words"], "after:" claim["moves"], claim["text"])
    return 1
}
