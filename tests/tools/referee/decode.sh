# shellcheck shell=sh
# Turns a file into lines as the programs' reader sees them: any line end, no terminal
# codes, a space for a no-break space, and DEL for any other control byte. Its
# characters and their case stay. Each line ends in CR LF, and a long one is folded with
# a bare LF, for text.awk.

cr=$(printf '\r')
controls=$(printf 's/[\001-\037\177]/?/g; s/\302[\200-\237]/?/g')
spaces=$(printf 's/^\357\273\277//; s/\357\273\277/ /g; s/\302\240/ /g; s/\342\200[\207\257]/ /g')
# In Latin-1 a no-break space is one byte, which in UTF-8 never follows ASCII.
latin_spaces=$(printf 's/^\240/ /; s/\\([\t -~]\\)\240\240*/\\1 /g')
control_bytes=$(printf 's/[\002-\010\013-\037]/\177/g')
# Titles and other strings, control sequences, and the short codes.
terminal_strings=$(printf 's/\033[]Pk][^\007\033]*\007*//g')
terminal_codes=$(printf 's|\033\\[[0-?]*[ -/]*[@-~]||g; s|\033[ -/]*[0-~]||g')

# printable TEXT: with ? for each control character.
printable() {
    { printf '%s' "$1" | tr '\n' '?' && echo; } | sed "$controls"
}

decode() {
    { tr '\000' '\001' && echo; } | tr -d '\016\017' |
        sed -e "s/$cr*\$//" -e "$spaces" -e "$terminal_strings" -e "$terminal_codes" |
        tr '\r\032' '\n ' |
        sed -e "$latin_spaces" -e "$control_bytes" -e "s/\$/$cr/" | fold -b -w 1000 | cat
}

# save_as_text FILE FOLDER: makes FOLDER/text and prints any trouble. It fails if the
# text is not to be trusted. A program that never sees its input end may print
# forever, so a pipe is cut off after 32 MB or more, as the shell counts blocks. It can
# then have no result, and only its start is worth reading, for an earlier cause.
save_as_text() (
    trap '' XFSZ
    if [ "$1" != - ] && [ -d "$1" ]; then
        echo 'it is a folder; name the files in it'
        exit 1
    elif [ "$1" != - ] && [ ! -r "$1" ]; then
        echo 'could not be read'
        exit 1
    fi
    [ "$1" = - ] || exec <"$1"
    if ! ({ [ "$1" != - ] && [ -f "$1" ]; } || ulimit -f 65536; cat) >"$2/copy"; then
        echo 'could not be read to its end'
        [ "$(wc -c <"$2/copy")" -ge 33554432 ] || exit 1
        dd if="$2/copy" bs=1024 count=64 >"$2/start" && mv "$2/start" "$2/copy" || exit 1
    fi
    case $(od -A n -N 2 -t x1 "$2/copy" | tr -d ' ') in
    fffe | feff) iconv -c -f UTF-16 -t UTF-8 "$2/copy" ;;
    *) cat "$2/copy" ;;
    esac | decode >"$2/text" || { echo 'could not be copied to the temporary folder' && exit 1; }
)
