# shellcheck shell=sh
# Turns a file into lines of plain ASCII, as the programs' reader sees them: any
# line end, no color, a space for each no-break space, and DEL for the rest.

cr=$(printf '\r') escape=$(printf '\033')
byte_order_mark=$(printf '\357\273\277')
no_break_spaces=$(printf 's/\302\240/ /g; s/\342\200[\207\257]/ /g')
controls_in_utf8=$(printf '\302[\200-\237]')

# printable TEXT: with ? for each control character.
printable() {
    { printf '%s' "$1" | tr -c ' -~\200-\377' '?' && echo; } | sed "s/$controls_in_utf8/?/g"
}

# from_utf16 HIGH: which byte of a pair is the high one, 0 or 1.
from_utf16() {
    od -A n -v -t u1 | awk -v high="$1" '{
        text = ""
        for (i = 1; i < NF; i += 2) {
            code = 256 * $(i + high) + $(i + 1 - high)
            if (code == 160 || code == 8199 || code == 8239) code = 32
            if (code != 65279) text = text sprintf("%c", code > 0 && code < 128 ? code : 127)
        }
        printf "%s", text
    }'
}

# decode FILE
decode() {
    {
        case $(od -A n -N 2 -t u1 <"$1" | tr -d ' ') in
        255254) from_utf16 1 <"$1" ;;
        254255) from_utf16 0 <"$1" ;;
        *) tr '\000' '\177' <"$1" ;;
        esac
        echo
    } | sed -e "s/$cr*\$//" -e "s/^$byte_order_mark//" -e "s/$byte_order_mark/ /g" \
        -e "$no_break_spaces" -e "s/$escape\\[[0-9;?]*[A-Za-z]//g" |
        tr '\r\032\240' '\n  ' | tr -c '\t\n -~' '\177'
}

# A program that never sees its input end may print forever, so what is piped in
# is cut off after 32 MB or more; shells count the limit in different units.
copy_some() (
    trap '' XFSZ
    ulimit -f 65536
    cat 2>/dev/null
)

# save_as_text FILE FOLDER: makes FOLDER/text, and prints any trouble.
save_as_text() {
    : >"$2/text"
    if [ "$1" = - ]; then
        copy_some >"$2/copy" || echo 'could not be read to its end'
    elif [ -d "$1" ] || [ ! -r "$1" ]; then
        echo 'could not be read'
        return
    elif [ -f "$1" ]; then
        decode "$1" >"$2/text"
        return
    else
        copy_some <"$1" >"$2/copy" || echo 'could not be read to its end'
    fi
    decode "$2/copy" >"$2/text"
}
