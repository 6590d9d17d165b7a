/* A student's page, which can be handed back as it is. */
#ifndef PAGE_H
#define PAGE_H

#include "report/sheet.h"

/* Writes FOLDER/STUDENT.txt, whole or not at all, and over no file but an earlier page. Says so and
 * returns false if it cannot. */
bool write_page(const char *folder, const Sheet *sheet);

/* What each verdict and each requirement means, for --help. */
const char *legend(void);

#endif
