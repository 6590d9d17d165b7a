/* Linked into a submission, so that the driver can play with it. It marks each
 * wait for input, makes chance and time depend only on the game's number, and
 * makes pauses and shell commands harmless. The replacements are weak, so a
 * submission's own function of the same name wins. It is GNU C, and needs a
 * library with fopencookie. */
#define _GNU_SOURCE
#include "../signals.h"
#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

/* The driver adds this to proj5.c. It calls found_winner. */
extern int marker_call(void *board, char token) WEAK;

static FILE *keyboard;
static unsigned long game, state, ticks;
static int wish = -1; /* what the next rand returns, if not negative */

static void restart_timer(void)
{
    static const struct itimerval LIMIT = {{0, 0}, {SECONDS_PER_MOVE, 0}};

    setitimer(ITIMER_PROF, &LIMIT, NULL);
}

/* The library calls this only when its buffer is empty. Like a terminal, it
 * hands over one line at a time. */
static ssize_t wait_for_input(void *cookie, char *buffer, size_t room)
{
    static char line[1000], *next = line;
    size_t count;

    (void)cookie;
    if (*next == '\0') {
        fputs(WAIT_MARK, stdout);
        fflush(stdout);
        if (fgets(line, sizeof line, keyboard) == NULL)
            _exit(0);
        wish = (int)strtol(line, &next, 10);
        next++;
        restart_timer();
    }
    count = strlen(next) < room ? strlen(next) : room;
    memcpy(buffer, next, count);
    next += count;
    return (ssize_t)count;
}

/* Each line is a token and a board. The board gets a block of just its size. */
static void serve_found_winner(void)
{
    char line[1000];

    while (fgets(line, sizeof line, stdin) != NULL) {
        size_t size = strlen(line) - 2;
        char *board = malloc(size);

        if (board == NULL)
            break;
        printf(" => %d", marker_call(memcpy(board, line + 1, size), line[0]));
        free(board);
    }
    _exit(0);
}

__attribute__((constructor)) static void set_up(void)
{
    cookie_io_functions_t functions = {wait_for_input, NULL, NULL, NULL};
    const char *number = getenv("MARKER_GAME");

    keyboard = stdin;
    stdin = fopencookie(NULL, "r", functions);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    stderr = stdout;
    restart_timer();
    state = game = number != NULL ? strtoul(number, NULL, 10) : 0;
    if (game == FOUND_WINNER_GAME)
        serve_found_winner();
}

static int next_random(void)
{
    unsigned long x = state = (state + 0x9E3779B9UL) & 0xFFFFFFFFUL;
    int wished = wish;

    x = (x ^ x >> 16) * 0x7FEB352DUL & 0xFFFFFFFFUL;
    x = (x ^ x >> 15) * 0x846CA68BUL & 0xFFFFFFFFUL;
    wish = -1;
    return wished >= 0 ? wished : (int)((x ^ x >> 16) & RAND_MAX);
}

/* All that counts is whether the seed is new. */
static void reseed(unsigned seed)
{
    static unsigned last_seed, seeds;

    seeds += seed != last_seed;
    last_seed = seed;
    state = game + 100003UL * seeds;
}

/* clang-format off */
WEAK int rand(void) { return next_random(); }
WEAK long random(void) { return next_random(); }
WEAK void srand(unsigned seed) { reseed(seed); }
WEAK void srandom(unsigned seed) { reseed(seed); }
WEAK clock_t clock(void) { return (clock_t)++ticks * CLOCKS_PER_SEC; }
WEAK unsigned sleep(unsigned seconds) { (void)seconds; return 0; }
WEAK int usleep(useconds_t time) { (void)time; return 0; }
WEAK int nanosleep(const struct timespec *time, struct timespec *left) { (void)time; (void)left; return 0; }
WEAK int system(const char *command) { (void)command; return putchar('\n') == EOF; }
WEAK pid_t setsid(void) { return getpid(); } /* the driver ends the whole group */
WEAK int setpgid(pid_t process, pid_t group) { (void)process; (void)group; return 0; }
/* clang-format on */

/* It ticks at each look, since some programs reseed until they get a move. */
WEAK time_t time(time_t *place)
{
    time_t now = (time_t)(1000000000UL + 1009 * game + ++ticks);

    if (place != NULL)
        *place = now;
    return now;
}
