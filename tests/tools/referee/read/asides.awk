# Takes what stands beside the moves out of a transcript or PGN: comments, remarks, variations and
# tags.
#
# State:
#   asides_words              those of the line so far
#   asides_depth              how many parentheses are open
#   asides_variation          the depth at which a variation has begun, or 0
#   asides_follows_bare_move  did the last move stand outside parentheses?
#   asides_is_pgn             has there been a tag with a value in quotes?
#   asides_skipped            what the line of the game has to name, until take_skipped_aside
#   asides_unread             the text of such a comment, until take_unread_aside
#   asides_trouble            something that is never closed, until hand_over_trouble
#   asides_opening_line       where the variation has begun

BEGIN {
    ASIDE_SIGN = "[[{()#;\"'\n]|--from"
    MOVE_IN_TEXT = IS_OTHELLO ? "[a-z][0-9]" : "[0-9]"
    ONLY_MOVES_FOLLOW = "^([ \t;.0-9]|[a-z][0-9])*\n"
    TAG_WITH_ESCAPES = "^([^]\"\n]|\"([^\"\\\\]|\\\\.)*\")*[]]"
    TAG_WITH_STRAY_QUOTES = "^([^\"]|\"+[^]\"])*\"+[]]"
}

function is_at_tag() {
    return text_rest ~ /^\[[ \t]*[a-z][a-z0-9_]/
}

function is_at_record() {
    return text_rest ~ /^--from[ =]+("[^"]|'[^']|[(\177]|[a-z]?[0-9])/ && ENVIRON["KIND"] != "pgn"
}

function forget_parentheses() {
    asides_depth = 0
    asides_variation = 0
}

function forget_last_move() {
    asides_follows_bare_move = 0
}

function take_skipped_aside(    aside) {
    aside = asides_skipped
    asides_skipped = ""
    return aside
}

function take_unread_aside(    text) {
    text = asides_unread
    asides_unread = ""
    return text
}

# The programs read comments in braces and tags only under --standard.
function note_aside(what, text) {
    if (IS_STANDARD || asides_is_pgn)
        return
    asides_skipped = what
    gsub(/\n/, " ", text)
    asides_unread = with_skipped(asides_unread, text)
}

function note_trouble(cause, line) {
    if (asides_trouble == "")
        asides_trouble = cause ", in line " line
}

function hand_over_trouble() {
    if (asides_trouble != "")
        fail(asides_trouble)
    asides_trouble = ""
}

# A variation follows a move outside parentheses. Only after a tag may it lack a move number.
function starts_variation(text) {
    if (asides_variation || !asides_depth || !asides_follows_bare_move || IN_PAIRS)
        return 0
    return asides_is_pgn || text ~ /(^| )[0-9]+[.:]/
}

function keep_text(text) {
    if (starts_variation(text)) {
        asides_variation = asides_depth
        asides_opening_line = text_line
        asides_skipped = "a variation"
    }
    if (asides_variation || text == "")
        return
    if (text == " " && substr(asides_words, length(asides_words)) == " ")
        return
    asides_words = asides_words text
    if (tolower(text) ~ MOVE_IN_TEXT)
        asides_follows_bare_move = asides_depth == 0
}

function skip_comment(    line) {
    line = text_line
    note_aside("a comment in braces", take_until("[}]"))
    if (take(1) == "")
        note_trouble("a comment is never closed", line)
}

# In PGN a semicolon starts a remark, unless it touches a move and only moves follow.
function is_remark_ahead() {
    if (!asides_is_pgn)
        return 0
    return asides_variation || asides_words !~ /[^ \t]$/ || text_rest !~ ONLY_MOVES_FOLLOW
}

function close_parenthesis() {
    if (asides_depth == asides_variation)
        asides_variation = 0
    asides_depth--
}

# Each aside leaves a space, and a sign that starts none stays.
function read_sign(sign,    left) {
    left = " "
    if (sign == "{")
        skip_comment()
    else if (sign == "#" || (sign == ";" && is_remark_ahead()))
        take_until("\n")
    else if (sign == "(" && (IS_OTHELLO || asides_is_pgn))
        asides_depth++
    else if (sign == ")" && asides_depth > 0)
        close_parenthesis()
    else if (sign != "\n")
        left = sign
    keep_text(left)
}

# Returns the words up to the closing character, which it takes, or in a line up to a tag or a
# --from, which it leaves. More than LONGEST come in parts.
function take_words(closing,    sign) {
    asides_words = ""
    while (text_rest != "" && sign != closing && length(asides_words) < LONGEST) {
        keep_text(take(match(text_rest, ASIDE_SIGN) ? RSTART - 1 : PIECE * 0.9))
        if (closing == "\n" && (is_at_tag() || is_at_record()))
            break
        sign = take(1)
        if (sign != closing)
            read_sign(sign)
    }
    if (!IS_STANDARD && !asides_variation && sign == "\n")
        asides_depth = 0
    if (asides_variation && (text_rest == "" || is_at_tag()))
        note_trouble("a variation is never closed", asides_opening_line)
    return asides_words
}

# For a tag that its line has not closed.
function take_rest_of_tag(tag) {
    take(1)
    if (take_match("^[^][]*[]]") != "")
        tag["trouble"] = "a tag goes on in the next line"
}

# Gives the tag its "name" in lower case, the same as a "heading" as it was written, and its
# "value". A quote in the value need not be escaped, and a word processor may have curled those
# around it. A tag also has its "line", and any "trouble".
function take_tag(tag,    name, value) {
    take_until("[a-z]")
    name = take_until("[^a-z0-9_]")
    if (text_rest ~ /^[ \t]*["\177]/)
        asides_is_pgn = 1
    value = take_match(TAG_WITH_ESCAPES)
    if (value == "")
        value = take_match(TAG_WITH_STRAY_QUOTES)
    tag["line"] = text_line
    tag["trouble"] = ""
    if (value == "") {
        value = take_until("\n")
        take_rest_of_tag(tag)
    }
    gsub(CURLY_QUOTE, "", value)
    gsub(/[]"]/, "", value)
    tag["heading"] = name
    tag["name"] = tolower(name)
    tag["value"] = trimmed(value)
    note_aside("a tag", "")
}
