# Turns words into the moves of the record, as the programs do. A word among them that is no move
# is added all the same, for the program to name.
#
# State:
#   moves_stop             why no more is read: "quit", a "slip", other "words", or ""
#   moves_has_parenthesis  has there been a move number such as 2)?
#   moves_player           whose moves are being read, or ""
#   moves_line             where they stand

BEGIN {
    # What may run together in a tournament transcript: moves, move numbers, results, pass marks.
    ITEM = "^([a-z][0-9]+|[0-9]+([.]+|[:)]|-[0-9]+)|[.][.]+|1/2(-1/2)?|[*)]|pass|pa|--)"
    AFTER_SQUARE = "^([a-z][0-9]|pa|--|[*)]|$)"
    WELL_FORMED = IN_PAIRS ? "^-?[0-9]+ -?[0-9]+$" : "^[-+]?[0-9]+$"
}

function start_moves() {
    moves_stop = ""
    moves_has_parenthesis = 0
    start_numbers()
}

function add_pass_mark() {
    add_pass("", moves_line)
    count_pass_mark()
}

# Returns the end of the word that is no item.
function add_items(word,    item) {
    gsub(/--(--)+/, "", word) # a rule, and no pass marks
    while (match(tolower(word), ITEM)) {
        item = tolower(substr(word, 1, RLENGTH))
        word = substr(word, RLENGTH + 1)
        if (item ~ /^(pass|pa|--)$/)
            add_pass_mark()
        else if (item ~ /^[0-9]+[.:)]/)
            note_move_number(item + 0, game_count, moves_line)
        else if (item !~ /^[a-z][0-9]/)
            read_claim(item, "")
        else if (tolower(word) ~ AFTER_SQUARE)
            add_move(substr(item, 1, 1) plain_number(substr(item, 2)), moves_player, moves_line)
        else
            return item word
    }
    return word == "." && asides_is_pgn ? "" : word
}

function run_command(command) {
    if (command ~ /^(quit|q|exit)$/)
        moves_stop = "quit"
    else if (command == "undo" && game_count > 0)
        take_back()
}

# Do the words from i on hold a claim, as in "3 4 3 X wins"?
function reads_claim_from(word, i, count,    rest) {
    if (count - i > 6 || word[i] ~ /^[a-z]?[0-9]+[.:)]?$/ && word[i + 1] !~ /^-/)
        return 0
    for (rest = word[i]; i < count; i++)
        rest = rest " " word[i + 1]
    return (IS_STANDARD || rest !~ /^[0-9]+ /) && rest !~ /^[a-z][0-9]/ && read_claim(rest, "")
}

# The last word of the line tells a slip among the moves from words that close the game.
function add_entry(entry, last_word) {
    if (entry == "")
        return
    add_move(entry, moves_player, moves_line)
    if (IS_STANDARD || entry !~ WELL_FORMED)
        moves_stop = entry last_word ~ /[0-9]/ ? "slip" : "words"
}

# In a row's place, 2) is a move number only after another such, and only before a further word.
function add_pair(word, i, count,    row) {
    row = word[i + 1]
    if (i + 1 == count || !moves_has_parenthesis)
        sub(/\)+$/, "", row)
    add_entry(plain_number(word[i]) " " plain_number(row), word[count])
}

function is_skipped_word(word, is_last) {
    if (word ~ MOVE_NUMBER)
        return !is_last || asides_is_pgn || IS_STANDARD
    return (IS_OTHELLO && word ~ /^\)+$/) || (IS_STANDARD && asides_is_pgn && is_number(word))
}

# Reads the entry that starts at word i, and returns how many words it takes up.
function read_entry(word, i, count) {
    if (IS_STANDARD && word[i] ~ /^[a-z][1-9]$/) {
        add_move(word[i], moves_player, moves_line)
    } else if (is_skipped_word(word[i], i == count)) {
        if (word[i] ~ /[0-9]\)/)
            moves_has_parenthesis = 1
        if (word[i] ~ /^[0-9]/)
            note_move_number(word[i] + 0, game_count, moves_line)
    } else if (tolower(word[i]) ~ COMMAND) {
        run_command(tolower(word[i]))
    } else if (IN_PAIRS && is_number(word[i]) && i < count) {
        add_pair(word, i, count)
        return 2
    } else if (IS_STANDARD && is_number(word[i]) && i < count) {
        add_entry(word[i] " " word[i + 1], word[count])
        return 2
    } else if (IS_STANDARD || (asides_is_pgn && word[i] ~ /\.|[0-9]-|\*/)) {
        add_entry(add_items(word[i]), word[count])
    } else {
        add_entry(plain_number(word[i]), word[count])
    }
    return 1
}

function add_words(text, player, line,    word, count, i) {
    moves_player = player
    moves_line = line
    count = split_words(with_plain_signs(text), word)
    i = 1
    while (i <= count && moves_stop == "" && takes_moves() && !reads_claim_from(word, i, count))
        i += read_entry(word, i, count)
    if (i <= count && moves_stop == "quit")
        note_skipped("what follows quit")
    if (moves_stop == "words" || (i <= count && moves_stop == "quit"))
        read_skipped(text, "")
}

# For a line whose moves the program reads.
function read_closing_words(line,    word, count, i, unread) {
    count = split_words(with_plain_signs(line), word)
    for (i = 1; i <= count; i++) {
        if (reads_claim_from(word, i, count))
            return
        if (tolower(word[i]) !~ COMMAND)
            unread = unread " " word[i]
    }
    if (speaks_of_result(unread) || (IS_STANDARD && pair_in(unread) != ""))
        read_skipped(line, "")
}
