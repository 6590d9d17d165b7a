/* Linked into a submission, so that the driver can play with it. It marks each wait for input,
 * makes chance and time depend only on the game's number, and makes pauses and shell commands
 * harmless.
 *
 * A submission may define any name that it does not get from a header, such as read, index or even
 * strlen. So the replacements here are weak, and lose against it, and the shim itself calls only
 * <stdio.h> and names that start with an underscore. */
#include "signals.h"
#include "system.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

/* The driver adds this to proj5.c. It calls found_winner on a copy of the board. */
extern int marker_call(const char *board, char token) WEAK;

static FILE *keyboard, *draws;
static unsigned long game, state, ticks;
static int wish = NO_WISH;

static void await_message(Message *message)
{
    fputs(WAIT_MARK, stdout);
    fflush(stdout);
    if (fread(message, sizeof *message, 1, keyboard) != 1)
        _exit(0);
    wish = message->wish;
}

/* The library calls this only when its buffer is empty. Like a terminal, it hands over one line at
 * a time. */
static ssize_t read_line(void *cookie, char *buffer, size_t room)
{
    static Message message;
    static int taken;
    size_t count = 0;

    (void)cookie;
    if (taken >= message.length) {
        await_message(&message);
        taken = 0;
    }
    while (count < room && taken < message.length)
        buffer[count++] = message.line[taken++];
    return message.length < 0 ? -1 : (ssize_t)count;
}

/* Each line is a token and a board. */
static void serve_found_winner(void)
{
    Message message;

    for (;;) {
        await_message(&message);
        printf(" => %d", marker_call(message.line + 1, message.line[0]));
    }
}

/* The driver first sends a message whose wish is the game's number, and whose length says whether
 * to note what rand returns. */
__attribute__((constructor)) static void set_up(void)
{
    cookie_io_functions_t functions = {read_line, NULL, NULL, NULL};
    Message message;

    keyboard = stdin;
    stdin = fopencookie(NULL, "r", functions);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    stderr = stdout;
    fputs(START_MARK, stdout);
    fflush(stdout);
    if (fread(&message, sizeof message, 1, keyboard) != 1)
        _exit(0);
    game = (unsigned long)message.wish;
    state = game;
    if (message.length > 0)
        draws = fopen("../" DRAWS_FILE, "w");
    if (game == FOUND_WINNER_GAME)
        serve_found_winner();
}

static int unlogged_random(void)
{
    int wished = wish;
    unsigned long x;

    wish = NO_WISH;
    state = (state + 0x9E3779B9UL) & 0xFFFFFFFFUL;
    x = (state ^ state >> 16) * 0x7FEB352DUL & 0xFFFFFFFFUL;
    x = (x ^ x >> 15) * 0x846CA68BUL & 0xFFFFFFFFUL;
    return wished != NO_WISH ? wished : (int)((x ^ x >> 16) & RAND_MAX);
}

static int next_random(void)
{
    static int count;
    int number = unlogged_random();

    if (draws != NULL && count < DRAWS_MOST) {
        count++;
        fprintf(draws, "%d\n", number);
        fflush(draws);
    }
    return number;
}

/* All that counts is whether the seed is new. */
static void reseed(unsigned seed)
{
    static unsigned last_seed, seeds;

    if (seed != last_seed)
        seeds++;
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
WEAK int system(const char *command) { (void)command; return fputs("\n", stdout) == EOF; }
WEAK pid_t setsid(void) { return 1; } /* the driver ends the whole group */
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
