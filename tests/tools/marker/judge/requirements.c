/* A new requirement takes a row here, and a judge that gives its finding from what was seen. */
#include "judge/judge.h"

#include <string.h>

#define OF_PROJECT(text) [PROJ5_C] = text
#define OF_LAB(text) [OTHELLO_C] = text, [COMPUTER_C] = text
#define OF_PART_TWO(text) [COMPUTER_C] = text

/* clang-format off */
const Requirement REQUIREMENTS[] = {
    {.name = "builds", .needs = NEEDS_TEXT, .judge = judge_builds,
     .asks = {OF_PROJECT("The file compiles with gcc -ansi."),
              OF_LAB("The file compiles as C.")}},
    {.name = "header", .needs = NEEDS_TEXT, .judge = judge_header,
     .asks = {OF_PROJECT("The first line names the project and you, and #define sets N and F to 7 and 4."),
              OF_LAB("BOARD_SIZE is defined at the beginning, as 8.")}},
    {.name = "found_winner", .needs = NEEDS_BUILD, .judge = judge_found_winner,
     .asks = {OF_PROJECT("found_winner(b, c) returns 1 if F entries of c stand in a line, and otherwise 0.")}},
    {.name = "start", .needs = NEEDS_GAMES, .judge = judge_start,
     .asks = {OF_LAB("The four middle squares hold X O above O X, and X moves first.")}},
    {.name = "moves", .needs = NEEDS_BUILD, .judge = judge_moves, .remark = remark_on_machine,
     .asks = {OF_PROJECT("A token lands on the lowest empty square of its column, and the board shows it."),
              OF_LAB("A move is a column and then a row, the piece lands there, and the players take turns.")}},
    {.name = "flips", .needs = NEEDS_GAMES, .judge = judge_flips,
     .asks = {OF_LAB("A move flips the opposing pieces between it and the mover's own, in all eight "
                     "directions.")}},
    {.name = "guards", .needs = NEEDS_GAMES, .judge = judge_guards, .remark = remark_on_letter,
     .asks = {OF_PROJECT("A column that is out of range or full is refused, and the user tries again."),
              OF_LAB("A square that is off the board, taken or not next to a piece is refused, and the same "
                     "player tries again. Any other square is accepted, even if it flips nothing.")}},
    {.name = "computer", .needs = NEEDS_GAMES, .judge = judge_computer,
     .asks = {OF_PROJECT("The computer adds one token a turn, at random, and never to a full column."),
              OF_PART_TWO("The computer makes one legal move on each of its turns.")}},
    {.name = "greedy", .needs = NEEDS_GAMES, .judge = judge_greedy,
     .asks = {OF_PART_TWO("The computer picks a move that flips the most pieces.")}},
    {.name = "result", .needs = NEEDS_GAMES, .judge = judge_result, .remark = remark_on_found_winner,
     .asks = {OF_PROJECT("The game ends just when it is won or the board is full, and says truly how."),
              OF_LAB("The game ends when the board is full, with the true winner or a tie. A score is true "
                     "too.")}},
    {.name = "sizes", .needs = NEEDS_BUILD, .judge = judge_sizes,
     .asks = {OF_PROJECT("All this still holds when N and F are changed."),
              OF_LAB("All this still holds when BOARD_SIZE is changed.")}},
    {.name = "functions", .needs = NEEDS_TEXT, .judge = judge_functions,
     .asks = {OF_LAB("No function has more than 10 lines of code.")}},
    {.name = "spelling", .needs = NEEDS_TEXT, .judge = judge_spelling,
     .asks = {OF_PROJECT("The dialogue has no spelling mistakes and no doubled words.")}},
    {.name = NULL}};
/* clang-format on */

const Requirement *requirement_called(const char *name)
{
    for (const Requirement *requirement = REQUIREMENTS; requirement->name != NULL; requirement++)
        if (name != NULL && strcmp(requirement->name, name) == 0)
            return requirement;
    give_up("a kind of fault has no row, or names no requirement");
}

const char *asks_of(const Requirement *requirement, const Assignment *assignment)
{
    return requirement->asks[assignment->number];
}
