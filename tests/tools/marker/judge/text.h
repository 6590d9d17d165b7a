/* Judges what can be told without playing: the builds, the header, the functions and the words.
 * Each returns the finding for one requirement, whatever its verdict. */
#ifndef JUDGE_TEXT_H
#define JUDGE_TEXT_H

#include "marking/assignment.h"
#include "observe/compiler.h"

Finding judge_builds(const Assignment *assignment, Builds builds);
Finding judge_header(const Assignment *assignment, const Source *source, const Source *included);
Finding judge_functions(Functions functions);

/* The unknown words are those that the dictionary lacks, or NULL if there is no dictionary. */
Finding judge_spelling(Strings strings, const char *unknown_words);

#endif
