/* Marks the files of a command line, and reports on each as text or CSV. */
#ifndef REPORT_FILES_H
#define REPORT_FILES_H

#include "marking/request.h"

/* Returns whether all is well. */
bool report_on_files(const Request *request);

#endif
