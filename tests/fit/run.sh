#!/bin/sh
# Fits the weights of computer.c, and prints their table. With the argument
# "tournament" or "assignment" it fits only that half, and with "margin" it compares
# margins of the late move reduction.

root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/lib/build.sh
. "$root/tests/lib/build.sh"

# The fit gets computer.c with its weights and margin as variables, and the terms' names.
sed -e 's/^static const int WEIGHTS/static int WEIGHTS/' \
    -e 's/^#define MARGIN \(([^)]*)\).*/static int MARGIN = \1;/' "$root/computer.c" >computer.c
sed -n '/^    EVEN_TURN,/,/^    TERMS/s/^    \([A-Z_]*\),.*/"\1",/p' computer.c >names
$CC -ansi -O2 -I. -o fit "$root/tests/fit/fit.c" && ./fit "$@" <"$root/tests/data/othello-valued.txt"
