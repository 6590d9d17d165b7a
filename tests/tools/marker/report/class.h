/* Marks the class in a folder, and reports on it: a row for each student, and a page on request. */
#ifndef REPORT_CLASS_H
#define REPORT_CLASS_H

#include "marking/request.h"

/* Returns whether all is well. */
bool report_on_class(const Request *request);

#endif
