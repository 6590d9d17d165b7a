# shellcheck shell=sh
# The rules of a roster, on seeded classes in every layout: each file is marked or listed exactly
# once, each student has one row of their own, and a stray file or one more student changes
# nobody's files. With students in folders at any depth, status 0 leaves no program unmarked.
# ../cases/random_classes.c writes the classes, and knows whose each file is.

needs 'the rosters of generated classes' marker || return 0
sh "${root:?}/tests/tools/marker/build.sh" "$PWD/random_classes" cases/random_classes.c
./random_classes 160 >faults
same 'the rosters of generated classes' '' "$(sed '$d' faults)"
like 'at least five for each class' '[1-9][0-9][0-9][0-9] rosters, [2-9][0-9] nested*' "$(tail -n 1 faults)"
