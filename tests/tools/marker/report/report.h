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

/* ---- table.c */

typedef struct {
    Strings *at; /* the heading, and the rows; all have as many cells */
    int count;
    Strings titles;  /* a line above the heading, or none */
    int least_width; /* of each column but the first */
} Table;

void print_table(const Table *table);
void print_csv_line(Strings cells);

/* ---- save.c */

/* Writes a file of the grader's, whole or not at all. One that is there and differs is kept under
 * another name. Standard error says so, and says why if it fails. */
bool save_file(const char *path, const Text *content);

/* ---- print.c: The findings, as text. */

typedef struct {
    const Request *request;
    int files; /* that were reported so far */
    bool has_failed;
} Reporter;

const char *line_for_student(const Finding *finding);
const char *line_for_grader(const Finding *finding);
const char *evidence_of(const Row *row); /* all its findings, on one line */

/* Each line indented, and without blanks at its end. */
void add_indented(Text *out, const char *text, int indent);

/* The finding's picture, or "" if it has none or that has been shown. */
const char *new_picture(const Finding *finding, Strings *shown);

/* Prints the rows with that verdict or a graver one, unless CSV is wanted, and obeys --keep. */
void report_rows(Reporter *reporter, const char *path, const Marks *marks, Verdict least,
                 int indent);

/* Stops the marker if standard output could not be written. */
void flush_report(void);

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
