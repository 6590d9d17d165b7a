/* Turns the findings of play into rows. Every finding is told, and an ok must be earned. */
#ifndef VERDICTS_H
#define VERDICTS_H

#include "marking/stage.h"
#include "report/marks.h"

/* Fills in the rows from found_winner to result. Of the sanitized stage only complaints count. */
void add_rows_of_play(Marks *marks, const Stage *first, const Stage *sanitized);

/* At another size, a fault counts if it is of a kind that the handout's size did not show. */
Row row_of_sizes(const Assignment *assignment, const Stage *first, const Stage others[], int count);

#endif
