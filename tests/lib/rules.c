#include "rules.h"

#include <stdlib.h>
#include <string.h>

/* Reads from this square on, in one of the nine ways to step or stay. */
static int count_along(const char *grid, int size, int square, int way)
{
    int count = 0, y = square / size, x = square % size;

    while (y >= 0 && x >= 0 && y < size && x < size &&
           grid[y * size + x] == grid[square]) {
        y += way / 3 - 1;
        x += way % 3 - 1;
        count++;
    }
    return count;
}

/* From each square, to the right and the three ways down. */
int has_line(const char *grid, int size, int length, char token)
{
    int square, way;

    for (square = 0; square < size * size; square++)
        for (way = 5; way < 9 && grid[square] == token; way++)
            if (count_along(grid, size, square, way) >= length)
                return 1;
    return 0;
}

int has_line_through(const char *grid, int size, int length, int square)
{
    int way;

    for (way = 0; way < 4; way++)
        if (count_along(grid, size, square, way) +
                count_along(grid, size, square, 8 - way) >
            length)
            return 1;
    return 0;
}

int count_neighbors(const char *grid, int size, int square)
{
    int x, y, count = 0;

    for (y = square / size - 1; y <= square / size + 1; y++)
        for (x = square % size - 1; x <= square % size + 1; x++)
            count += y >= 0 && x >= 0 && y < size && x < size &&
                     grid[y * size + x] != '.';
    return count;
}

/* Flips what lies strictly between the squares, if it is in line and all the
 * other side's. */
static int flip_between(const char *before, char *after, int size, int from,
                        int to)
{
    int i, dx = abs(to % size - from % size), dy = abs(to / size - from / size);
    int distance = dx > dy ? dx : dy;

    if (dx != 0 && dy != 0 && dx != dy)
        return 0;
    for (i = 1; i < distance; i++)
        if (before[from + (to - from) / distance * i] !=
            (before[to] == 'X' ? 'O' : 'X'))
            return 0;
    for (i = 1; i < distance; i++)
        after[from + (to - from) / distance * i] = before[to];
    return distance - 1;
}

/* Looks for each of the mover's pieces that lies in line with the move. */
int place_and_flip(const char *before, char *after, int size, int square,
                   char mover)
{
    int i, flips = 0;

    memcpy(after, before, (size_t)size * (size_t)size);
    for (i = 0; i < size * size; i++)
        if (before[i] == mover)
            flips += flip_between(before, after, size, square, i);
    after[square] = mover;
    return flips;
}
