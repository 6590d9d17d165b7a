# shellcheck shell=sh
# Stopping the marker for a while changes no verdict, and ending it leaves nothing behind.

needs 'the marker and signals' marker || return 0
mkdir slow loop tmp
export TMPDIR="$PWD/tmp"

# wait_for FILE: for a minute at most.
wait_for() {
    tries=0
    until [ -f "$1" ] || [ $((tries += 1)) -gt 60 ]; do sleep 1; done
}

# This solution is right, but at its first start it says so, and waits for the word to go on.
sed "s|^    setup_board();|if (access(\"$PWD/go\", 0)) { fclose(fopen(\"$PWD/started\", \"w\")); while (access(\"$PWD/go\", 0)) poll(0, 0, 50); } &|
    s|^#include <stdio.h>|&\\
#include <poll.h>\\
#include <unistd.h>|" "${root:?}/tests/examples/solutions/othello.c" >slow/othello.c
MARKER_SECONDS=0.3 setsid sh "$root/tests/mark.sh" --csv slow/othello.c >stopped &
wait_for started
kill -s STOP -- -$!
sleep 5 # longer than the marker waits for a silent program
: >go
kill -s CONT -- -$!
wait $!
same 'the verdicts after a stop' "$(mark --csv slow/othello.c)" "$(cat stopped)"

printf '#include <stdio.h>\nint main(void) { for (;;) fclose(fopen("%s/alive", "w")); }\n' "$PWD" >loop/othello.c
for signal in TERM HUP; do
    sh "$root/tests/mark.sh" loop/othello.c loop/othello.c >report 2>said &
    wait_for alive
    kill -s $signal $!
    wait $!
    same "the status after $signal" 1 $?
    same "the message after $signal" 'mark: stopped after 0 of 2 files, so the report is partial' "$(cat said)"
    rm alive
    sleep 1
    same "what $signal leaves behind" '' "$(ls tmp; ls alive 2>/dev/null)"
done
