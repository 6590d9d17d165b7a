/* Text is UTF-8, whatever the locale. Patterns stay in the C locale, where any byte will match. */
#include "base/base.h"

#include <limits.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

/* Returns the locale to go back to. */
static locale_t use_unicode(void)
{
    static locale_t unicode;

    if (unicode == NULL)
        unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    return uselocale(unicode);
}

Character first_character(const char *text)
{
    wchar_t code = (unsigned char)*text;

    if (code < 0x80)
        return (Character){(int)code, 1, 1, code >= ' ' && code != 0x7F};

    locale_t usual = use_unicode();
    size_t length = mbrtowc(&code, text, strnlen(text, MB_LEN_MAX), &(mbstate_t){0});
    int width = wcwidth(code);

    uselocale(usual);
    if (length > MB_LEN_MAX)
        return (Character){(unsigned char)*text, 1, 1, false};
    return (Character){(int)code, (int)length, width < 0 ? 1 : width, code >= 0xA0};
}

void add_character(Text *text, int code)
{
    char bytes[MB_LEN_MAX] = {(char)code};
    size_t length = 1;

    if (code >= 0x80) {
        locale_t usual = use_unicode();

        length = wcrtomb(bytes, (wchar_t)code, &(mbstate_t){0});
        uselocale(usual);
    }
    add_bytes(text, length <= MB_LEN_MAX ? bytes : "?", length <= MB_LEN_MAX ? length : 1);
}

const char *shortened(const char *text, size_t most)
{
    size_t length = 0;

    if (strlen(text) <= most)
        return text;
    while (length + (size_t)first_character(text + length).length <= most)
        length += (size_t)first_character(text + length).length;
    return format("%.*s...", (int)length, text);
}

const char *safe(const char *text)
{
    Text copy = {0};

    for (Character c; *text != '\0'; text += c.length) {
        c = first_character(text);
        add_character(&copy, c.is_safe ? c.code : '?');
    }
    return chars(&copy);
}

int width_on_screen(const char *text)
{
    int width = 0;

    for (Character c; *text != '\0'; text += c.length) {
        c = first_character(text);
        width += c.width;
    }
    return width;
}
