/* Finds out by experiment how to play with a program. */
#ifndef LEARN_H
#define LEARN_H

#include "observe/trials.h"

/* The setup must have its game and sizes, and also its manners if the lab knows them. Where an
 * opening question offers both, the game with or without the computer is preferred, as wanted.
 * Returns false if no move could be followed. */
bool learn_setup(Lab *lab, Setup *setup, bool wants_computer);

#endif
