/* Runs one process at a time: in the scratch folder, in a group of its own, and
 * under limits on time, memory and output. */
#include "marker.h"
#include "signals.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MEGABYTE (1024L * 1024)
#define OUTPUT_LIMIT MEGABYTE /* for one reply */
#define FLOOD_KEPT 4000       /* bytes, and the rest of a word */
#define MEMORY_LIMIT (256 * MEGABYTE)
#define SCRIPT_MEMORY_LIMIT (2000 * MEGABYTE)
#define PATIENCE 10 /* seconds by the clock, for a program that uses none */
#define SCRIPT_PATIENCE 60

Run run;
static volatile pid_t child;
static int to_child, from_child;

static void end_on_signal(int number)
{
    if (child > 0)
        kill(-child, SIGKILL);
    _exit(number > 0);
}

void end_runs_on_signals(void)
{
    signal(SIGHUP, end_on_signal);
    signal(SIGINT, end_on_signal);
    signal(SIGTERM, end_on_signal);
    signal(SIGPIPE, SIG_IGN);
}

static void limit(int resource, long amount)
{
    struct rlimit both;

    both.rlim_cur = both.rlim_max = (rlim_t)amount;
    setrlimit(resource, &both);
}

/* A memory limit of 0 is none, since a sanitizer reserves terabytes. */
static void enter_child(const int input[2], const int output[2], long memory)
{
    const char *scratch = getenv("SCRATCH");

    if (setsid() < 0 || scratch == NULL || chdir(scratch) != 0 || chdir("work") != 0)
        _exit(127);
    dup2(input[0], 0);
    dup2(output[1], 1);
    dup2(output[1], 2);
    close(input[1]);
    close(output[0]);
    signal(SIGPIPE, SIG_DFL);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_CPU, SCRIPT_PATIENCE);
    limit(RLIMIT_FSIZE, 50 * MEGABYTE);
    if (memory > 0)
        limit(RLIMIT_AS, memory);
}

/* Returns 1 in the new process. */
static int spawn(long memory)
{
    int input[2], output[2];

    stop_program();
    if (pipe(input) != 0 || pipe(output) != 0 || (child = fork()) < 0) {
        perror("mark: a program could not be started");
        exit(1);
    }
    if (child == 0) {
        enter_child(input, output, memory);
        return 1;
    }
    close(input[0]);
    close(output[1]);
    to_child = input[1];
    from_child = output[0];
    clear(&run.screen);
    clear(&run.input);
    return 0;
}

static void end_group(void)
{
    kill(-child, SIGKILL);
    close(to_child);
    close(from_child);
    child = 0;
}

void stop_program(void)
{
    pid_t stopped = child;

    if (stopped > 0) {
        kill(stopped, SIGKILL);
        end_group();
        waitpid(stopped, NULL, 0);
    }
}

/* Any exit status will do, since a main without return has none to speak of. */
static int has_ended(void)
{
    struct rusage usage;

    if (wait4(child, &run.status, WNOHANG, &usage) != child)
        return 0;
    run.state = ENDED;
    if (WIFSIGNALED(run.status))
        run.state = WTERMSIG(run.status) == SIGPROF ? LOOPED : CRASHED;
    if (!build.is_sanitized && usage.ru_maxrss > MEMORY_LIMIT / 2 / 1024)
        run.state = OUT_OF_MEMORY;
    return 1;
}

/* Returns whether anything came within so many milliseconds. */
static int receive(Text *raw, int milliseconds)
{
    struct pollfd source;
    char bytes[4096];
    ssize_t count;

    source.fd = from_child;
    source.events = POLLIN;
    if (poll(&source, 1, milliseconds) <= 0)
        return 0;
    count = read(from_child, bytes, sizeof bytes);
    if (count > 0)
        add_bytes(raw, bytes, (size_t)count);
    else
        usleep(100); /* it has closed its output, and is about to end */
    return count > 0;
}

static int ends_in_wait(const Text *raw)
{
    return raw->length >= 2 && memcmp(raw->bytes + raw->length - 2, WAIT_MARK, 2) == 0;
}

static void collect(Text *raw, int patience)
{
    time_t deadline = time(NULL) + patience;

    for (run.state = WAITING; run.state == WAITING && !ends_in_wait(raw);)
        if (raw->length > OUTPUT_LIMIT) {
            run.state = FLOODED;
        } else if (time(NULL) > deadline) {
            run.state = SILENT;
        } else if (!receive(raw, 50) && has_ended()) {
            while (receive(raw, 0))
                if (raw->length > OUTPUT_LIMIT)
                    break;
            end_group();
        }
}

static void await_reply(int patience)
{
    static Text raw;

    clear(&raw);
    collect(&raw, patience);
    if (run.state != WAITING)
        stop_program();
    clear(&run.reply);
    add_plain(&run.reply, chars(&raw),
              run.state == FLOODED ? FLOOD_KEPT + strcspn(raw.bytes + FLOOD_KEPT, " \n") % 80
                                   : raw.length);
    if (run.screen.length < OUTPUT_LIMIT)
        add_bytes(&run.screen, chars(&run.reply), run.reply.length);
    if (build.is_sanitized && run.state != WAITING &&
        find(chars(&run.reply), "runtime error: |SUMMARY: ", 0))
        run.state = COMPLAINED;
}

/* The number decides what chance and the clock give. */
void start_program(int number)
{
    if (spawn(build.is_sanitized ? 0 : MEMORY_LIMIT)) {
        setenv("MARKER_GAME", format("%d", number), 1);
        setenv("ASAN_OPTIONS", "detect_leaks=0:hard_rss_limit_mb=1000", 1);
        execl("../program", "program", (char *)NULL);
        _exit(127);
    }
    await_reply(PATIENCE);
}

/* The program must be waiting. */
void send_line(const char *line, int wish)
{
    const char *message = format("%d %s\n", wish, line);

    add(&run.input, "%s\n", line);
    add(&run.screen, "%s\n", line);
    if (write(to_child, message, strlen(message)) < 0)
        run.status = 0; /* it has just ended, which the reply will show */
    await_reply(PATIENCE);
}

/* Did it succeed? The script gets the argument as "$1", and never as code. */
int run_script(const char *script, const char *argument)
{
    if (spawn(SCRIPT_MEMORY_LIMIT)) {
        execlp("sh", "sh", "-c", format("exec </dev/null; %s", script), "sh", argument,
               (char *)NULL);
        _exit(127);
    }
    await_reply(SCRIPT_PATIENCE);
    return run.state == ENDED && run.status == 0;
}

/* What stopped the run, or NULL if it waits or has ended by itself. */
const char *trouble(void)
{
    const char *complaint;

    switch (run.state) {
    case CRASHED:
        return format("it crashed (%s)", strsignal(WTERMSIG(run.status)));
    case LOOPED:
        return format("it loops: it was stopped after %d s of processor time", SECONDS_PER_MOVE);
    case FLOODED:
        return "it floods the screen: it was stopped after 1 MB of output";
    case OUT_OF_MEMORY:
        return "it takes all memory: it was stopped at 256 MB";
    case SILENT:
        return "it neither answers nor waits for standard input, and was stopped";
    case COMPLAINED:
        complaint = find(chars(&run.reply), "^.*runtime error: |SUMMARY: ", 0);
        return format("a sanitizer says: %.160s", next_line(&complaint));
    default:
        return NULL;
    }
}
