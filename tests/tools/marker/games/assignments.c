#include "games/games.h"

#include <strings.h>

/* clang-format off */
#define ASKS_OF_OTHELLO \
    [BUILDS] = "The file compiles as C.", \
    [HEADER] = "BOARD_SIZE is defined at the beginning, as 8.", \
    [START] = "The four middle squares hold X O above O X, and X moves first.", \
    [MOVES] = "A move is a column and then a row, the piece lands there, and the players take turns.", \
    [FLIPS] = "A move flips the opposing pieces between it and the mover's own, in all eight directions.", \
    [GUARDS] = "A square that is off the board, taken or not next to a piece is refused, and the same " \
               "player tries again. Any other square is accepted, even if it flips nothing.", \
    [RESULT] = "The game ends when the board is full, with the true winner or a tie. A score is true too.", \
    [SIZES] = "All this still holds when BOARD_SIZE is changed.", \
    [FUNCTIONS] = "No function has more than 10 lines of code."

const Assignment ASSIGNMENTS[] = {
    {.name = "proj5", .game = &CONNECT4, .has_computer = true, .size_name = "N", .length_name = "F",
     .first_line = "MCS 260 Project Five by", .must_be_ansi = true,
     .asks = {
         [BUILDS] = "The file compiles with gcc -ansi.",
         [HEADER] = "The first line names the project and you, and N and F are defined as 7 and 4.",
         [FOUND_WINNER] = "found_winner(b, c) returns 1 if F entries of c stand in a line, and otherwise 0.",
         [MOVES] = "A token lands on the lowest empty square of its column, and the board shows it.",
         [GUARDS] = "A column that is out of range or full is refused, and the user tries again.",
         [COMPUTER] = "The computer adds one token a turn, at random, and never to a full column.",
         [RESULT] = "The game ends just when it is won or the board is full, and says truly how.",
         [SIZES] = "All this still holds when N and F are changed.",
         [SPELLING] = "The dialogue has no spelling mistakes and no doubled words."}},
    {.name = "othello", .game = &OTHELLO, .size_name = "BOARD_SIZE", .asks = {ASKS_OF_OTHELLO}},
    {.name = "computer", .game = &OTHELLO, .has_computer = true, .size_name = "BOARD_SIZE",
     .asks = {
         ASKS_OF_OTHELLO,
         [COMPUTER] = "The computer makes one legal move on each of its turns.",
         [GREEDY] = "The computer picks a move that flips the most pieces."}}};
/* clang-format on */

const Assignment *assignment_called(const char *name)
{
    for (int i = 0; i < ASSIGNMENT_COUNT; i++)
        if (strcasecmp(name, ASSIGNMENTS[i].name) == 0)
            return &ASSIGNMENTS[i];
    return NULL;
}

const Assignment *assignment_in(const char *path)
{
    const char *name = capture(base_name(path), ".*(proj5|othello|computer)", 1);

    return name != NULL ? assignment_called(name) : NULL;
}
