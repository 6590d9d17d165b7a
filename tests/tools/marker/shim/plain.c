/* Linked into the ordinary build of marking/plain.c, with the submission's own flags. Like the
 * command on a page, it gives rand the numbers of the game. Like shim.c, it makes pauses and shell
 * commands harmless. */
#include <stdio.h>

#define WEAK __attribute__((weak))

static FILE *draws;

/* A terminal would show each line at once, so a crash may not lose it. */
__attribute__((constructor)) static void set_up(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    draws = fopen("../plain.draws", "r");
}

WEAK int rand(void)
{
    static int count;
    int number;

    count++;
    return draws != NULL && fscanf(draws, "%d", &number) == 1 ? number : count - 1;
}

/* clang-format off */
WEAK unsigned sleep(unsigned seconds) { (void)seconds; return 0; }
WEAK int usleep(unsigned time) { (void)time; return 0; }
WEAK int nanosleep(const void *time, void *left) { (void)time; (void)left; return 0; }
WEAK int system(const char *command) { (void)command; return fputs("\n", stdout) == EOF; }
WEAK int setsid(void) { return 1; }
WEAK int setpgid(int process, int group) { (void)process; (void)group; return 0; }
/* clang-format on */
