/* What every unit test needs: a way to report, and dice of its own. */
#include <stdio.h>

void check(const char *name, long expected, long actual)
{
    printf("%s|%ld|%ld\n", name, expected, actual);
}

/* A number from 0 to limit - 1. The sequence is the same in every run. */
int random_below(int limit)
{
    static unsigned long state = 1;

    state = (state * 1664525UL + 1013904223UL) & 0xFFFFFFFFUL;
    return (int)((state >> 12) % (unsigned long)limit);
}
