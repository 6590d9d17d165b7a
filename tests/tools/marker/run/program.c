#include "run/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define KEPT_OF_REPLY 30000 /* bytes, from its end */
#define KEPT_OF_FLOOD 4000  /* bytes, from its start */

static Limits limits_of(const Program *program)
{
    int factor = program->is_patient ? 10 : 1;
    Limits limits = {.seconds = factor * seconds_for_a_move(),
                     .output = factor * MEGABYTE,
                     .memory = factor * 256 * MEGABYTE};

    if (program->is_hurried)
        limits.seconds /= 5;
    if (program->is_sanitized) {
        limits.seconds *= 3;
        limits.memory = 0; /* a sanitizer reserves terabytes */
    }
    return limits;
}

/* What a sanitizer says, with its place, or NULL. */
static const char *complaint_in(const char *text)
{
    const char *complaint = capture(text, ":[0-9]+: runtime error: (.*)", 1);
    const char *place = place_in_source(text);

    if (complaint == NULL)
        complaint = capture(text, "SUMMARY: AddressSanitizer: ([a-z-]+)", 1);
    if (complaint == NULL || place == NULL)
        return complaint;
    return format("%s: %s", place, complaint);
}

/* A sanitizer's report is full of addresses and of the marker's paths. What it says is kept in the
 * reply's trouble, and the reply itself ends where the report begins. */
static Reply complaint_reply(const char *line, const char *bytes)
{
    const char *report =
        find(bytes, "(submission[.]c|renamed/|beside/).*: runtime error: |={20}|AddressSanit", 0);
    int length = report != NULL ? (int)(report - bytes) : (int)strlen(bytes);
    Reply reply = make_reply(line, format("%.*s", length, bytes), COMPLAINED);

    reply.complaint = place_in_source(bytes) != NULL ? place_in_source(bytes) : "";
    reply.trouble = format("a sanitizer says: %s", shortened(complaint_in(bytes), 160));
    return reply;
}

static const char *trouble_of(const Run *run, const Reply *reply)
{
    Limits limits = run->process.limits;

    switch (reply->outcome) {
    case CRASHED:
        return format("it crashed (%s)", strsignal(WTERMSIG(run->process.status)));
    case LOOPED:
        return format("it loops: it was stopped after %g s of processor time", limits.seconds);
    case FLOODED:
        return format("it floods the screen: it was stopped after %ld MB of output",
                      limits.output / MEGABYTE);
    case OUT_OF_MEMORY:
        return format("it takes all memory: it was stopped at %ld MB", limits.memory / MEGABYTE);
    case SILENT:
        return "it neither answers nor waits for standard input, and was stopped";
    default:
        return NULL;
    }
}

Reply make_reply(const char *line, const char *bytes, Outcome outcome)
{
    Reply reply = {.outcome = outcome, .typed = "", .bytes = bytes, .text = as_shown(bytes)};

    reply.screen = reply.text;
    if (line != NULL) {
        reply.typed = format("%s\n", line);
        reply.screen = format(" %s\n%s", line, reply.text);
    }
    return reply;
}

/* The program's own bytes, without the shim's marks and with blanks for zeros. */
static const char *printed_part(const Text *output, Outcome outcome)
{
    size_t start = 0, end = output->length;

    if (strncmp(chars(output), START_MARK, MARK_LENGTH) == 0)
        start = MARK_LENGTH;
    if (outcome == WAITING)
        end -= MARK_LENGTH;
    if (outcome == FLOODED)
        end = start + KEPT_OF_FLOOD;
    if (end - start > KEPT_OF_REPLY)
        start = end - KEPT_OF_REPLY;

    char *bytes = allocate(end - start);

    for (size_t i = start; i < end; i++)
        bytes[i - start] = output->bytes[i] != '\0' ? output->bytes[i] : ' ';
    return bytes;
}

static Reply await_reply(Run *run, const char *line)
{
    Text output = {0};
    double before = run->process.seconds;
    Outcome outcome = await_output(&run->process, &output);
    Reply reply = make_reply(line, printed_part(&output, outcome), outcome);

    free(output.bytes);
    reply.trouble = trouble_of(run, &reply);
    if (run->program->is_sanitized && outcome != WAITING && complaint_in(reply.bytes) != NULL)
        reply = complaint_reply(line, reply.bytes);
    reply.seconds = run->process.seconds - before;
    return reply;
}

/* If the program has just ended this fails, and the reply shows why. */
static bool send_message(const Run *run, const Message *message)
{
    return write(run->process.input, message, sizeof *message) > 0;
}

static void launch(Run *run, const Program *program, int number)
{
    run->program = program;
    if (program->logs_draws)
        remove(DRAWS_FILE);
    run->process = start_submission(program->path, limits_of(program));
    send_message(run, &(Message){.wish = number, .length = program->logs_draws});
}

Reply start_run(Run *run, const Program *program, int number)
{
    launch(run, program, number);
    return await_reply(run, NULL);
}

Reply send_line(Run *run, const char *line, int wish)
{
    Message message = {.wish = wish};

    message.length = snprintf(message.line, sizeof message.line, "%.300s\n", line);
    send_message(run, &message);
    return await_reply(run, line);
}

Reply interrupt_read(Run *run, int wish)
{
    send_message(run, &(Message){.wish = wish, .length = -1});
    return await_reply(run, NULL);
}

void stop_run(Run *run)
{
    stop_process(&run->process);
}

const char *logged_draws(void)
{
    Text draws = {0};

    read_file(DRAWS_FILE, &draws);
    return draws.length > 0 ? chars(&draws) : NULL;
}

bool can_start(const Program *program)
{
    Run run;
    Text output = {0};

    launch(&run, program, 1);
    await_output(&run.process, &output);
    stop_run(&run);
    return strstr(chars(&output), START_MARK) != NULL;
}

/* Typing a line ends the one that its prompt has left open. */
Reply join_replies(Reply first, Reply second)
{
    Reply both = second;

    both.typed = format("%s%s", first.typed, second.typed);
    both.bytes = format("%s\n%s", first.bytes, second.bytes);
    both.text = format("%s\n%s", first.text, second.text);
    both.screen = format("%s%s", first.screen, second.screen);
    both.seconds += first.seconds;
    return both;
}

bool is_blank_reply(const Reply *reply)
{
    return reply->text[strspn(reply->text, " \n")] == '\0';
}

/* A program that gets too little memory mostly crashes. */
bool has_hit_limit(const Reply *reply)
{
    return reply->outcome == LOOPED || reply->outcome == FLOODED ||
           reply->outcome == OUT_OF_MEMORY || reply->outcome == CRASHED;
}
