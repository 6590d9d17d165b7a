# shellcheck shell=sh
# Runs the C programs of tests/unit, which print NAME|EXPECTED|ACTUAL rows.

for unit in \
    connect4_rules connect4_rules,N=4 connect4_rules,N=3,F=2 \
    connect4_rules,N=2,F=1 connect4_rules,N=3 connect4_rules,N=30,F=6 \
    othello_rules othello_rules,BOARD_SIZE=5 othello_rules,BOARD_SIZE=13 \
    connect4_search connect4_search,N=4,F=3 \
    connect4_search,N=5,BUDGET=60,TABLE_SIZE=3 \
    othello_search othello_search,BOARD_SIZE=5 \
    othello_search,BOARD_SIZE=4,BUDGET=3000,TABLE_SIZE=3 \
    connect4_judgment,TABLE_SIZE=1009 othello_judgment,TABLE_SIZE=101; do
    build $unit && "./$unit" >results
    same "$unit runs to its end" 0 $?
    while IFS='|' read -r name expected actual; do
        same "$unit: $name" "$expected" "$actual"
    done <results
done
