/* The shim uses weak symbols and a constructor, and assigns to stdin, which musl does not allow.
 * tests/mark.sh tries this file first, to say so in one line. pcc claims GNU C, and lacks these. */
#include <stdio.h>

#if !defined __GNUC__ || defined __PCC__ || !defined __GLIBC__
#error "the marker needs GNU C and the GNU C library"
#endif
