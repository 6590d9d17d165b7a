#include "judge/judge.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool is_score_of(Score score, const Board *board)
{
    int x = count_of(board, 'X'), o = count_of(board, 'O');

    return (score.x == x && score.o == o) || (score.has_any_order && score.x == o && score.o == x);
}

/* A score may be that of any position in the turn. */
static bool is_score_in(Score score, const Turn *turn)
{
    for (int i = 0; i < turn->steps.count; i++)
        if (is_score_of(score, &turn->steps.at[i].after))
            return true;
    return is_score_of(score, &turn->before);
}

static Finding wrong_score(Scene scene, const Board *board, const char *line)
{
    return finding_at(scene,
                      format("the score is X %d, O %d, and it says \"%s\"", count_of(board, 'X'),
                             count_of(board, 'O'), shortened(line, 120)),
                      NULL);
}

static bool may_hold_count(const char *line)
{
    return strpbrk(line, DIGITS) != NULL && line[strspn(line, DIGITS " ")] != '\0';
}

/* The two counts may stand on two lines. Where a game ends with empty squares, tournaments count
 * those too. */
void judge_scores(Scene scene, Findings *findings)
{
    const Board *board = &scene.turn->after;
    Strings lines = scene.turn->reading.words;

    for (int n = 0; n < lines.count; n++) {
        const char *line = lines.at[n];
        Score score;

        if (!may_hold_count(line))
            continue;
        if (!read_score(line, scene.setup, &score)) {
            if (n + 1 == lines.count || !may_hold_count(lines.at[n + 1]) ||
                read_score(lines.at[n + 1], scene.setup, &score))
                continue;
            line = format("%s; %s", line, lines.at[n + 1]);
            if (!read_score(line, scene.setup, &score))
                continue;
        }
        if (is_score_in(score, scene.turn)) {
            findings->tally.scores++;
            continue;
        }

        bool is_cut_short =
            ending_of(scene.setup, board) != NO_ENDING && count_of(board, EMPTY) > 0;

        note(findings, WRONG_SCORE,
             doubtful_if(!score.is_sure || is_cut_short, wrong_score(scene, board, line)));
    }
}

/* 1 and 2 may name the players. The others can be counted: either side's pieces, the margin, all
 * pieces, and the moves. */
static bool is_explained(int number, const Board *board)
{
    int x = count_of(board, 'X'), o = count_of(board, 'O');

    return number <= 2 || number == x || number == o || number == abs(x - o) || number == x + o ||
           number == x + o - 4;
}

void judge_last_numbers(Scene scene, Strings lines, const Board *final, Findings *findings)
{
    for (int n = 0; n < lines.count; n++)
        for (const char *c = lines.at[n]; (c = strpbrk(c, DIGITS)) != NULL; c += strspn(c, DIGITS))
            if (!is_explained(atoi(c), final))
                note(findings, WRONG_SCORE,
                     doubtful_if(true, wrong_score(scene, final, lines.at[n])));
}

const char *without_counts(const char *line, const Board *board)
{
    Text masked = {0};

    while (*line != '\0') {
        size_t digits = strspn(line, DIGITS), length = digits > 0 ? digits : 1;
        int number = digits > 0 ? atoi(line) : 0;

        if (number > 2 && (number == count_of(board, 'X') || number == count_of(board, 'O')))
            add(&masked, "#");
        else
            add_bytes(&masked, line, length);
        line += length;
    }
    return chars(&masked);
}
