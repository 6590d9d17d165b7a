/* What the driver and the shim agree on. */
#ifndef SIGNALS_H
#define SIGNALS_H

#define START_MARK "\002\004\002" /* the shim prints this before main runs, */
#define WAIT_MARK "\002\003\002"  /* and this before each wait for input */
#define MARK_LENGTH 3
#define FOUND_WINNER_GAME 999999 /* the game with this number calls found_winner, not main */
#define NO_WISH (-1)
#define DRAWS_FILE "draws" /* above the folder that a submission runs in */
#define DRAWS_MOST 400

/* The driver's answer to a wait. */
typedef struct {
    int wish;   /* what rand is to return next, or NO_WISH */
    int length; /* of the line; a negative one makes this read fail */
    char line[400];
} Message;

#endif
