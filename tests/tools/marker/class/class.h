/* Finds the students in a folder, and the file to mark for each thing that they were to turn in. */
#ifndef CLASS_H
#define CLASS_H

#include "marking/marking.h"

#define WANTED_MOST 3

typedef struct {
    const char *path;    /* to open it by */
    const char *place;   /* its path as the student knows it, without what an export has added */
    const char *attempt; /* the date of the attempt that it is part of, or "" */
    const char *serial;  /* the export's number for it, which grows with time, or "" */
} Upload;

typedef struct {
    Upload *at;
    int count;
} Uploads;

typedef struct {
    const Upload *upload; /* NULL if it is missing */
    const Upload *rival;  /* another file that has as good a claim, or NULL */
    const char *doubt;    /* why a person should look at this choice, or NULL */
} Choice;

typedef struct {
    const char *name;    /* no other student has it, in any case */
    const char *key;     /* the same for all entries of one student */
    const char *id;      /* the export's number for the student, or "" */
    const char *attempt; /* the date of the latest, or "" */
    Uploads uploads;
    Aliases aliases;             /* of the files that an export has renamed */
    Choice choices[WANTED_MOST]; /* in the order of the handout's names */
    Strings notes;               /* on what could not be looked at */
} Student;

typedef struct {
    Student *at;
    int count;
} Students;

/* Which files a class was to turn in. */
typedef struct {
    Strings names;   /* the C files come first; there are none if the assignment is not known */
    Strings foreign; /* the other handout's */
} Handout;

typedef struct {
    const char *layout; /* in words, or NULL if the folder fits none */
    Students students;  /* in the order of their names */
    Handout handout;
    Strings notes;    /* on what belongs to no student */
    Strings suspects; /* what may be the work of a student who has no row */
} Roster;

/* ---- roster.c */

/* The assignment may be NULL. The folders to leave out are the marker's own, for its output. */
Roster read_roster(const char *folder, const Assignment *assignment, Strings left_out);

/* ---- entries.c: what a folder holds */

typedef struct {
    const char *name, *path;
    bool is_folder, has_c_file;
    Uploads uploads; /* all files and empty folders in a folder; "" is the place of itself */
    Strings notes;
} FolderEntry;

typedef struct {
    FolderEntry *at;
    int count;
    Strings notes; /* on the entries that could not be looked at */
    int hidden;    /* how many were left out, at any depth, as the system's own */
} FolderEntries;

FolderEntries read_entries(const char *folder, Strings left_out);

/* A page of --feedback starts with this and the student's name, and is known by it. */
#define PAGE_TITLE "Feedback for "

/* ---- owners.c: what an entry's name tells, in each layout */

typedef struct {
    const char *key; /* of the student, or NULL if the entry does not fit the layout */
    const char *name, *id;
    const char *place; /* of the entry among the student's files; "" if it holds them all */
    const char *attempt, *serial;
    bool is_receipt; /* the export's own note on an attempt */
} Owner;

#define OWN_KEY "/" /* of whoever owns the folder itself; no name has a slash */

Owner owner_in_moodle(const FolderEntry *entry);
Owner owner_in_blackboard(const FolderEntry *entry);
Owner owner_in_canvas(const FolderEntry *entry);
Owner owner_of_folder(const FolderEntry *entry);
Owner owner_of_own_file(const FolderEntry *entry);
Owner owner_by_label(const FolderEntry *entry);

/* ---- layouts.c */

typedef struct {
    const char *name, *example;
    Owner (*owner_of)(const FolderEntry *entry);

    /* Gives owners to further entries, or corrects them, in view of the whole folder. */
    void (*complete)(FolderEntries entries, Owner owners[]);
} FolderLayout;

/* Returns NULL if the entries fit none. A folder that only wraps the class, or that holds an
 * export, is replaced by what it holds. */
const FolderLayout *choose_layout(FolderEntries *entries, Strings left_out);

/* One for each entry. Without a layout, no entry has an owner. */
Owner *owners_of(FolderEntries entries, const FolderLayout *layout);

/* One to a line, with examples. */
const char *known_layouts(void);

/* ---- completion.c: what only the whole folder tells */

void drop_blackboards_title(FolderEntries entries, Owner owners[]);
void complete_labels(FolderEntries entries, Owner owners[]);

/* ---- names.c: what a file's name tells */

bool is_c_file(const char *name);

/* What Canvas or a browser adds to a second file of one name, such as "-1" or " (2)", or "". */
const char *copy_number(const char *name);
const char *without_copy_number(const char *name);

/* A name that holds that of a wanted file, taken apart. */
typedef struct {
    const char *file;  /* othello.c for ada_Othello.c; NULL if it holds no such name */
    const char *label; /* ada; "" for a plain othello.c */
    bool is_label_first;
} Labeled;

Labeled labeled(const char *name);

/* Leaves of each name the part from its first to its last word that not all of them share. */
void drop_shared_start(Strings names, const char *separators);
void drop_shared_end(Strings names, const char *separators);

#define SEPARATORS " _-.,"

/* The name, and why the file is not marked if that is plain from it. */
const char *unmarked_name(const char *name);

/* ---- handout.c */

/* The one with this assignment, or if that is NULL the one that more students have a file of. */
Handout handout_of(const Assignment *assignment, Students students);

/* ---- choice.c */

/* Fills in the student's choices. */
void choose_files(Student *student, Handout handout);

bool is_program(const Upload *upload); /* a C file with a main */

/* Its place without the number that Canvas adds to a later upload. */
const char *own_place(const Upload *upload);

bool is_chosen(const Student *student, const Upload *upload);
bool differ(const Upload *one, const Upload *another);

/* Does another upload have the same name, apart from a copy number, and is it the later one? */
bool is_replaced(const Upload *upload, Uploads uploads);

/* A line for each file that is not chosen, and the student's notes. */
Strings not_marked(const Student *student);

/* ---- hidden.c: whether a row may hide other work */

/* Is it a program, an archive, an empty folder, or a file named after the assignment? */
bool may_be_work(const Upload *upload, const char *name);

/* Adds to the roster's suspects what the student's row may hold of another student's. */
void note_suspects(Roster *roster, const Student *student);

/* Adds a doubt to each marked C file if there are such programs, or if the marked files come from
 * two folders. */
void doubt_hidden_work(Student *student, Handout handout);

/* ---- split.c */

/* Adds the student to the roster with their choices, or as several where two files are rivals. */
void add_or_split(Roster *roster, Student student);

/* ---- sheet.c: the marks of one student */

typedef struct {
    const char *name;             /* that the handout asks for */
    const Assignment *assignment; /* NULL for the report, which is only looked for */
    const Upload *upload;         /* NULL if it is missing */
    Marks marks;                  /* of the report, only the row for builds */
} Part;

typedef struct {
    const Student *student;
    Part parts[WANTED_MOST];
    int count;
    Strings not_marked;
} Sheet;

void start_marking(const Roster *roster, bool wants_page);

/* Waits for the marks. The students must be asked for in their order. */
Sheet sheet_of(const Roster *roster, const Student *student);

#endif
