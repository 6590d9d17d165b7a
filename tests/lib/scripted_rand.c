/* Built with -Drand=scripted_rand, a program draws its random numbers from the
 * file "replies". */
#include <stdio.h>
#include <stdlib.h>

int scripted_rand(void)
{
    static FILE *replies;
    int number = 0;

    if (replies == NULL)
        replies = fopen("replies", "r");
    if (replies == NULL || fscanf(replies, "%d", &number) != 1)
        exit(3);
    return number;
}
