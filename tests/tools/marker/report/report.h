/* The command line, and all that the marker prints and writes. */
#ifndef REPORT_H
#define REPORT_H

#include "class/class.h"

/* ---- request.c: The command line. */

#define BAD_USAGE 2 /* the exit status */

typedef struct {
    Strings paths;
    const Assignment *assignment; /* from --as, or NULL */
    bool wants_csv;
    bool is_class;                             /* the one path is a folder */
    const char *keep_folder, *feedback_folder; /* or NULL */
} Request;

/* Ends the program after --help, and over a bad command line. */
Request read_request(int argc, char **argv);

/* ---- print.c: What the reports share. People's text stays text, in a terminal and in a
 * spreadsheet. */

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

/* ---- page.c: A student's page, which can be handed back as it is. */

/* Writes FOLDER/STUDENT.txt, as save_file does. Says so and returns false if it cannot. */
bool write_page(const char *folder, const Sheet *sheet);

/* What each verdict and each requirement means, for --help. */
const char *legend(void);

/* ---- files.c: Marks the files of a command line, and reports on each as text or CSV. */

/* Returns whether all is well. */
bool report_on_files(const Request *request);

/* ---- class.c: Marks the class in a folder, and reports on it: a row for each student, and a page
 * on request. */

/* Returns whether all is well. */
bool report_on_class(const Request *request);

#endif
