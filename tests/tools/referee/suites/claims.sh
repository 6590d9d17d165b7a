# shellcheck shell=sh
# One rule for claims: each form, true and false, in each place of each kind of file. The games are
# seeded ones that somebody wins; ../cases/place_claims.awk has the forms and the places.

for game in 'proj5 1' 'computer 2' 'computer 3 --standard'; do
    # shellcheck disable=SC2086 # several words
    set -- $game
    "./$1" ${3+"$3"} -x random -o random --seed "$2" >played
    awk -f "${root:?}/tests/tools/referee/cases/place_claims.awk" played >truths
    # shellcheck disable=SC2046 # several words
    referee "./$1" ${3+"$3"} $(cut -d ' ' -f 1 truths) >lines
    same "$game: files with a line" "$(grep -c . truths)" "$(grep -c . lines)"
    same "$game: claims that are misjudged" '' "$(paste -d ' ' truths lines | awk '
        $2 == "holds" ? $0 !~ /: [XO] wins .*after/ : $0 !~ /: the (record|screen) says /')"
done
