/* What the reports share. People's text stays text, in a terminal and in a spreadsheet. */
#ifndef PRINT_H
#define PRINT_H

#include "report/marks.h"

/* One cell of a CSV file, without the comma. */
const char *csv_cell(const char *text);

/* Each line indented, and without blanks at its end. */
void add_picture(Text *out, const char *picture, int indent);

/* A requirement's line with its picture, and the line of keep_evidence unless that is NULL. */
void print_row(const char *name, const Row *row, const char *kept, int indent);

/* The text, and as many spaces as make it so wide on a terminal. */
const char *padded(const char *text, int width);
int width_on_screen(const char *text);

/* Stops the marker if standard output could not be written. */
void flush_report(void);

/* Writes a file of the grader's, whole or not at all. One that is there and differs is kept under
 * another name. Standard error says so, and says why if it fails. */
bool save_file(const char *path, const Text *content);

/* Saves the input and the screen behind a FAIL or a look, and says where. Returns NULL if the row
 * has neither, or if they could not be written, which it then reports and notes. */
const char *keep_evidence(const char *folder, int number, const char *path, const Marks *marks,
                          Requirement requirement, bool *has_failed);

#endif
