/* What the driver and the shim agree on. Each line that the driver sends starts
 * with a number and a space: what it wishes rand to return next, or -1. */
#define WAIT_MARK "\002\003"     /* printed before each wait for input */
#define FOUND_WINNER_GAME 999999 /* this number calls found_winner, not main */
#define SECONDS_PER_MOVE 1       /* of processor time */
