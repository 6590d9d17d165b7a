#!/bin/sh
# Prints, on one line, the words of its input that the system's dictionary lacks.
# It fails if there is no dictionary. Without aspell, WORDLIST may name a list of words.

list=${WORDLIST:-/usr/share/dict/words}
words=$(tr -c "A-Za-z0-9_'\n" ' ' | awk '{ for (i = 1; i <= NF; i++) { gsub(/^'\''|'\''$/, "", $i); print $i } }' |
    grep ... | grep -v -i -x -e '.*[0-9_].*' -e '[xo]*' -e othello -e 'antidiagonals*' -e 'cols*' -e cpu | sort -u)

if unknown=$(echo "$words" | aspell --lang=en list 2>/dev/null); then
    echo "$unknown" | tr '\n' ' '
else
    # Some lists have no endings, so a word's stem will do.
    [ -r "$list" ] && echo "$words" | awk 'NR == FNR { known[tolower($0)]; next }
        { word = tolower($0) }
        !(word in known) && !(sub(/(s|d|ing)$/, "", word) && (word in known || word "e" in known || sub(/e$/, "", word) && word in known)) { printf "%s ", $0 }' "$list" -
fi
