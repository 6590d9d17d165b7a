#include "run/run.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Waiting is counted in ticks and not by the clock, which runs on after Ctrl-Z. */
#define TICK_MILLISECONDS 20
#define IDLE_TICKS_OF_SUBMISSION 500
#define IDLE_TICKS_OF_SCRIPT 15000 /* its children do the work, so it seems idle */

/* A game, and a second run that looks ahead in it. A place that is free holds 0. */
static volatile pid_t running[2];

static void replace_running(pid_t old, pid_t id)
{
    int place = running[0] == old ? 0 : 1;

    assert(running[place] == old);
    running[place] = id;
}

static void kill_with_group(pid_t id)
{
    kill(id, SIGKILL);
    kill(-id, SIGKILL);
}

void kill_running_processes(void)
{
    for (int i = 0; i < COUNT(running); i++)
        if (running[i] > 0)
            kill_with_group(running[i]);
}

/* A lower limit that the grader has set stays in force, and 0 sets none. */
static void set_limit(int resource, long amount)
{
    struct rlimit both = {(rlim_t)amount, (rlim_t)amount};

    if (amount > 0)
        setrlimit((unsigned)resource, &both);
}

static _Noreturn void become(char *const command[], char *const environment[], int input,
                             int output, Limits limits)
{
    if (setsid() < 0 || chdir("work") != 0)
        _exit(127);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    set_limit(RLIMIT_AS, limits.memory);
    set_limit(RLIMIT_DATA, limits.data);
    set_limit(RLIMIT_FSIZE, limits.file);
    execvpe(command[0], command, environment);
    _exit(127);
}

/* A fork would copy the tables of all the marker's memory, for each of hundreds of games. */
static pid_t start_child(char *const command[], char *const environment[], int input, int output,
                         Limits limits)
{
    pid_t id = vfork();

    if (id == 0)
        become(command, environment, input, output, limits);
    return id;
}

static Process spawn(char *const command[], char *const environment[], Limits limits)
{
    int input[2], output[2];

    if (pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0)
        give_up("a program could not be started: %s", strerror(errno));

    pid_t id = start_child(command, environment, input[0], output[1], limits);

    if (id < 0)
        give_up("a program could not be started: %s", strerror(errno));
    replace_running(0, id);
    close(input[0]);
    close(output[1]);
    return (Process){.id = id, .input = input[1], .output = output[0], .limits = limits};
}

bool fix_addresses(void)
{
    return personality(ADDR_NO_RANDOMIZE) != -1;
}

Process start_submission(const char *path, Limits limits)
{
    static char locale[] = "LC_ALL=C.UTF-8", terminal[] = "TERM=xterm";
    static char sanitizer[] = "ASAN_OPTIONS=detect_leaks=0:hard_rss_limit_mb=2560:symbolize=1";

    limits.file = 50 * MEGABYTE;
    return spawn((char *[]){format("%s", path), NULL},
                 (char *[]){locale, terminal, sanitizer, NULL}, limits);
}

double seconds_for_a_move(void)
{
    const char *setting = getenv("MARKER_SECONDS");

    return setting != NULL && atof(setting) > 0 ? atof(setting) : 1;
}

static double seconds_of(const Process *process)
{
    clockid_t clock_id;
    struct timespec used;

    if (clock_getcpuclockid(process->id, &clock_id) != 0 || clock_gettime(clock_id, &used) != 0)
        return process->seconds;
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* Returns how much memory it had at most. */
static long end_process(Process *process)
{
    struct rusage usage = {0};

    process->seconds = seconds_of(process);
    kill_with_group(process->id);
    replace_running(process->id, 0);
    wait4(process->id, &process->status, 0, &usage);
    close(process->input);
    close(process->output);
    process->id = 0;
    return usage.ru_maxrss * 1024;
}

void stop_process(Process *process)
{
    if (process->id > 0)
        end_process(process);
}

static bool has_exited(const Process *process)
{
    siginfo_t facts = {0};

    waitid(P_PID, (id_t)process->id, &facts, WEXITED | WNOHANG | WNOWAIT);
    return facts.si_pid != 0;
}

typedef enum { GOT_BYTES, GOT_NOTHING, GOT_END } Arrival;

static Arrival receive(const Process *process, Text *output, int milliseconds)
{
    struct pollfd source = {.fd = process->output, .events = POLLIN};
    char bytes[8192];

    if (poll(&source, 1, milliseconds) <= 0)
        return GOT_NOTHING;

    ssize_t count = read(process->output, bytes, sizeof bytes);

    if (count <= 0)
        return GOT_END;
    add_bytes(output, bytes, (size_t)count);
    return GOT_BYTES;
}

static bool is_flood(const Process *process, const Text *output)
{
    return output->length > (size_t)process->limits.output;
}

/* Any exit status will do, since a main without return has none to speak of. */
static Outcome collect_ended(Process *process, Text *output)
{
    for (bool has_more = true; has_more && !is_flood(process, output);)
        has_more = receive(process, output, 0) == GOT_BYTES;

    long memory = end_process(process);

    if (process->limits.memory > 0 && memory > process->limits.memory / 4 * 3)
        return OUT_OF_MEMORY;
    return WIFSIGNALED(process->status) ? CRASHED : ENDED;
}

static bool ends_in_wait(const Text *output)
{
    return output->length >= MARK_LENGTH &&
           memcmp(output->bytes + output->length - MARK_LENGTH, WAIT_MARK, MARK_LENGTH) == 0;
}

static Outcome stopped(Process *process, Outcome why)
{
    end_process(process);
    return why;
}

static Outcome await_within(Process *process, Text *output, int most_idle_ticks)
{
    double deadline = process->seconds + process->limits.seconds;
    int idle_ticks = 0;
    useconds_t pause = 50;

    for (;;) {
        Arrival arrival = receive(process, output, TICK_MILLISECONDS);
        double before = process->seconds;

        if (arrival != GOT_BYTES && has_exited(process))
            return collect_ended(process, output);
        process->seconds = seconds_of(process);
        if (ends_in_wait(output))
            return WAITING;
        if (is_flood(process, output))
            return stopped(process, FLOODED);
        if (process->seconds > deadline)
            return stopped(process, LOOPED);
        if (arrival != GOT_BYTES && process->seconds - before < 0.001)
            idle_ticks++;
        if (idle_ticks > most_idle_ticks)
            return stopped(process, SILENT);
        if (arrival == GOT_END) { /* it has closed its output, and is probably about to end */
            usleep(pause);
            pause = pause < TICK_MILLISECONDS * 500 ? 2 * pause : pause;
        }
    }
}

Outcome await_output(Process *process, Text *output)
{
    return await_within(process, output, IDLE_TICKS_OF_SUBMISSION);
}

bool run_script(const char *script, Text *output)
{
    char *command[] = {format("sh"), format("-c"), format("exec </dev/null; %s", script), NULL};
    Limits limits = {.seconds = 120, .output = 10 * MEGABYTE, .data = 4000 * MEGABYTE};
    Process process = spawn(command, environ, limits);
    Outcome outcome = await_within(&process, output, IDLE_TICKS_OF_SCRIPT);

    stop_process(&process);
    return outcome == ENDED && process.status == 0;
}
