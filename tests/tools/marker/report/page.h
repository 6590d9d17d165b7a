/* A student's page, which can be handed back as it is. */
#ifndef PAGE_H
#define PAGE_H

#include "class/class.h"

/* Writes FOLDER/STUDENT.txt, as save_file does. Says so and returns false if it cannot. */
bool write_page(const char *folder, const Sheet *sheet);

/* What each verdict and each requirement means, for --help. */
const char *legend(void);

#endif
