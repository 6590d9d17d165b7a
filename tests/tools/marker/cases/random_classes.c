/* random_classes COUNT: writes so many seeded classes into the current folder, in every layout, and
 * reads the roster after each further student or stray file. It prints what is wrong, and then how
 * many rosters it has read. As many classes again have students in folders at any depth, where the
 * marker need only say that it cannot tell, and as many a student whose work cannot be marked. No
 * solution is built. */
#include "class/class.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define NOBODY (-1)
#define STUDENTS_MOST 7
#define ANY(array) (array)[roll(&dice, COUNT(array))]

typedef enum { FOLDERS, MOODLE, CANVAS, ANONYMOUS, BLACKBOARD, BEFORE, AFTER, OTHER, FORMS } Form;

typedef struct {
    const char *path;
    int student; /* or NOBODY */
    bool is_to_be_marked;
} Written;

typedef struct {
    const char *root, *folder; /* that is given to the marker, and that holds the students */
    Form form;
    bool has_numbers;  /* in the names, so that they look like Canvas's */
    bool has_sections; /* each with an export of its own */
    bool has_copies;   /* so that all its programs are the same */
    Strings wanted;
    int students;
    struct {
        Written *at;
        int count;
    } files;
} Sample;

static Dice dice;

static void put_file(Sample *sample, const char *name, int student, bool is_to_be_marked)
{
    static const char *const SECTIONS[] = {"sec1/", "sec 2/all/"};
    const char *section = sample->has_sections && student != NOBODY ? SECTIONS[student % 2] : "";
    char *path = format("%s/%s%s", sample->folder, section, name);
    const char *text =
        format("int main(void) { return %d; }\n", sample->has_copies ? 0 : sample->files.count);

    for (char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/'))
        mkdir(format("%.*s", (int)(slash - path), path), 0700);
    if (*base_name(path) != '\0')
        write_scratch(path, text, strlen(text));
    PUSH(sample->files, (Written){path, student, is_to_be_marked});
}

/* Two students may have one name only where the layout adds a number. */
static const char *name_of(const Sample *sample, int student)
{
    static const char *const ODD[] = {"ada",  "ada_king", "Zoë O'Brien, Jr", "=1+1", "-rf", "李 雷",
                                      "late", "a.b",      "x\377y"};
    static const char *const OF_CANVAS[] = {"kingada",   "team_two", "team_2", "late",
                                            "obrienzoë", "a_b_c",    "",       "42"};

    if (sample->form == CANVAS)
        return ANY(OF_CANVAS);
    if (sample->form == MOODLE)
        return ANY(ODD);
    if (sample->has_numbers)
        return format("mcs_260_%d_%s", 1001 + student, ANY(ODD));
    return format("%s%c", ANY(ODD), 'm' + student);
}

/* The entry for a file of the student's, in the latest attempt or in one before it. */
static const char *exported(const Sample *sample, const char *name, const char *file, bool is_old)
{
    int id = 5100 + sample->students, serial = (is_old ? 9000 : 88000) + sample->files.count;
    const char *late = roll(&dice, 4) == 0 ? "LATE_" : "", *old = is_old ? "old/" : "";
    const char *ending = ending_of_name(file);

    switch (sample->form) {
    case FOLDERS:
        return format("%s/%s%s%s", name, id % 2 == 0 ? "src/" : "", old, file);
    case MOODLE:
        return format("%s_%d_assignsubmission_file_/%s%s", name, id, old, file);
    case CANVAS:
        return format("%s_%s%d_%d_%s", name, late, id, serial, file);
    case ANONYMOUS:
        return format("%sanon_%c%d_%d_%s", late, "aA"[id % 2], id / 2, serial, file);
    case BLACKBOARD:
        return format("Lab_6_%s_%s_2026-10-%d-11-50-00_%s", name,
                      sample->has_sections ? "poging" : "attempt", is_old ? 28 : 29, file);
    case BEFORE:
        return format("%s_%s", name, file);
    case AFTER:
        return format("%.*s-%s%s", (int)(ending - file), file, name, ending);
    default:
        return format("%d-902 - %s - Oct 29, 2026 1150 AM - %s", id, name, file);
    }
}

static void put_wanted_file(Sample *sample, const char *name, const char *file)
{
    static const char *const COPIES[] = {"-1", " (2)", "-3f2a9c1e-77b0-4d2e-9a41-0c5d6e7f8a9b"};
    bool has_attempts = roll(&dice, 3) == 0;
    const char *cased = roll(&dice, 4) == 0 ? format("%c%s", *file - 'a' + 'A', file + 1) : file;
    const char *entry = exported(sample, name, cased, false), *ending = ending_of_name(entry);

    if (has_attempts && is_c_file(file)) {
        put_file(sample, exported(sample, name, file, true), sample->students, false);
        entry = format("%.*s%s%s", (int)(ending - entry), entry, ANY(COPIES), ending);
    }
    put_file(sample, entry, sample->students, true);
}

/* The first two turn in their C files, so that there is a class. */
static void add_student(Sample *sample)
{
    static const char *const EXTRAS[] = {"board.h", "notes.pdf", "2026_10_29.log"};
    const char *name = name_of(sample, sample->students);

    if (sample->students >= 2 && roll(&dice, 4) == 0) {
        const char *first = sample->wanted.at[0];
        const char *packed = format("%.*s.zip", (int)strcspn(first, "."), first);

        put_file(sample, exported(sample, name, packed, false), sample->students, false);
    } else {
        for (int i = 0; i < sample->wanted.count; i++)
            put_wanted_file(sample, name, sample->wanted.at[i]);
    }
    if (roll(&dice, 2) == 0 && sample->form != AFTER)
        put_file(sample, exported(sample, name, ANY(EXTRAS), false), sample->students, false);
    sample->students++;
}

static void add_stray_file(Sample *sample)
{
    static const char *const STRAYS[] = {"backup_2026_10_29.zip",
                                         "grades_2026_1_5_final.csv",
                                         "index.html",
                                         "proj5.pdf",
                                         "othello.pdf",
                                         "README"};
    const char *name = ANY(STRAYS);

    for (int i = 0; i < sample->files.count; i++)
        if (strcmp(base_name(sample->files.at[i].path), name) == 0)
            return;
    put_file(sample, name, NOBODY, false);
}

static void expect(bool holds, const char *path, const char *fault)
{
    if (!holds)
        printf("%s: %s\n", safe(path), fault);
}

static int count_lines_on(Strings lines, const char *place)
{
    int count = 0;

    for (int i = 0; i < lines.count; i++)
        if (strcmp(lines.at[i], place) == 0 ||
            strstr(lines.at[i], format("%s, ", place)) == lines.at[i])
            count++;
    return count;
}

static int count_choices_of(const Student *student, const Upload *upload)
{
    int count = 0;

    for (int i = 0; i < WANTED_MOST; i++)
        if (student->choices[i].upload == upload)
            count++;
    return count;
}

/* Returns the row that has the file, or NOBODY. */
static int check_file(const Roster *roster, const Written *file)
{
    int row = NOBODY, marked = 0, mentions = count_lines_on(roster->notes, base_name(file->path));

    for (int i = 0; i < roster->students.count; i++) {
        const Student *student = &roster->students.at[i];

        for (int n = 0; n < student->uploads.count; n++) {
            const Upload *upload = &student->uploads.at[n];

            if (strcmp(upload->path, file->path) != 0)
                continue;
            row = i;
            marked += count_choices_of(student, upload);
            mentions +=
                marked > 0 ? marked : count_lines_on(not_marked(student), upload->place) > 0;
        }
    }
    expect(mentions == 1, file->path, "is not marked or listed exactly once");
    expect((marked > 0) == file->is_to_be_marked, file->path, "is wrongly marked or passed over");
    return row;
}

static void check_roster(const Sample *sample)
{
    Roster roster = read_roster(sample->root, NULL, (Strings){0});
    Students students = roster.students;
    int row_of_student[STUDENTS_MOST], lines = roster.notes.count;

    for (int i = 0; i < STUDENTS_MOST; i++)
        row_of_student[i] = NOBODY;
    for (const Written *file = sample->files.at; file < sample->files.at + sample->files.count;
         file++) {
        int row = check_file(&roster, file);

        expect((row == NOBODY) == (file->student == NOBODY), file->path, "has the wrong owner");
        if (file->student != NOBODY && row_of_student[file->student] == NOBODY)
            row_of_student[file->student] = row;
        for (int i = 0; i < sample->students && row != NOBODY; i++)
            expect((row_of_student[i] == row) == (i == file->student), file->path,
                   "is not in a row of its student's own");
        if (file->is_to_be_marked)
            lines++;
    }
    for (int i = 0; i < students.count; i++) {
        lines += not_marked(&students.at[i]).count;
        expect(i == 0 || strcasecmp(students.at[i].name, students.at[i - 1].name) > 0, sample->root,
               "has two rows of one name");
    }
    expect(lines == sample->files.count, sample->root, "has more or fewer lines than files");
    expect(students.count == sample->students, sample->root, "has the wrong number of rows");
}

/* Would the status be 0, if each marked program were right? */
static bool raises_no_doubt(const Roster *roster)
{
    for (int i = 0; i < roster->students.count; i++)
        for (int part = 0; part < roster->handout.names.count; part++) {
            const Choice *choice = &roster->students.at[i].choices[part];

            if (choice->upload == NULL || choice->doubt != NULL)
                return false;
        }
    return roster->students.count > 0 && roster->handout.names.count > 0 &&
           roster->suspects.count == 0;
}

/* The row in which the file is marked, or NOBODY. */
static int row_that_marks(const Roster *roster, const Written *file)
{
    for (int i = 0; i < roster->students.count; i++)
        for (int part = 0; part < roster->handout.names.count; part++)
            if (strcmp(roster->students.at[i].choices[part].upload->path, file->path) == 0)
                return i;
    return NOBODY;
}

static void add_nested_student(Sample *sample)
{
    static const char *const PLACES[] = {"", "", "", "late/", "late/", "sec1/", "sec1/extra/"};
    const char *folder = format("%sstudent%d/", ANY(PLACES), sample->students);

    for (int i = 0; i < sample->wanted.count; i++) {
        const char *file = sample->wanted.at[i];
        int luck = is_c_file(file) ? roll(&dice, 16) : -1;

        if (luck == 0)
            file = format("game%d.c", i);
        if (luck != 1)
            put_file(sample, format("%s%s", folder, file), sample->students, is_c_file(file));
    }
    sample->students++;
}

/* Returns whether the status would be 0. Then every program is marked, in its student's own row. */
static bool check_nested_class(Sample *sample)
{
    for (int count = 2 + roll(&dice, 4); count > 0; count--)
        add_nested_student(sample);
    mkdir(sample->root, 0700);

    Roster roster = read_roster(sample->root, NULL, (Strings){0});
    const Written *end = sample->files.at + sample->files.count;

    if (!raises_no_doubt(&roster))
        return false;
    for (const Written *file = sample->files.at; file < end; file++) {
        int row = row_that_marks(&roster, file);

        expect(!file->is_to_be_marked || row != NOBODY, file->path, "is hidden");
        for (const Written *earlier = sample->files.at; earlier < file; earlier++)
            if (file->is_to_be_marked && earlier->is_to_be_marked)
                expect((row_that_marks(&roster, earlier) == row) ==
                           (earlier->student == file->student),
                       file->path, "shares a row with another student");
    }
    return true;
}

/* Beside right students in any of these places, one whose work cannot be marked. */
static void check_student_left_out(Sample *sample)
{
    static const char *const PLACES[] = {"", "am/", "pm/", "am/late/"};
    static const char *const REMAINS[] = {"noor.zip",      "noor/",          "noor/work.rar",
                                          "noor/src/",     "noor_proj5.pdf", "noor/src/proj5.c",
                                          "noor/notes.txt"};
    const char *place = NULL;

    for (int count = 1 + roll(&dice, 3); count > 0; count--) {
        place = ANY(PLACES);
        put_file(sample, format("%smia%d/proj5.c", place, count), count, true);
    }
    put_file(sample, "pm/omar/proj5.c", 0, true);
    put_file(sample, format("%s%s", place, ANY(REMAINS)), STUDENTS_MOST, false);

    Roster roster = read_roster(sample->root, NULL, (Strings){0});
    const Written *left = &sample->files.at[sample->files.count - 1];

    expect(!raises_no_doubt(&roster) || row_that_marks(&roster, left) != NOBODY, left->path,
           "is left out with status 0");
}

int main(int argc, char **argv)
{
    static const char *PROJECT[] = {"proj5.c"}, *LAB[] = {"othello.c", "computer.c", "report.txt"};
    static const char *const WRAPPERS[] = {"", "", "/submissions", "/Lab 6/all"};
    int rosters = 0, undoubted = 0;

    for (int seed = 0; argc == 2 && seed < atoi(argv[1]); seed++) {
        Sample sample = {.root = format("class%d", seed), .form = (Form)(seed % FORMS)};

        dice = (Dice)seed * 2654435761UL;
        sample.folder = format("%s%s", sample.root, ANY(WRAPPERS));
        sample.has_numbers = roll(&dice, 3) == 0;
        sample.has_sections =
            sample.form >= MOODLE && sample.form <= BLACKBOARD && seed / FORMS % 2;
        sample.wanted = roll(&dice, 2) ? (Strings){PROJECT, 1} : (Strings){LAB, COUNT(LAB)};
        add_student(&sample);
        for (add_student(&sample); sample.students < STUDENTS_MOST; rosters++) {
            check_roster(&sample);
            if (roll(&dice, 3) == 0)
                add_stray_file(&sample);
            else
                add_student(&sample);
        }

        const char *root = format("nested%d", seed);

        if (check_nested_class(&(Sample){.root = root, .folder = root, .wanted = sample.wanted}))
            undoubted++;
        root = format("short%d", seed);
        check_student_left_out(&(Sample){.root = root, .folder = root, .has_copies = true});
    }
    printf("%d rosters, %d nested classes without a doubt\n", rosters, undoubted);
    return EXIT_SUCCESS;
}
