# Reads what a file says about the end of a game, in the same way for every kind of file.
# judge/facts.awk checks it. This file has no state.
#
# A fact is x, o, tie, a score with X's first such as 33-31, X's margin as by:2, or a win with the
# winner's score or margin as x:33-31 or o:by:2. Words that may name a player or a side are
# "winner" if they must, and otherwise "named".

# With a hyphen for any dash and for a minus sign, and with 1/2 for its sign.
function with_plain_signs(text) {
    if (text ~ BEYOND_ASCII) {
        gsub(byte(226) byte(128) byte_range(144, 149) "|" byte(226) byte(136) byte(146), "-", text)
        gsub(byte(194) byte(189), "1/2", text)
    }
    return text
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
    if (IS_OTHELLO && text ~ /^x [0-9]+,? +o [0-9]+$/ && split(text, word, /[ ,]+/))
        return fact_of_score(word[2] "-" word[4])
    if (!match(text, / (wins|won)( by [0-9]+|,? [0-9]+-[0-9]+)?$/))
        return ""
    subject = substr(text, 1, RSTART - 1)
    text = substr(text, RSTART)
    sub(/^ (wins|won),? ?/, "", text)
    return fact_of_win(subject, text)
}

# Gives the claim its "words" and its "fact", and returns whether the text holds one and nothing
# else. The heading is the name of its column or tag, or ""; the text may also start with one.
function parse_claim(text, heading, claim,    colon) {
    if (heading == "" && (length(text) > 2 * LONGEST_MOVE ||
                          folded(text) !~ /[0-9] *[-\/\177]|^ *\177\177|wins|won|tie|draw|:/))
        return 0
    text = with_plain_signs(text)
    gsub(/^[ \t*_"]+|[ \t*_.!",;]+$/, "", text)
    if (match(tolower(text), /^(result|winner|outcome|(final )?score)[ *]*:[ \t*]*/)) {
        heading = tolower(substr(text, 1, RLENGTH))
        text = substr(text, RLENGTH + 1)
    }
    claim["fact"] = fact_of_result(tolower(text))
    if (claim["fact"] == "named")
        sub(/ [^ ]+$/, "", text)
    if (heading ~ /winner/ && claim["fact"] ~ /^(named)?$/)
        claim["fact"] = "winner"
    else if (heading ~ /result|outcome/ && claim["fact"] == "")
        claim["fact"] = "named"
    claim["words"] = text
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
        add_claim(claim["words"], claim["fact"])
    return 1
}
