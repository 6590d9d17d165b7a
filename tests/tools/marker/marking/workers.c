#include "marking/marking.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define WORKERS_MOST 256

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/* The signal handlers need all this, so it cannot be passed around. */
static struct {
    const char *scratch;
    const char *volatile last_words;
    pid_t main_process;
    Jobs jobs;
    bool *is_done;
    int started, delivered, places;
    struct {
        volatile pid_t id; /* 0 for a free place */
        int job;
    } workers[WORKERS_MOST];
} pool;

/* A submission may have taken away the rights to what it wrote. This is safe in a handler. */
static void remove_folder(const char *folder)
{
    pid_t id = fork();

    if (id == 0) {
        setsid(); /* out of reach of a second Ctrl-C */
        execl("/bin/sh", "sh", "-c",
              "rm -rf \"$1\" 2>/dev/null || { chmod -R u+rwx \"$1\"; rm -rf \"$1\"; }", "sh",
              folder, (char *)NULL);
        _exit(127);
    }
    waitpid(id, NULL, 0);
}

static void clean_up(void)
{
    if (getpid() != pool.main_process) {
        kill_running_processes();
        return;
    }
    for (int i = 0; i < pool.places; i++)
        if (pool.workers[i].id > 0) {
            kill(pool.workers[i].id, SIGTERM);
            kill(pool.workers[i].id, SIGCONT);
            waitpid(pool.workers[i].id, NULL, 0);
        }
    remove_folder(pool.scratch);

    const char *words = pool.last_words;

    pool.last_words = NULL;
    if (words != NULL && write(STDERR_FILENO, words, strlen(words)) < 0)
        _exit(EXIT_FAILURE);
}

/* On a terminal, the line must not start behind the ^C. */
void say_if_stopped(const char *line)
{
    pool.last_words =
        line != NULL ? format("%smark: %s\n", isatty(STDERR_FILENO) ? "\n" : "", line) : NULL;
}

static void end_on_signal(int number)
{
    (void)number;
    clean_up();
    _exit(EXIT_FAILURE);
}

void guard_scratch_folder(void)
{
    struct sigaction action = {.sa_handler = end_on_signal};

    pool.scratch = getenv("SCRATCH");
    if (pool.scratch == NULL)
        give_up("start it with sh tests/mark.sh");
    pool.main_process = getpid();
    atexit(clean_up);
    sigfillset(&action.sa_mask);
    for (int i = 0; i < COUNT(ENDING_SIGNALS); i++)
        sigaction(ENDING_SIGNALS[i], &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static const char *marks_path(int job)
{
    return format("%s/%d.marks", pool.scratch, job);
}

static const char *absolute(const char *path)
{
    return *path == '/' ? path : format("%s/%s", get_current_dir_name(), path);
}

static _Noreturn void work(int number)
{
    Job job = pool.jobs.at[number];
    const char *folder = format("%s/%d", pool.scratch, number);

    job.path = absolute(job.path);
    for (int i = 0; i < job.aliases.count; i++)
        job.aliases.at[i].path = absolute(job.aliases.at[i].path);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (mkdir(folder, 0700) != 0 || chdir(folder) != 0)
        give_up("the scratch folder could not be written: %s", strerror(errno));
    setenv("TMPDIR", folder, 1);

    Marks marks = mark_file(job, pool.jobs.wants_page);

    remove_folder(folder);
    save_marks(&marks, marks_path(number));
    _exit(EXIT_SUCCESS);
}

static void fill_places(void)
{
    fflush(stdout);
    for (int i = 0; i < pool.places && pool.started < pool.jobs.count; i++) {
        if (pool.workers[i].id != 0)
            continue;

        pid_t id = fork();

        if (id < 0)
            give_up("a process could not be started: %s", strerror(errno));
        if (id == 0)
            work(pool.started);
        pool.workers[i].id = id;
        pool.workers[i].job = pool.started++;
    }
}

void start_jobs(Jobs jobs)
{
    cpu_set_t usable;

    pool.jobs = jobs;
    pool.is_done = allocate((size_t)jobs.count * sizeof *pool.is_done);
    pool.places = sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
    if (pool.places > WORKERS_MOST)
        pool.places = WORKERS_MOST;
}

/* A worker that gives up has said why, and that ends the marker. One that dies loses only its file.
 */
static void await_worker(void)
{
    int status;
    pid_t id = wait(&status);

    for (int i = 0; i < pool.places; i++) {
        if (pool.workers[i].id != id)
            continue;
        pool.workers[i].id = 0;
        pool.is_done[pool.workers[i].job] = true;
        if (WIFEXITED(status) && WEXITSTATUS(status) != EXIT_SUCCESS)
            exit(EXIT_FAILURE);
        if (WIFSIGNALED(status)) {
            Marks marks = unmarked(format("the marker itself was stopped on this file (%s)",
                                          strsignal(WTERMSIG(status))),
                                   "mark it by hand");

            save_marks(&marks, marks_path(pool.workers[i].job));
        }
    }
}

Marks next_marks(void)
{
    int job = pool.delivered++;

    for (fill_places(); !pool.is_done[job]; fill_places())
        await_worker();

    const char *path = marks_path(job);
    Marks marks = load_marks(path);

    remove(path);
    return marks;
}
