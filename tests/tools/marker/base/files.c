#include "base/base.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define LARGEST_FILE 50000000

const char *read_file(const char *path, Text *content)
{
    struct stat facts;
    char block[4096];
    size_t count;

    if (stat(path, &facts) != 0)
        return strerror(errno);
    if (!S_ISREG(facts.st_mode))
        return "it is not a regular file";
    if (facts.st_size > LARGEST_FILE)
        return "it is too large";

    FILE *file = fopen(path, "rb");

    if (file == NULL)
        return strerror(errno);
    while ((count = fread(block, 1, sizeof block, file)) > 0)
        add_bytes(content, block, count);

    const char *trouble = ferror(file) ? strerror(errno) : NULL;

    fclose(file);
    return trouble;
}

bool write_file(const char *path, const char *bytes, size_t count)
{
    FILE *file = fopen(path, "wb");

    if (file == NULL)
        return false;

    bool is_written = fwrite(bytes, 1, count, file) == count;

    if (fclose(file) == 0 && is_written)
        return true;

    int cause = errno;

    remove(path);
    errno = cause;
    return false;
}

void write_scratch(const char *path, const char *bytes, size_t count)
{
    if (!write_file(path, bytes, count))
        give_up("the scratch folder could not be written: %s", strerror(errno));
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash != NULL ? slash + 1 : path;
}

const char *ending_of_name(const char *path)
{
    const char *dot = strrchr(base_name(path), '.');

    return dot != NULL ? dot : path + strlen(path);
}

const char *real_path(const char *path)
{
    const char *real = realpath(path, NULL);

    return real != NULL ? real : path;
}

bool is_link(const char *path)
{
    struct stat facts;

    return lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode);
}

bool is_folder(const char *path)
{
    struct stat facts;

    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

bool is_archive(const char *name)
{
    return find_in_any_case(name, "[.](zip|tar|tgz|gz|bz2|xz|7z|rar)$", 0) != NULL;
}
