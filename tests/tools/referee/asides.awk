# Takes what stands beside the moves out of a transcript or PGN: comments, remarks, variations and tags.

function is_at_tag() {
    return rest ~ /^\[ *[a-z][a-z0-9_]/
}

function is_at_record() {
    return rest ~ /^--from[ =]+("[^"]|'[^']|[(\177]|[a-z]?[0-9])/ && ENVIRON["KIND"] != "pgn"
}

# Returns the words up to the closing character, which it takes, or in a line up to a tag or a --from,
# which it leaves. More than LONGEST come in parts.
function take_words(closing,    sign) {
    for (words = ""; rest != "" && sign != closing && length(words) < LONGEST;) {
        keep_text(take(match(rest, /[[{()#;"'\n]|--from/) ? RSTART - 1 : 900))
        if (closing == "\n" && (is_at_tag() || is_at_record())) break
        if ((sign = take(1)) != closing) read_sign(sign)
    }
    if (!IS_STANDARD && !variation && sign == "\n") depth = 0
    if (variation && (rest == "" || is_at_tag())) fail("a variation is never closed", -1)
    return words
}

# A variation follows a move outside parentheses. Only after a tag may it lack a move number.
function keep_text(text) {
    if (!variation && depth && follows_bare_move && !IN_PAIRS && (is_pgn || text ~ /(^| )[0-9]+[.:]/)) {
        variation = depth
        note_skipped("a variation")
    }
    if (variation || text == "" || (text == " " && substr(words, length(words)) == " ")) return
    words = words text
    if (IS_OTHELLO ? text ~ /[a-z][0-9]/ : text ~ /[0-9]/) follows_bare_move = depth == 0
}

# In PGN a semicolon starts a remark, unless it touches a move and only moves follow.
function read_sign(sign) {
    if (sign == "{") {
        take_until("[}]")
        if (take(1) == "") fail("a comment is never closed", -1)
    } else if (sign == ";" && is_pgn && (variation || words !~ /[^ \t]$/ || rest !~ /^([ \t;.0-9]|[a-z][0-9])*\n/) ||
               sign == "#") {
        take_until("\n")
    } else if (sign == "(" && (IS_OTHELLO || is_pgn)) {
        depth++
    } else if (sign == ")" && depth > 0) {
        if (depth-- == variation) variation = 0
    } else if (sign != "\n") {
        return keep_text(sign)
    }
    keep_text(" ")
}

# Sets tag_value, and returns the name. A quote in the value need not be escaped.
function take_tag(    name) {
    take_until("[a-z]")
    name = take_until("[^a-z0-9_]")
    is_pgn = is_pgn || rest ~ /^[ \t]*"/
    if (!match(rest, /^([^]"\n]|"([^"\\]|\\.)*")*\]/) && !match(rest, /^([^"]|"+[^]"])*"+\]/)) match(rest, /^[^\n]*/)
    tag_value = take(RLENGTH)
    gsub(/[] \t"]/, "", tag_value)
    return name
}
