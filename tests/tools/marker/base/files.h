/* Whole files. */
#ifndef FILES_H
#define FILES_H

#include "base/text.h"

/* Returns NULL if it worked, and otherwise why not. Only a regular file is read. */
const char *read_file(const char *path, Text *content);

/* Leaves no file if it fails, and errno says why. */
bool write_file(const char *path, const char *bytes, size_t count);

/* The same for the scratch folder, where a failure stops the marker. */
void write_scratch(const char *path, const char *bytes, size_t count);

const char *base_name(const char *path);
const char *ending_of_name(const char *path); /* from its last dot on, or "" */
const char *real_path(const char *path);      /* or the path itself, if it leads nowhere */
bool is_link(const char *path);
bool is_folder(const char *path);
bool is_archive(const char *name);

#endif
