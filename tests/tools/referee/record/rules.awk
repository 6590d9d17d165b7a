# What the command line and the program's help have told about the game. This file has no state.

BEGIN {
    IS_OTHELLO = ENVIRON["GAME"] == "othello"
    IS_STANDARD = ENVIRON["STANDARD"] != ""
    IN_PAIRS = IS_OTHELLO && !IS_STANDARD # is a move two numbers?
    SIZE = ENVIRON["SIZE"] + 0
    COMMAND = "^(undo|board|quit|q|exit|help|h|[?]|" ENVIRON["COMMANDS"] ")$"
}
