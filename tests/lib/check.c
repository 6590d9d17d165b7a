/* What every unit test needs, after the program itself: a way to report, a way
 * to read what the program prints, and dice of its own. */

#define UNPROVED 9999
#define IS_STARVED (BUDGET < 10000) /* so that searches are cut short */

/* Standard output is the program's, so the rows go to the file "results". */
void check(const char *name, long expected, long actual)
{
    FILE *results = fopen("results", "a");

    (void)program_main;
    if (results == NULL)
        exit(1);
    fprintf(results, "%s|%ld|%ld\n", name, expected, actual);
    fclose(results);
}

/* Carries out a command. What it prints can then be had from next_line. */
void capture(void (*command)(Game *game), Game *game)
{
    static int has_screen;

    if (!has_screen && freopen("screen", "w+", stdout) == NULL)
        exit(1);
    has_screen = 1;
    rewind(stdout);
    command(game);
    puts("END");
    rewind(stdout);
}

const char *next_line(void)
{
    static char line[1000];

    if (fgets(line, sizeof line, stdout) == NULL || strcmp(line, "END\n") == 0)
        return NULL;
    return line;
}

/* Reads all the lines that are left. Does one of them have these words? */
int is_in_answer(const char *words)
{
    const char *line;
    int found = 0;

    while ((line = next_line()) != NULL)
        found |= strstr(line, words) != NULL;
    return found;
}

int sign(int number)
{
    return (number > 0) - (number < 0);
}

/* A number from 0 to limit - 1. The sequence is the same in every run. */
int random_below(int limit)
{
    static unsigned long state = 1;

    state = (state * 1664525UL + 1013904223UL) & 0xFFFFFFFFUL;
    return (int)((state >> 12) % (unsigned long)limit);
}
