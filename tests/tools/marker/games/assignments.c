#include "games/games.h"

#include <strings.h>

/* clang-format off */
const Assignment ASSIGNMENTS[] = {
    {.number = PROJ5_C, .name = "proj5", .game = &CONNECT4, .has_computer = true,
     .size_name = "N", .length_name = "F", .first_line = "MCS 260 Project Five by",
     .must_be_ansi = true, .must_use_define = true, .has_found_winner = true},
    {.number = OTHELLO_C, .name = "othello", .game = &OTHELLO, .other_part = "computer",
     .size_name = "BOARD_SIZE"},
    {.number = COMPUTER_C, .name = "computer", .game = &OTHELLO, .has_computer = true,
     .other_part = "othello", .size_name = "BOARD_SIZE"}};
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
