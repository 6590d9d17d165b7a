/* The marker's build fixes the addresses and the stack, so a stray read may find something else in
 * the build that a page names. This tries a finding's input on such a build. */
#include "marking/marking.h"

#include <string.h>

/* The input ends after the typed lines, on which many programs loop. The status says whether a
 * signal other than those of the two limits has ended it. */
#define RUN_AND_ASK_IF_CRASHED                                                                     \
    "exec 2>/dev/null; ulimit -t 2; ulimit -f 2048; ulimit -v 2600000; " BUILT_PROGRAM             \
    " <../plain.input >../plain.screen 2>&1; "                                                     \
    "case $(kill -l $?) in SEGV | BUS | ABRT | FPE | ILL) ;; *) exit 1 ;; esac"

bool can_try_plainly(const Finding *finding)
{
    const Scene *scene = &finding->scene;

    if (finding->verdict != FAIL || scene->record == NULL || scene->setup->manners.reads_ahead)
        return false;
    return scene->turn->reply.trouble == NULL || scene->turn->reply.outcome == CRASHED;
}

bool shows_plainly(const Finding *finding)
{
    const Reply *reply = &finding->scene.turn->reply;
    const char *draws = finding->draws != NULL ? finding->draws : "";
    Text unused = {0}, screen = {0};

    write_scratch("plain.input", finding->typed, strlen(finding->typed));
    write_scratch("plain.draws", draws, strlen(draws));

    bool has_crashed = run_script(RUN_AND_ASK_IF_CRASHED, &unused);

    if (reply->outcome == CRASHED)
        return has_crashed;
    read_file("plain.screen", &screen);
    return memmem(chars(&screen), screen.length, reply->bytes, strlen(reply->bytes)) != NULL;
}
