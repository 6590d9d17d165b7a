/* Zebra's games in othello-valued.txt, which is on standard input. No weight is
 * fitted to them: they only measure. */

/* Fills in the next game and its values. Returns 0 at the end. */
static int read_game(void)
{
    char moves[2 * SQUARES + 1];
    int i;

    if (scanf("%128s", moves) != 1)
        return 0;
    for (i = 0; moves[2 * i] != '\0' && scanf("%lf,", &values[i]) == 1; i++) {
        whole.moves[i].column = moves[2 * i] - 'a';
        whole.moves[i].row = moves[2 * i + 1] - '1';
    }
    whole.move_count = i;
    return 1;
}
